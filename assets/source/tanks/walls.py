"""Brick, metal and rubble."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product

import numpy as np
from numpy.random import Generator

from look import FLAT, PIXELS, STANDING, sprite, stills
from sculpt.cel import Cel
from sculpt.fields import Field, blur, field, plane, step
from sculpt.materials import SOOT, STEEL, Material, mottle, stripes
from sculpt.model import Model
from sculpt.sprite import Sprite

# A fill repeats after this many cells.
REPEAT = 6
_CLAYS = [
    Material(colour, mottle(0x8A3C24, 3, 0.006, 3), gloss=0.2, metal=0, wear=0.25)
    for colour in (0xB85C36, 0xC87040, 0xA4482C, 0xBE643A, 0x94402A, 0xCC8050)
]
_MORTAR = Material(0x5C4C40, gloss=0, metal=0)


def shadow(side: float) -> Cel:
    """Of a square that stands on the ground."""
    points = plane(side + 1.5, side + 1.5, PIXELS)[..., :2]
    casts = [np.abs(points - (0.42 * t, 0.3 * t)).max(axis=2) for t in np.linspace(-0.1, 1, 8)]
    dark = blur(field(np.min(casts, axis=0) < side / 2), 1.5)
    return Cel.of(np.zeros((*dark.shape, 3), np.float32), 0.45 * dark).trimmed()


def open_sides(m: Model, joins: int) -> Iterator[None]:
    """Runs a loop's body for each side with no neighbour, turned as if it were the north."""
    for side in m.around(4):
        if not joins >> side & 1:
            yield


def by_place(whole: Cel) -> list[Cel]:
    """The cells of a fill, row by row."""
    corners = product(range(0, REPEAT * PIXELS, PIXELS), repeat=2)
    return [whole.cut(x, y, PIXELS, PIXELS) for y, x in corners]


def _bricks(rng: Generator, side: int) -> Cel:
    m = Model()
    with m.at(-side / 2, -side / 2, 0):
        m.box(_MORTAR, (1, 1, 0), (4, 4, 0.3))
        for row, column in product(range(-1, 2 * side + 1), range(-1, side + 1)):
            x = column + (0 if row % 2 else 0.5)
            # A brick that two pieces share must be one colour in both.
            clay = _CLAYS[rng.integers(len(_CLAYS)) if x % side else 0]
            with m.at(x, row / 2 + 0.25, 0.15, turn=rng.normal(0, 0.8)):
                grain = rng.uniform(0, 8)
                with m.at(z=-grain):
                    m.box(clay, (0, 0, grain), (0.93, 0.43, rng.uniform(0.16, 0.24)), 0.045)
    return replace(FLAT, size=(side, side)).shoot(m)


def brick(rng: Generator) -> Sprite:
    return sprite(
        stills(_bricks(rng, 1) for _ in range(8)),
        stills((_bricks(rng, 2) for _ in range(8)), "piece"),
        stills([shadow(2)], "shadow"),
    )


def rubble(rng: Generator) -> Sprite:
    def heap() -> Cel:
        m = Model()
        for _ in range(20):
            size = 0.05 + 0.17 * rng.random() ** 3
            clay = replace(_CLAYS[0], colour=int(rng.choice((0x9A5634, 0x7E442C, 0x80705C))))
            m.rock(clay, (*rng.uniform(-0.85, 0.85, 2), 0.03), (size * 1.4, size, size * 0.6), rng)
        return Cel((cel := replace(STANDING, rim=0).shoot(m)).pixels * 0.8, cel.anchor)

    return sprite(stills(heap() for _ in range(6)))


def _tread(points: Field, colour: Field) -> tuple[Field, Field]:
    waves = np.sin(points[:, 0] * 8 * np.pi) * np.sin(points[:, 1] * 8 * np.pi)
    return colour * (1 + 0.1 * waves)[:, None], 0.008 * step(0.1, 0.8, waves)


def _plates(rng: Generator) -> Cel:
    m = Model()
    m.box(SOOT, (0, 0, 0), (8, 8, 0.1))
    for x, y in product(np.arange(REPEAT) - 2.5, repeat=2):
        tone = int(rng.choice((0x8896A8, 0x96A2B2, 0x7C8CA0)))
        kind = rng.integers(9)
        steel = Material(tone, _tread if kind < 2 else None, 0.7, 0.5, 0.6)
        m.box(steel, (x, y, 0.06), (0.98, 0.98, 0.12), 0.05)
        if kind == 2:
            vent = replace(steel, pattern=stripes(0x303640, (0, 6, 0), 0.02))
            m.box(vent, (x, y, 0.12), (0.5, 0.5, 0.04))
        elif kind > 2:
            m.box(steel, (x, y, 0.12), (0.52, 0.52, 0.14), 0.07)
        for dx, dy in product((-0.34, 0.34), repeat=2):
            m.ball(STEEL, (x + dx, y + dy, 0.12), 0.055)
    return replace(FLAT, size=(REPEAT, REPEAT)).shoot(m)


def _frame(joins: int) -> Cel:
    m = Model()
    for _ in open_sides(m, joins):
        section = ((-0.51, 0), (-0.42, 0.14), (-0.36, 0.14), (-0.33, 0))
        rail = [(x, y, z) for x in (-0.8, 0.8) for y, z in section]
        m.hull(Material(0xC4CEDA, gloss=0.7, metal=0.4, wear=0), rail)
    if not m.parts:
        return Cel(np.zeros((2, 2, 4), np.float32), (1, 1))
    return replace(FLAT, size=(1, 1), rim=0.3).shoot(m)


def metal(rng: Generator) -> Sprite:
    fill, edges = by_place(_plates(rng)), [_frame(joins) for joins in range(16)]
    whole = (
        Cel(it.pixels.copy(), it.anchor).draw(edge) for it, edge in zip(fill, edges, strict=False)
    )
    return sprite(
        stills(whole), stills(fill, "fill"), stills(edges, "edge"), stills([shadow(1)], "shadow")
    )
