"""The five bosses' cores and parts."""

from dataclasses import replace

from creatures import WING, crystal
from look import (
    ACID,
    AMBER,
    BONE,
    CHITIN,
    CRYSTAL,
    CYAN,
    FLESH,
    GLASS,
    GRILLE,
    PINK,
    RED,
    Builder,
    engine,
    eyeball,
    gun,
    optic,
    throb,
    wave,
)
from machines import auger
from sculpt.materials import GOLD, HAZARD, IRON, SOOT, STEEL, Material, lamp, panels, veins
from sculpt.model import Model, both_sides, polygon

ORIGIN = (0, 0, 0)
HULL = Material(0x8E97A8, panels(0.42), gloss=0.6, metal=0.4)
BLOOD = Material(0xC4241E, panels(0.5), gloss=0.7)
OCHRE = Material(0xE89E14, panels(0.55), wear=0.9)
PEARL = Material(0xD8DAE2, panels(0.5), gloss=0.8, metal=0.3, wear=0.35)
NIGHT = Material(0x5C3AA8, panels(0.4), gloss=0.8, metal=0.4)
FROST = Material(0x7CCBF5, veins(0xFFFFFF, 1.3, 0.02, 0.05), 1, 0.55, 0.7, sheen=0.25)
SHELL = Material(0x5C9E26, veins(0x24481A, 3.5, 0.014), 0.9, 0.3, 0, sheen=0.1)


def warden(m: Model, t: float) -> None:
    m.plate(IRON, both_sides([(-2.4, 0.5), (-1, 1.3), (2.6, 1.4), (2.9, 0.6)]), 0.35, 0.15)
    for _ in m.mirrored():
        engine(m, (2.85, 0.42, 0.4), 0.36, t)
        engine(m, (2.7, 1.2, 0.3), 0.3, t + 0.5)
        m.plate(BLOOD, [(0.6, 1.2), (1.9, 1.9), (3.2, 1.9), (2.2, 1.2)], 0.3, 0.14)
        m.box(GRILLE, (-0.4, 1.5, 0.1), (1.1, 0.7, 0.3), 0.08)
        m.plate(HULL, [(-3.5, 0.3), (-2.2, 1), (-0.3, 1.4), (0.1, 0.8), (-1.7, 0.3)], 0.7, 0.25)
        m.plate(BLOOD, [(-3.3, 0.36), (-2.2, 0.88), (-1.5, 0.98), (-1.9, 0.42)], 0.8, 0.14)
        m.plate(HULL, [(0.2, 0.8), (-0.1, 1.4), (2.2, 1.5), (2.5, 0.85)], 0.72, 0.18)
        m.rod(GOLD, (0.2, 0.68, 0.6), (2.5, 0.68, 0.6), 0.06)
        for x in (0.6, 1.2, 1.8):
            gun(m, (x, 1.14, 0.82), 0.42, 0.035)
            m.drum(IRON, (x + 0.05, 1.14, 0.78), 0.16, 0.2)
        for x in range(5):
            m.ball(lamp(AMBER), (-1.3 + 0.22 * x, 0.85 + 0.06 * x, 0.69), 0.04)
    gun(m, (-1.3, 0, 0.35), 1.6, 0.15)
    m.plate(HULL, both_sides([(0.2, 0.5), (2.3, 0.55), (2.6, 0.3)]), 0.95, 0.2)
    m.plate(BLOOD, both_sides([(0.75, 0.15), (1.1, 0.36), (1.7, 0.33)]), 1.2, 0.12)
    m.box(lamp(CYAN, 0.6), (1.08, 0, 1.18), (0.1, 0.36, 0.08))
    m.box(GRILLE, (2.05, 0, 0.98), (0.5, 0.5, 0.1), 0.03)
    with m.at(-0.55):
        m.plate(IRON, polygon(8, 0.95, 22.5), 0.9, 0.14)
        optic(m, (0, 0, 0.9), 0.5, throb(CYAN, t))
        for _ in m.around(8):
            m.box(GOLD, (0.7, 0, 0.95), (0.22, 0.12, 0.16), 0.03)


def warden_gun(m: Model, t: float) -> None:
    for side in m.mirrored():
        gun(m, (0.1 + 0.06 * side * wave(t), 0.25, 0.2), 1.45, 0.11)
        m.plate(HULL, [(0.1, 0.4), (0.4, 0.65), (1.4, 0.65), (1.1, 0.3)], 0.3, 0.08)
    m.plate(BLOOD, both_sides([(-0.35, 0.3), (0, 0.52), (1, 0.48), (1.25, 0.2)]), 0.6, 0.18)
    m.box(GRILLE, (0.75, 0, 0.6), (0.45, 0.36, 0.06))
    optic(m, (0.18, 0, 0.6), 0.16, throb(AMBER, t))


def warden_shield(m: Model, t: float) -> None:
    for _ in m.mirrored():
        m.rod(STEEL, (0.5, 0.4, 0), (0, 0.9, 0), 0.1)
        m.plate(BLOOD, [(-0.5, 0.8), (0.1, 1.5), (0.7, 1.7), (0.15, 0.7)], 0.4, 0.16)
        m.plate(HULL, [(-0.7, 0), (-0.55, 0.9), (0.15, 0.8), (0.1, 0)], 0.55, 0.16)
        m.rod(throb(CYAN, t), (-0.32, 0.2, 0.55), (-0.24, 0.62, 0.55), 0.05)
    m.box(IRON, (0.35, 0, 0.2), (0.55, 1, 0.4), 0.12)


def borer(m: Model, t: float) -> None:
    for _ in m.mirrored():
        engine(m, (2.25, 0.75, 0.3), 0.36, t)
        m.box(HAZARD, (-1.2, 1.85, 0.1), (0.7, 0.9, 0.4), 0.1)
        m.rod(STEEL, (-1, 2.1, 0.2), (0.2, 1.5, 0.3), 0.11)
        m.drum(replace(BLOOD, colour=0xB5501E), (1, 1.82, 0.2), 0.46, 1.9, "x")
        for x in (0.4, 1, 1.6):
            m.drum(IRON, (x, 1.82, 0.2), 0.5, 0.14, "x")
        m.plate(OCHRE, [(-1.9, 0.9), (-1.5, 1.6), (1.7, 1.5), (2.1, 1), (0.6, 0.8)], 0.9, 0.2)
        m.box(GRILLE, (1, 1.18, 0.9), (1, 0.3, 0.08), 0.03)
        pipe = [(-1.6, 0.5, 0.8), (-1.1, 1.1, 1), (-0.3, 1.25, 1), (0.3, 1.15, 0.85)]
        m.tube(STEEL, [(*it, 0.08) for it in pipe], True)
    m.box(IRON, (0, 0, 0.2), (4.3, 2.6, 1), 0.3)
    m.drum(GRILLE, (-2.45, 0, 0), 0.95, 0.7, "x")
    m.drum(HAZARD, (-2, 0, 0), 1.25, 0.45, "x")
    m.box(OCHRE, (1.4, 0, 0.8), (1.3, 1.35, 0.6), 0.2)
    for y in (-0.3, 0, 0.3):
        m.box(GLASS, (1.15, y, 1.1), (0.3, 0.24, 0.06), 0.03)
    m.box(GRILLE, (1.62, 0, 1.1), (0.36, 0.8, 0.06))
    with m.at(-0.4, 0, 0.85):
        m.drum(OCHRE, ORIGIN, 0.92, 0.3)
        for _ in m.around(12, 30 * t):
            m.box(STEEL, (0.92, 0, 0.05), (0.24, 0.2, 0.3), 0.04)
        optic(m, (0, 0, 0.15), 0.55, lamp(0xFF6410))
        for y in (-0.3, 0, 0.3):
            m.rod(SOOT, (-0.55, y, 0.58), (0.55, y, 0.58), 0.045)


def borer_drill(m: Model, t: float) -> None:
    with m.at(1.1, scale=(2.8, 1.2, 1.2)):
        auger(m, t)
    m.drum(OCHRE, (1.38, 0, 0), 1.2, 0.6, "x")
    for _ in m.around(9, 40 * t, "x"):
        m.ball(IRON, (1.38, 1.16, 0), 0.11)


def borer_saw(m: Model, t: float) -> None:
    m.lathe(STEEL, ORIGIN, [(0, 0.98), (0.1, 0.85), (0.12, 0.6), (0.16, 0)], "z")
    for _ in m.around(12, 30 * t):
        m.plate(STEEL, [(0.88, -0.24), (1.2, 0.2), (0.88, 0.18)], 0.1, 0.05)
        m.drum(SOOT, (0.72, 0, 0.1), 0.06, 0.06)
    m.drum(HAZARD, (0, 0, 0.2), 0.55, 0.2)
    optic(m, (0, 0, 0.3), 0.22, lamp(RED))


def rime(m: Model, t: float) -> None:
    for count, start, z, length, radius, ice in (
        (12, 15, 0, 1.5, 0.3, CRYSTAL),
        (6, 0, 0.2, 2.1, 0.48, FROST),
        (6, 30, 0.5, 1.4, 0.38, FROST),
    ):
        for _ in m.around(count, start):
            with m.at(0.65, 0, z):
                crystal(m, ice, length, radius)
    m.plate(replace(CRYSTAL, colour=0x40288C), polygon(6, 1.3, 30), 1.1, 0.3)
    m.ring(throb(PINK, t), (0, 0, 1.1), 0.8, 0.06)
    eyeball(m, (0, 0, 0.9), 0.76, PINK, 1 + 0.4 * wave(t))
    for _ in m.around(6, 30):
        with m.at(1.35, 0, 0.95, turn=180, yaw=-25):
            crystal(m, FROST, 0.75, 0.2)


def rime_shard(m: Model, t: float) -> None:
    for _ in m.mirrored():
        with m.at(0.5, 0.1, turn=26):
            crystal(m, CRYSTAL, 1.2, 0.24)
        with m.at(0.8, 0.15, turn=158):
            crystal(m, CRYSTAL, 1.3, 0.2)
    m.hull(FROST, [(-1.6, 0, 0), *((0.55, y, z) for y, z in polygon(6, 0.48, 20)), (1.4, 0, 0)])
    m.ball(throb(PINK, t), (0.55, 0, 0.38), (0.25, 0.17, 0.16))


def rime_prism(m: Model, t: float) -> None:
    for _ in m.around(4, 90 * t):
        m.hull(FROST, [(0.88, 0, 0), (0.36, 0.34, 0), (0.36, -0.34, 0), (0.3, 0, 0.42)])
    m.ball(throb(PINK, t), (0, 0, 0.1), 0.34)


def queen(m: Model, t: float) -> None:
    for _ in m.mirrored():
        for turn, length in ((58, 1.15), (36, 1.4)):
            with m.at(-0.9, 0.4, -0.4, turn=turn):
                m.ball(WING, (length, 0, 0), (length, 0.36, 0.05))
        for x, reach in ((-1.2, -1.3), (-0.6, -0.5), (0.2, 1.2)):
            knee = (x + reach * 0.4, 1.6, 0)
            m.tube(CHITIN, [(x, 0.6, 0, 0.24), (*knee, 0.13)])
            m.tube(BONE, [(*knee, 0.17), (x + reach, 2.1, 0, 0.04)])
        jaw = [(-2.5, 0.5, 0.2, 0.26), (-3.2, 0.72, 0.2, 0.18), (-3.7, 0.22, 0.2, 0.02)]
        m.tube(BONE, jaw, True)
        m.tube(BONE, [(-2.8, 0.2, 0.1, 0.1), (-3.25, 0.14 + 0.08 * wave(t), 0.1, 0.015)])
        horn = [(-2.1, 0.55, 0.5, 0.2), (-1.6, 1.05, 0.7, 0.13), (-0.9, 1.15, 0.8, 0.02)]
        m.tube(BONE, horn, True)
        for x, y, z, radius in ((-2.55, 0.36, 0.5, 0.22), (-2.2, 0.2, 0.72, 0.12)):
            m.ball(lamp(RED, 0.8), (x, y, z), (radius * 1.3, radius, radius))
    m.ball(FLESH, (1.5, 0, 0), (1.75, 1.42, 0.95))
    m.tube(BONE, [(3, 0, 0, 0.3), (3.7, 0, 0, 0.02)])
    for x, radius in ((2.75, 0.95), (2.15, 1.38), (1.45, 1.58), (0.7, 1.45)):
        m.ball(SHELL, (x, 0, 0), (0.46, radius, radius * 0.78))
        m.tube(BONE, [(x, 0, radius * 0.74, 0.14), (x + 0.45, 0, radius, 0.02)])
        for _ in m.mirrored():
            m.ball(lamp(AMBER, 0.7), (x, radius * 0.55, radius * 0.6), (0.13, 0.2, 0.14))
            m.tube(BONE, [(x, radius * 0.92, 0, 0.15), (x + 0.4, radius + 0.3, 0, 0.02)])
    m.ball(SHELL, (-0.65, 0, 0.1), (1.15, 1, 0.85))
    m.ball(SHELL, (-2.1, 0, 0.1), (0.85, 0.72, 0.66))
    m.ring(FLESH, (-0.7, 0, 0.82), 0.55, 0.14)
    eyeball(m, (-0.7, 0, 0.72), 0.52, ACID, 1 + 0.4 * wave(t))


def queen_claw_upper(m: Model, t: float) -> None:
    m.tube(SHELL, [(1.4, 0.45, 0, 0.28), (0.9, -0.2, 0, 0.22), (0.4, -0.35, 0, 0.3)], True)
    m.tube(BONE, [(0.9, -0.3, 0, 0.16), (1.4, -0.8, 0, 0.02)])
    with m.at(0, -0.2, turn=-8 * wave(t)):
        m.tube(BONE, [(0, 0.2, 0, 0.22), (-0.5, 0.8, 0, 0.16), (-1.2, 0.95, 0, 0.02)], True)
    m.tube(BONE, [(-0.3, -0.5, 0, 0.32), (-1.15, -0.4, 0, 0.22), (-1.7, 0.4, 0, 0.02)], True)
    for x, y in ((-0.7, -0.35), (-1, -0.28), (-1.25, -0.1)):
        m.tube(BONE, [(x, y, 0, 0.1), (x + 0.1, y + 0.42, 0, 0.01)])
    m.ball(SHELL, (0, -0.32, 0.1), (0.72, 0.54, 0.45))
    m.ball(lamp(AMBER, 0.7), (0, -0.32, 0.48), (0.22, 0.15, 0.13))


def queen_claw_lower(m: Model, t: float) -> None:
    with m.at(scale=(1, -1, 1)):
        queen_claw_upper(m, t)


def queen_sac(m: Model, t: float) -> None:
    eggs = Material(0xE8B020, veins(0x701808, 3, 0.04, 0.3), 1, 0, 0, glow=0.4 + 0.15 * wave(t))
    m.ball(eggs, ORIGIN, 0.78)
    for _ in m.around(7):
        m.tube(FLESH, [(0.8, 0, 0, 0.2), (0.68, 0.14, 0.45, 0.12), (0.36, 0.18, 0.7, 0.03)], True)
        m.tube(BONE, [(0.85, 0, 0.1, 0.09), (1.03, -0.15, 0.1, 0.01)])


def overmind(m: Model, t: float) -> None:
    m.drum(IRON, ORIGIN, 2.6, 0.5)
    m.ring(lamp(PINK, 0.6), (0, 0, 0.25), 2.2, 0.08)
    for _ in m.around(8):
        m.plate(PEARL, both_sides([(1.85, 0.55), (2.7, 0.85), (2.95, 0.4)]), 0.8, 0.2)
        m.plate(NIGHT, both_sides([(2.15, 0.25), (2.7, 0.3), (3.12, 0.08)]), 0.95, 0.1)
        m.ball(lamp(CYAN), (2.45, 0, 0.95), 0.07)
        m.box(GRILLE, (1.55, 0, 0.4), (0.55, 0.6, 0.3), 0.05)
    for _ in m.around(8, 22.5):
        m.rod(GOLD, (1.2, 0, 0.5), (2.6, 0, 0.4), 0.08)
        m.drum(STEEL, (1.7, 0, 0.48), 0.15, 0.35, "x")
    m.lathe(NIGHT, ORIGIN, [(0.2, 1.42), (0.8, 1.3), (0.9, 1.1), (0.7, 0.9)], "z")
    m.ball(lamp(RED), (0, 0, 0.6), (0.92, 0.92, 0.55))
    m.ring(SOOT, (0, 0, 1.06), 0.48, 0.03)
    m.ball(SOOT, (0, 0, 1.1), (0.14, 0.36, 0.14))
    for _ in m.around(6, 60 * t):
        m.plate(STEEL, [(0.72, 0.1), (1.15, -0.35), (1.2, 0.25)], 1.15, 0.08, 0.8)


def overmind_cannon(m: Model, t: float) -> None:
    engine(m, (1.8, 0, 0.2), 0.26, 0, PINK)
    m.rod(throb(PINK, t), (-1.8, 0, 0.1), (0.4, 0, 0.1), 0.1)
    for x in (-1.3, -0.9, -0.5, -0.1):
        m.drum(GOLD, (x, 0, 0.1), 0.26, 0.14, "x")
    for _ in m.mirrored():
        m.plate(PEARL, [(-2.2, 0.2), (-1.5, 0.55), (0.5, 0.62), (0.5, 0.22)], 0.4, 0.14)
        m.plate(NIGHT, [(-0.2, 0.5), (0.6, 0.85), (2, 0.85), (1.4, 0.3)], 0.5, 0.14)
    m.box(PEARL, (0.9, 0, 0.35), (1.5, 1, 0.7), 0.22)
    optic(m, (0.7, 0, 0.7), 0.22, lamp(RED))
    m.box(GRILLE, (1.24, 0, 0.7), (0.28, 0.45, 0.05))


def overmind_gate(m: Model, t: float) -> None:
    with m.at(2.4):
        for turn in (-40, 40, -20, 20, 0):
            with m.at(turn=turn):
                paint = NIGHT if abs(turn) == 20 else PEARL
                m.plate(paint, both_sides([(-2.3, 0.4), (-2.85, 0.5), (-3.1, 0.2)]), 0.5, 0.16)
                m.rod(throb(CYAN, t), (-2.66, -0.16, 0.5), (-2.66, 0.16, 0.5), 0.06)


def overmind_node(m: Model, t: float) -> None:
    m.ring(GOLD, ORIGIN, 0.62, 0.07)
    for _ in m.around(4, 90 * t):
        m.plate(PEARL, both_sides([(0.4, 0.2), (0.66, 0.3), (0.92, 0.06)]), 0.3, 0.09)
    m.ball(NIGHT, ORIGIN, 0.48)
    optic(m, (0, 0, 0.38), 0.24, throb(PINK, t))


# Each model, and the steps in its loop.
BOSSES: dict[Builder, int] = {
    **dict.fromkeys((warden, warden_gun, warden_shield, borer, borer_drill, borer_saw), 3),
    **dict.fromkeys((rime, rime_shard, queen, queen_claw_upper, queen_claw_lower, queen_sac), 3),
    **dict.fromkeys((overmind, overmind_cannon, overmind_gate), 3),
    **dict.fromkeys((rime_prism, overmind_node), 6),
}
