"""The icons of orders and of the figures in the top bar. Each spans 60 pixels around (0, 0)."""

from metal import BRASS, BRONZE, GOLD, GREEN, IRON, IVORY, RED, SPICE, STEEL, TEAL, Part
from shapes import (
    Shape,
    around,
    arrow,
    box,
    curve,
    disc,
    inset,
    line,
    mirrored,
    moved,
    oval,
    polygon,
    ring,
    scaled,
    sector,
    star,
    turned,
    union,
)

BOLT = polygon(-4, -29, 16, -29, 6, -8, 20, -8, -11, 30, -3, 4, -18, 4)
SHIELD = mirrored(
    polygon(*curve(0, -29, 11, -24, 24, -22), *curve(24, -22, 23, 0, 15, 18, 0, 29)),
)


def circling(radius: float, width: float) -> Shape:
    """An arrow that runs clockwise over the top of a circle."""
    head = moved(polygon(-width * 1.3, 0, width * 1.3, 0, 0, width * 1.7), radius - width / 2, -0.5)
    return union(ring(radius, width) & sector(-75, 60), turned(head, -30))


def attack() -> list[Part]:
    return [
        Part(ring(25, 8), RED, 4),
        Part(around(polygon(-6.5, -29, 6.5, -29, 0, -8), 4), GOLD, 6, True),
        Part(disc(0, 0, 4.5), RED, 4.5),
    ]


def patrol() -> list[Part]:
    way = circling(25, 8.5)
    return [Part(way, BRASS, 4), Part(turned(way, 180), SPICE, 4)]


def defend() -> list[Part]:
    return [
        Part(SHIELD, BRASS, 3),
        Part(inset(SHIELD, 5.5), TEAL, 18),
        Part(moved(scaled(star(4, 14, 5), 0.85, 1.1), 0, -1), IVORY, 6, True),
    ]


def power() -> list[Part]:
    return [
        Part(around(polygon(-7, -12, 0, -29, 7, -12), 6, 30), SPICE, 7, True),
        Part(star(6, 30, 14), BRASS, 14, True),
        Part(disc(0, 0, 14), BRASS, 2),
        Part(disc(0, 0, 11), RED, 10),
    ]


def stop() -> list[Part]:
    sign = turned(star(4, 30, 30), 22.5)
    return [Part(sign), Part(inset(sign, 4), RED, 5), Part(box(-11, -11, 11, 11, 2), IVORY)]


def hold() -> list[Part]:
    arms = ring(25, 8.5, 0, 3) & box(-30, 9, 30, 30)
    flukes = mirrored(polygon(24, -1, 29, 16, 13, 12))
    return [
        Part(union(arms, flukes, box(-4.5, -14, 4.5, 25), ring(8.5, 5, 0, -20.5)), BRASS, 4),
        Part(line(7, -12, -7, 12, -7), SPICE, 3.5),
    ]


def scatter() -> list[Part]:
    return [Part(around(arrow(-11, -36, 4.5, 13), 4, 45)), Part(disc(0, 0, 7), SPICE, 7)]


def deploy() -> list[Part]:
    works = mirrored(polygon(0, 12, 16, 12, 16, 0, 26, 0, 29, 27, 0, 27))
    return [
        Part(works, BRASS, 3),
        Part(mirrored(box(3, 18, 10, 22) | box(15, 18, 22, 22)), IRON, -1),
        Part(turned(arrow(28, -9, 6, 16), 180), SPICE, 4),
    ]


def harvest() -> list[Part]:
    shovel = union(box(-3, -28, 3, 0), line(6, -6, -29, 6, -29))
    blade = mirrored(polygon(0, -10, 10, -10, *curve(10, -10, 9, 6, 0, 16)))
    heap = polygon(*curve(-29, 24, -19, 10, -7, -3, 6, 9, 25, 24), *curve(25, 24, -2, 28, -29, 24))
    return [
        Part(moved(turned(shovel, 28), 8, 1), BRASS, 3),
        Part(moved(turned(blade, 28), 8, 1), STEEL, 10, True),
        Part(heap, SPICE, 12),
        Part(moved(star(4, 10, 3), -17, -15), GOLD, 4, True),
    ]


def ability() -> list[Part]:
    return [
        Part(ring(21, 5), BRASS),
        Part(turned(star(4, 23, 8), 45), BRASS, 9, True),
        Part(star(4, 30, 10), TEAL, 11, True),
        Part(disc(0, 0, 5), IVORY, 5),
    ]


def upgrade() -> list[Part]:
    chevron = mirrored(polygon(0, -29, 23, -11, 23, 0, 0, -17))
    steps = ((27, BRASS), (13.5, BRASS), (0, GREEN))
    return [Part(moved(chevron, 0, y), material, 6, True) for y, material in steps]


def evict() -> list[Part]:
    gate = union(disc(-9, -9, 19), box(-28, -9, 10, 27))
    return [
        Part(gate, BRASS, 3),
        Part(union(disc(-9, -9, 12), box(-21, -9, 3, 27)), IRON, -3),
        Part(moved(turned(arrow(13, -30, 5.5, 15), 90), 0, 6), SPICE, 4),
    ]


def sell() -> list[Part]:
    letter = curve(9, -8, 1, -12, -8, -8, -4, -1.5, 4, 1.5, 8, 8, -1, 12, -9, 8)
    return [
        Part(disc(0, 0, 28), BRASS, 3),
        Part(disc(0, 0, 23), SPICE, -2),
        Part(union(line(5.5, *letter), line(4, 0, -18, 0, -13), line(4, 0, 13, 0, 18)), IVORY),
    ]


def credits() -> list[Part]:
    stack = [Part(oval(-8, y, 20, 9), BRASS, 3) for y in (16, 7, -2, -11, -19)]
    return [
        *stack,
        Part(disc(11, 11, 18), GOLD, 3),
        Part(moved(star(4, 12, 6.5), 11, 11), SPICE, 7, True),
    ]


def energy() -> list[Part]:
    return [Part(BOLT, GOLD, 9, True)]


def units() -> list[Part]:
    return [
        Part(line(5.5, 0, -13, 26, -18), STEEL),
        Part(polygon(-20, -3, -15, -20, 3, -20, 11, -3), SPICE, 4),
        Part(box(-28, 5, 28, 24, 9), BRONZE, 3),
        Part(union(*(disc(x, 16, 4.6) for x in (-17, -5.7, 5.7, 17))), IVORY, 3),
        Part(polygon(-29, 10, -25, -5, 17, -5, 29, 10), BRASS, 3),
    ]


def clock() -> list[Part]:
    return [
        Part(disc(0, 0, 28), BRASS, 3),
        Part(disc(0, 0, 22), IVORY, -2),
        Part(around(box(-1.3, -21, 1.3, -17), 12), BRONZE, 0.5),
        Part(line(4.6, 0, -14, 0, 0, 10, 7), IRON, 1),
        Part(disc(0, 0, 3.6), RED, 3),
    ]


_ALL = (
    *(attack, patrol, defend, power, stop, hold, scatter, deploy, harvest, ability, upgrade),
    *(evict, sell, credits, energy, units, clock),
)
ICONS = {it.__name__: it for it in _ALL}
