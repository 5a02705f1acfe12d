"""The light and cameras that the game's models share."""

from collections.abc import Iterable

from sculpt.camera import Camera
from sculpt.cel import Cel
from sculpt.lighting import Studio
from sculpt.sprite import Loop, Sprite

PIXELS = 32
DAY = Studio((-0.62, -0.42, 0.72), sky=0x8490AC, back=0x566C90)
STANDING = Camera(DAY, PIXELS, samples=3, has_ground=True, rim=0.45)
FLAT = Camera(DAY, PIXELS, samples=3)
ORIGIN = (0, 0, 0)


def stills(cels: Iterable[Cel], name: str = "idle") -> Loop:
    """A loop with one frame for each view."""
    return Loop(name, [[cel] for cel in cels])


def sprite(*loops: Loop) -> Sprite:
    return Sprite(PIXELS, loops)
