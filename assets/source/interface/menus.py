"""The icons of the menus. Each spans 60 pixels around (0, 0)."""

from metal import BRASS, BRONZE, GREEN, IRON, IVORY, RED, SPICE, STEEL, TEAL, Part
from shapes import (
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
    sector,
    star,
    turned,
    union,
)


def play() -> list[Part]:
    sword = [
        Part(mirrored(polygon(0, -40, 6, -29, 5, 16, 0, 16)), STEEL, 6, True),
        Part(box(-3.4, 17, 3.4, 32), RED, 3),
        Part(union(line(6, -10, 17, 10, 17), disc(0, 33, 4.8)), BRASS, 3),
    ]
    return [
        Part(turned(it.shape, lean), it.material, it.bevel, it.chiselled)
        for lean in (-45, 45)
        for it in sword
    ]


def network() -> list[Part]:
    node = disc(0, -20, 11)
    return [
        Part(moved(ring(23, 6), 0, 3), BRASS, 3),
        Part(moved(around(node, 3), 0, 3), BRASS, 2),
        Part(moved(around(inset(node, 3), 3), 0, 3), TEAL, 8),
    ]


def resume() -> list[Part]:
    shape = polygon(-20, -28, 28, 0, -20, 28)
    return [Part(shape), Part(inset(shape, 5), SPICE, 12, True)]


def load() -> list[Part]:
    return [
        Part(union(box(-28, -17, 22, 24, 3), box(-28, -24, -6, 0, 3)), SPICE),
        Part(turned(box(-19, -15, 17, 15), -7), IVORY, 1.5),
        Part(polygon(-28, 24, -19, -4, 30, -4, 22, 24), BRASS, 3),
    ]


def replays() -> list[Part]:
    return [
        Part(box(0, 20, 29, 27, 1), SPICE),
        Part(disc(-1, 0, 27), BRASS, 3),
        Part(moved(union(around(disc(0, -14.5, 6.5), 5), disc(0, 0, 3)), -1, 0), IRON, -2),
    ]


def scores() -> list[Part]:
    cup = mirrored(polygon(0, -27, *curve(18, -27, 16, -6, 4, 8), 4, 14, 11, 20, 0, 20))
    return [
        Part(mirrored(line(4.5, *curve(16, -20, 26, -19, 23, -6, 11, 1)))),
        Part(cup, BRASS, 9),
        Part(box(-16, 19, 16, 28, 2), RED),
        Part(moved(star(5, 10, 4.4), 0, -12), RED, 5, True),
    ]


def options() -> list[Part]:
    teeth = around(polygon(-7, -18, -4.5, -28.5, 4.5, -28.5, 7, -18), 8)
    return [Part(union(teeth, disc(0, 0, 21)) - disc(0, 0, 8)), Part(ring(13, 5.5), SPICE)]


def manual() -> list[Part]:
    page = polygon(*curve(0.4, -17, 12, -23, 25, -22), *curve(25, 16, 12, 15, 0.4, 21))
    rows = (line(2.6, *curve(6, y + 2, 13, y, 20, y)) for y in (-13, -4, 5))
    return [
        Part(box(-29.5, -17, 29.5, 24, 3), RED),
        Part(mirrored(page), IVORY, 4),
        Part(mirrored(union(*rows)), BRONZE, 0.4),
    ]


def credits_roll() -> list[Part]:
    rows = (line(3, -half, y, half, y) for y, half in ((-9, 11), (0, 7), (9, 11)))
    return [
        Part(box(-19, -22, 19, 22), IVORY),
        Part(union(*rows), RED, 0.4),
        Part(around(line(6, -25, 22, 25, 22), 2), SPICE, 3),
        Part(around(box(-21, 16, 21, 28, 3), 2), BRASS, 6),
    ]


def leave() -> list[Part]:
    return [
        Part(ring(25, 8, 0, 3) - sector(-32, 32), BRASS, 4),
        Part(line(9.5, 0, -24, 0, 0), RED, 4.7),
    ]


def projects() -> list[Part]:
    left, middle = (
        polygon(-28, -17, -10, -23, -10, 19, -28, 25),
        polygon(-10, -23, 9, -17, 9, 25, -10, 19),
    )
    pencil = [
        Part(polygon(-5.5, 12, 5.5, 12, 0, 25), IRON, 1),
        Part(box(-5.5, -22, 5.5, 13), RED, 5),
        Part(box(-5.5, -29, 5.5, -21, 1), BRASS, 3),
    ]
    return [
        Part(union(left, moved(left, 37, 0)), IVORY, 2),
        Part(middle, BRASS, 2),
        *(Part(moved(turned(it.shape, 40), 6, -3), it.material, it.bevel) for it in pencil),
    ]


def audio() -> list[Part]:
    waves = union(ring(18, 5.5), ring(30, 5.5)) & sector(45, 135)
    return [
        Part(polygon(-17, -10, 2, -25, 2, 25, -17, 10), BRASS, 4),
        Part(box(-28, -11, -15, 11, 2), BRASS, 3),
        Part(moved(waves, -1, 0), SPICE),
    ]


def video() -> list[Part]:
    screen = box(-24, -20, 24, 10, 2)
    dune = polygon(*curve(-25, 4, -10, -4, 8, 3, 25, 0), 25, 12, -25, 12)
    return [
        Part(union(box(-5, 10, 5, 24), box(-16, 21, 16, 27, 2))),
        Part(box(-29, -25, 29, 15, 4)),
        Part(screen, TEAL, -2),
        Part(dune & screen, SPICE, 2),
        Part(disc(12, -11, 4.5), IVORY, 1),
    ]


def controls() -> list[Part]:
    mouse = box(-20, -28, 20, 28, 18)
    return [
        Part(mouse & box(-30, -1, 30, 30), BRASS, 8),
        Part(mouse & box(-30, -30, -1, -3), SPICE, 4),
        Part(mouse & box(1, -30, 30, -3), BRASS, 4),
        Part(line(7, 0, -19, 0, -11), IVORY, 3),
    ]


def game() -> list[Part]:
    pips = union(around(disc(11, 11, 4.8), 4), disc(0, 0, 4.8))
    return [Part(turned(box(-24, -24, 24, 24, 7), 14), IVORY, 5), Part(turned(pips, 14), RED, -3)]


def language() -> list[Part]:
    meridians = oval(0, 0, 14, 27) - oval(0, 0, 10.5, 24)
    parallels = around(box(-24, 8, 24, 11.5), 2)
    return [
        Part(disc(0, 0, 26), TEAL, 22),
        Part(union(ring(28, 4.5), meridians, parallels), BRASS, 2),
    ]


def updates() -> list[Part]:
    return [
        Part(line(8, -24, 9, -24, 23, 24, 23, 24, 9), BRASS, 4),
        Part(turned(arrow(28, -14, 7, 19), 180), GREEN, 4),
    ]


def music() -> list[Part]:
    head = turned(oval(0, 0, 11.5, 8.5), -20)
    stems = union(box(-11, -18, -5, 18), box(19, -24, 25, 12))
    return [
        Part(union(stems, polygon(-11, -21, 25, -29, 25, -17, -11, -9)), BRASS, 3),
        Part(union(moved(head, -16, 19), moved(head, 14, 13)), SPICE, 8),
    ]


def skip() -> list[Part]:
    wedge = polygon(-28, -21, -1, 0, -28, 21)
    return [
        Part(moved(wedge, 23, 0), BRASS, 10, True),
        Part(wedge, BRASS, 10, True),
        Part(box(20, -21, 28, 21, 1), SPICE, 4),
    ]


def save() -> list[Part]:
    return [
        Part(polygon(-26, -26, 17, -26, 26, -17, 26, 26, -26, 26), BRASS, 3),
        Part(box(-15, -26, 13, -7, 1), IRON, -1),
        Part(box(2, -23, 9, -11), STEEL, 1),
        Part(box(-18, 1, 18, 24, 2), IVORY, 1.5),
        Part(union(line(3, -11, 9, 11, 9), line(3, -11, 17, 11, 17)), RED, 0.4),
    ]


def back() -> list[Part]:
    shape = turned(arrow(27, -29, 10, 25), -90)
    return [Part(shape, BRASS, 3), Part(inset(shape, 6), SPICE, -1.5)]


_NAMED_ALIKE = (
    *(play, network, load, replays, scores, options, manual, credits_roll, projects, audio, video),
    *(controls, game, language, updates, music, save, back),
)
ICONS = {it.__name__: it for it in _NAMED_ALIKE} | {"continue": resume, "quit": leave, "next": skip}
