"""Every sprite, with its loops and the room it needs. Lengths are in cells."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Loop:
    """An animation, seen from `views` facings."""

    name: str
    durations_ms: tuple[int, ...] = (100,)
    views: int = 1
    play: Literal["Loop", "Once"] = "Loop"
    # When false, the model builds each view itself instead of being turned.
    turned: bool = True


@dataclass(frozen=True)
class Sprite:
    """A model and how to photograph it."""

    name: str
    folder: str
    # How far the model reaches from its anchor: east or west, north or south, up.
    reach: tuple[float, float, float]
    loops: tuple[Loop, ...]
    samples: int = 3
    team: bool = True
    # Opacity of the dark rim that lifts a small figure off the ground.
    outline: float = 0.0
    # Parts lower than this fade into the terrain.
    fade_height: float = 0.0
    # The portrait's camera: degrees clockwise from the south, degrees above the horizon.
    icon_view: tuple[float, float] = (-32, 27)
    # The share of the model, from the top, that the portrait shows.
    icon_share: float = 1.0

    @property
    def source(self) -> str:
        """The model's file."""
        return f"{self.folder}/{self.name}.inc"

    @property
    def macro(self) -> str:
        """The POV-Ray macro that builds the model."""
        return self.name.title().replace("_", "")


TURRET = Loop("turret", views=32)
BUILD = Loop("build", (250,) * 4, play="Once")
FIRE = Loop("fire", (70, 80, 110), 8, "Once")
WORK = Loop("work", (140,) * 4, 8)


def _infantry(name: str, action: Loop, bearing: float = 212, radius: float = 0.5, height: float = 0.65) -> Sprite:
    loops = (
        Loop("idle", views=8),
        Loop("move", (100,) * 6, 8),
        action,
        Loop("die", (90, 100, 100, 110, 400), play="Once"),
    )
    reach = (radius, radius, height)
    return Sprite(name, "infantry", reach, loops, outline=0.5, icon_view=(bearing, 12), icon_share=0.6)


def _vehicle(name: str, radius: float, height: float, *extra: Loop) -> Sprite:
    loops = (Loop("idle", views=32), *extra, Loop("wreck", views=4))
    return Sprite(name, "vehicles", (radius, radius, height), loops, outline=0.35, icon_view=(222, 23))


def _aircraft(name: str, radius: float) -> Sprite:
    loops = (Loop("idle", views=32, turned=False), Loop("wreck", views=4))
    return Sprite(name, "aircraft", (radius, radius, 0.25), loops, outline=0.35, icon_view=(215, 32))


def _building(name: str, width: int, frames: int, frame_ms: int, depth: int = 2, height: float = 1.3) -> Sprite:
    loops = (BUILD, Loop("idle", (frame_ms,) * frames), Loop("damaged"), Loop("wreck"))
    return Sprite(name, "buildings", (width / 2, depth / 2, height), loops, samples=2)


def _defence(name: str) -> Sprite:
    loops = (BUILD, Loop("idle"), TURRET, Loop("damaged"), Loop("wreck"))
    return Sprite(name, "buildings", (0.7, 0.7, 0.7), loops, icon_view=(228, 20))


_WALL_LOOPS = (
    BUILD,
    Loop("idle", views=16, turned=False),
    Loop("damaged", views=16, turned=False),
    Loop("wreck"),
)

SPRITES = (
    _infantry("worker", Loop("work", (140, 70, 120, 140), 8)),
    _infantry("rifleman", FIRE),
    _infantry("rocketeer", FIRE, bearing=128),
    _infantry("engineer", WORK),
    _infantry("medic", WORK, bearing=200, radius=0.56),
    _infantry("marksman", FIRE, bearing=150, radius=0.65),
    _infantry("nomad", FIRE, bearing=195, radius=0.58),
    _infantry("flamer", FIRE, radius=0.52),
    _infantry("saboteur", WORK, bearing=195),
    _vehicle("scout", 0.5, 0.45),
    _vehicle("buggy", 0.55, 0.5, TURRET),
    _vehicle("tank", 0.68, 0.5, TURRET),
    _vehicle("heavy_tank", 0.78, 0.55, TURRET),
    _vehicle("launcher", 0.62, 0.7, TURRET),
    _vehicle("harvester", 0.78, 0.6),
    _vehicle("base_crawler", 0.85, 0.75),
    _vehicle("flak_truck", 0.6, 0.58, TURRET),
    _vehicle("raider", 0.46, 0.3),
    _vehicle("resonator", 0.54, 0.72, TURRET),
    _vehicle("juggernaut", 0.8, 0.55),
    _vehicle("bombard", 0.72, 0.8, TURRET),
    _vehicle("subverter", 0.52, 0.36, TURRET),
    _vehicle("lancer", 0.58, 0.3, TURRET),
    _aircraft("gunship", 0.56),
    _aircraft("carrier", 1.0),
    _building("headquarters", 2, 8, 220),
    _building("power_plant", 2, 6, 70),
    _building("refinery", 3, 6, 150),
    _building("silo", 2, 4, 300),
    _building("barracks", 2, 6, 130),
    _building("light_factory", 2, 4, 110),
    _building("heavy_factory", 3, 4, 110),
    _building("radar", 2, 8, 220),
    _building("repair_yard", 3, 6, 170),
    _building("laboratory", 2, 6, 170),
    _building("armoury", 2, 4, 260, height=0.75),
    _building("airfield", 3, 4, 200, height=0.95),
    _building("starport", 3, 3, 240, depth=3, height=1.1),
    _building("palace", 3, 3, 170, depth=3, height=1.35),
    _building("reactor", 2, 4, 160, height=1.1),
    _building("bunker", 2, 1, 100, height=0.45),
    _building("watchtower", 1, 8, 260, height=1.55),
    _defence("flak_turret"),
    _defence("gun_turret"),
    _defence("rocket_turret"),
    Sprite("wall", "buildings", (1.0, 1.0, 0.5), _WALL_LOOPS),
    Sprite(
        "sandworm",
        "creatures",
        (1.7, 1.7, 2.2),
        (Loop("idle"), Loop("strike", (90,) * 12, play="Once")),
        samples=2,
        team=False,
        fade_height=0.15,
        icon_view=(-42, 14),
        icon_share=0.85,
    ),
)
