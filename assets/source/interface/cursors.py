"""The cursors. `arrow` and `hand` point at pixel (4, 4), and the others at the centre."""

from dataclasses import replace

import orders
from metal import BRASS, GOLD, GREEN, IVORY, RED, SPICE, STEEL, TEAL, Material, Part
from shapes import (
    around,
    arrow,
    box,
    curve,
    disc,
    inset,
    line,
    moved,
    oval,
    polygon,
    ring,
    scaled,
    sector,
    turned,
    union,
)


def _shrunk(parts: list[Part], scale: float) -> list[Part]:
    return [replace(it, shape=scaled(it.shape, scale), bevel=it.bevel * scale) for it in parts]


def _brackets(material: Material) -> Part:
    return Part(
        around(polygon(-27, -27, -11, -27, -15, -21, -21, -21, -21, -15, -27, -11), 4), material
    )


def pointer() -> list[Part]:
    shape = polygon(-27.5, -27.5, 14, -1, -5, 2, -16, 20)
    return [Part(shape, BRASS, 3), Part(inset(shape, 4.6), SPICE, 9, True)]


def hand() -> list[Part]:
    """Drawn upright from the fingertip, then leant into the corner."""
    knuckles = (line(8, x, y, x, 30) for x, y in ((22, 23), (15, 20), (7.5, 18)))
    palm = union(line(9, 0, 4.5, 0, 30), box(-4.5, 25, 26, 44, 7), line(8.5, -10, 25, 1, 38))
    parts = [
        *(Part(it, IVORY, 4) for it in knuckles),
        Part(palm, IVORY, 4),
        Part(box(-2, 42, 23, 50, 2), SPICE, 3),
    ]
    return [replace(it, shape=moved(turned(it.shape, -28), -26.6, -27.8)) for it in parts]


def move() -> list[Part]:
    return [
        Part(around(arrow(34, 10, 3.6, 10.5), 4, 45), GREEN, 3.5),
        Part(disc(0, 0, 3.5), IVORY, 3),
    ]


def attack() -> list[Part]:
    return [
        Part(ring(23, 5.5), RED, 2.7),
        Part(around(polygon(-4.5, -28, 4.5, -28, 0, -9), 4), IVORY, 5, True),
        Part(disc(0, 0, 3), RED, 3),
    ]


def harvest() -> list[Part]:
    return [_brackets(SPICE), *_shrunk(orders.harvest(), 0.72)]


def enter() -> list[Part]:
    return [
        Part(line(7, -21, 1, -21, 22, 21, 22, 21, 1), BRASS, 3.5),
        Part(turned(arrow(27, -12, 5.5, 15), 180), GREEN, 4),
    ]


def capture() -> list[Part]:
    key = union(ring(11, 6, 0, -14), box(-3, -5, 3, 25), box(0, 10, 9, 15), box(0, 19, 11, 25))
    return [_brackets(RED), Part(turned(key, -45), GOLD, 3)]


def repair() -> list[Part]:
    jaw = disc(0, -19, 13) - box(-5, -40, 5, -18, 2)
    return [
        Part(turned(union(jaw, box(-4, -10, 4, 10)), 45), STEEL, 3),
        Part(turned(line(11, 0, 5, 0, 27), 45), GREEN, 5),
    ]


def deploy() -> list[Part]:
    return [Part(around(arrow(-13, -29, 4, 10), 4), GOLD), Part(box(-9, -9, 9, 9), SPICE, 9, True)]


def defend() -> list[Part]:
    return [_brackets(TEAL), *_shrunk(orders.defend(), 0.72)]


def patrol() -> list[Part]:
    return [Part(around(orders.circling(24, 7.5), 2), TEAL, 3.7), Part(disc(0, 0, 3.5), IVORY, 3)]


def power() -> list[Part]:
    return [
        Part(ring(28, 5) - around(sector(-9, 9), 4), GOLD),
        *_shrunk(orders.power(), 0.68),
    ]


def rally() -> list[Part]:
    cloth = polygon(
        *curve(1, -27, 9, -28, 18, -24, 28, -22), *curve(28, -19, 17, -13, 9, -12, 1, -9)
    )
    return [
        Part(oval(0, 1, 19, 11) - oval(0, 0.5, 13, 6), GREEN),
        Part(cloth, SPICE, 4),
        Part(line(4.6, 0, -26, 0, 0), IVORY),
    ]


def deny() -> list[Part]:
    return [Part(union(ring(23, 7.5), turned(box(-3.7, -19, 3.7, 19), -45)), RED, 3.7)]


_NAMED_ALIKE = (
    *(hand, move, attack, harvest, enter, capture, repair, deploy, defend, patrol, power, rally),
    deny,
)
CURSORS = {it.__name__: it for it in _NAMED_ALIKE} | {"arrow": pointer}
