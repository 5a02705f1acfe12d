"""The menu's card: a skirmish, drawn with the game's own sprites."""

from collections.abc import Callable, Mapping
from itertools import product
from pathlib import Path

import numpy as np
from numpy.random import Generator

from look import PIXELS
from sculpt.cel import Cel
from sculpt.fields import plane
from sculpt.fire import fireball
from sculpt.sprite import Sprite, write_jpeg
from walls import REPEAT

_FIELD = """\
ggggg.....mm......~~~~....gggggg
gggg......mm......~~~~.....ggggg
ggg.......bb......~~~~.......ggg
g.........bb......~~~~..........
..........bb......~~~~..........
..........bb......~~~~..........
bbbbbb..........................
bbbbbb..........................
....bb..........................
....bb..........................
....bb..........................
....bb..................bbbbmm..
bbbbbb............~~~~..bbbbmm..
bbbbbb............~~~~..........
............bb....~~~~..........
gg..........bb....~~~~..........
gggg......mmmm....~~~~~~.......g
ggggg.....mmmm....~~~~~~.....ggg""".splitlines()
_BLUE, _TEAL = 0x2676FF, 0x00BE96
# Name, view, the cell of its middle, and team colour.
_CAST = (
    ("base", 0, 2, 10, _BLUE),
    ("heavy", 1, 10.5, 9, _BLUE),
    ("rapid", 0, 8, 15, _TEAL),
    ("fast", 2, 7.5, 3, _BLUE),
    ("enemy_23", 3, 26, 8.7, 0),
    ("enemy_13", 2, 15, 2.5, 0),
    ("enemy_12", 3, 27, 15.8, 0),
    ("enemy_11", 3, 26.5, 3.8, 0),
    ("pickup_shield", 0, 16, 14.5, 0),
)


def write(recipes: Mapping[str, Callable[[Generator], Sprite]], rng: Generator, path: Path) -> None:
    made: dict[str, Sprite] = {}
    picture = Cel(np.zeros((18 * PIXELS, 32 * PIXELS, 4), np.float32), (0, 0))
    terrain = {(x, y): it for y, row in enumerate(_FIELD) for x, it in enumerate(row)}

    def cel(name: str, loop: str = "idle", view: int | None = None) -> Cel:
        if name not in made:
            made[name] = recipes[name](rng)
        views = next(it.views for it in made[name].loops if it.name == loop)
        return views[int(rng.integers(len(views))) if view is None else view][0]

    def put(it: Cel, x: float, y: float) -> None:
        picture.draw(it, x * PIXELS, y * PIXELS)

    def middles(letter: str, side: int = 1) -> list[tuple[float, float]]:
        corners = product(range(0, 18, side), range(0, 32, side))
        return [(x + side / 2, y + side / 2) for y, x in corners if terrain[x, y] == letter]

    def fill(name: str, letter: str) -> None:
        for x, y in middles(letter):
            i, j = int(x), int(y)
            sides = ((i, j - 1), (i + 1, j), (i, j + 1), (i - 1, j))
            joins = sum((terrain.get(it, letter) == letter) << n for n, it in enumerate(sides))
            put(cel(name, "fill", j % REPEAT * REPEAT + i % REPEAT), x, y)
            put(cel(name, "edge", joins), x, y)

    for x, y in terrain:
        put(cel("ground"), x + 0.5, y + 0.5)
    for _ in range(24):
        put(cel("patch"), *rng.uniform(0, (32, 18)))
    put(cel("rubble"), 11, 7)
    put(cel("rubble"), 13, 13)
    fill("river", "~")
    for name, letter, side in (("brick", "b", 2), ("metal", "m", 1), ("grass", "g", 1)):
        for at in middles(letter, side):
            put(cel(name, "shadow"), *at)
    for at in middles("b", 2):
        put(cel("brick", "piece"), *at)
    fill("metal", "m")
    for name, view, column, row, colour in _CAST:
        put(cel(name, view=view).painted(colour), column, row)
    shell = cel("shell")
    eastward = Cel(
        np.rot90(shell.pixels, -1), (shell.pixels.shape[0] - shell.anchor[1], shell.anchor[0])
    )
    put(eastward, 17.5, 9)
    put(fireball(PIXELS * 0.6, 1), 12.5, 9)
    put(fireball(PIXELS * 1.4, 2), 25, 3.4)
    for at in middles("g"):
        put(cel("grass"), *at)
    away = np.linalg.norm(plane(32, 18, PIXELS) / (16, 11, 1), axis=2)
    picture.pixels[..., :3] *= (1.18 - 0.3 * away**2)[..., None]
    write_jpeg(picture.scaled(20 / PIXELS), path, 90)
