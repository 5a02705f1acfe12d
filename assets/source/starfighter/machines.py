"""Karl, and the enemy's flying machines."""

from dataclasses import replace

import numpy as np

from look import (
    AMBER,
    ARMOUR,
    CRIMSON,
    CYAN,
    GLASS,
    GRILLE,
    PINK,
    RED,
    VIOLET,
    WHITE,
    YELLOW,
    engine,
    gun,
    optic,
    throb,
    wave,
)
from sculpt import emblems
from sculpt.materials import GOLD, HAZARD, IRON, SOOT, STEEL, TEAM, Material, lamp, mottle, panels
from sculpt.model import Model, both_sides, polygon

STONE = Material(0xB59A80, mottle(0x6A5648, 2, 0.022), gloss=0.15, metal=0, wear=0.2)
ORIGIN = (0, 0, 0)


def karl(m: Model, t: float, bank: float = 0) -> None:
    """Seen from the side and a little above, with its nose to the right."""
    livery = replace(TEAM, colour=0xF0F0F0, pattern=panels(0.16), wear=0.4)
    skin = replace(WHITE, pattern=panels(0.16), sheen=0.12)
    with m.at(roll=-24 - bank):
        body = [(-0.7, 0.12), (-0.3, 0.19), (0.15, 0.16), (0.55, 0.09), (0.9, 0.008)]
        m.lathe(skin, (0, 0.02, 0), body, is_smooth=True)
        m.lathe(livery, (0, 0.02, 0), [(0.6, 0.086), (0.75, 0.053), (0.91, 0.008)])
        m.ball(IRON, (0.17, -0.07, 0), (0.36, 0.125, 0.115))
        m.ball(
            replace(GLASS, colour=0xD87410, metal=0.95, sheen=0.25),
            (0.2, -0.1, 0),
            (0.29, 0.135, 0.1),
        )
        m.tube(skin, [(-0.02, -0.14, 0, 0.09), (-0.6, -0.08, 0, 0.06)])
        fin = [(-0.22, -0.14), (-0.68, -0.1), (-0.86, -0.47), (-0.7, -0.47)]
        m.plate(livery, fin, 0.03, 0.025, -0.03)
        with m.at(-0.6, -0.28, 0.03, scale=(1, 1, 0.3)):
            emblems.star(m, WHITE, 0.075)
        m.drum(IRON, (0.59, 0.02, 0), 0.09, 0.025, "x")
        for x, radius in ((0.07, 0.108), (0.3, 0.116)):
            with m.at(x, -0.1, scale=(1, 1.08, 0.82)):
                m.ring(IRON, ORIGIN, radius, 0.011, "x")
        m.rod(WHITE, (-0.87, -0.47, 0), (-0.62, -0.47, 0), 0.022)
        with m.at(-0.7, 0.01, scale=(-1, 1, 1)):
            engine(m, ORIGIN, 0.13, t, CYAN)
        for _ in m.mirrored("z"):
            root = [(0.32, 0.05, 0.1), (-0.55, 0.07, 0.1), (-0.3, -0.02, 0.14)]
            m.hull(livery, [*root, (-0.42, 0.16, 0.6), (-0.7, 0.16, 0.6)], 0.015)
            m.rod(WHITE, (0.28, 0.05, 0.12), (-0.42, 0.155, 0.6), 0.012)
            m.box(GRILLE, (0.02, 0.06, 0.165), (0.16, 0.05, 0.02))
            pod = [(-0.76, 0.03), (-0.66, 0.055), (-0.35, 0.05), (-0.2, 0.02)]
            m.lathe(skin, (0, 0.16, 0.6), pod)
            m.rod(STEEL, (-0.22, 0.16, 0.6), (0.08, 0.16, 0.6), 0.018)
            m.drum(skin, (-0.36, -0.03, 0.18), 0.08, 0.5, "x")
            m.drum(GRILLE, (-0.56, -0.03, 0.18), 0.087, 0.2, "x")
            m.ball(lamp(CYAN), (-0.11, -0.03, 0.18), (0.04, 0.06, 0.06))
            m.rod(livery, (0.14, 0.03, 0.15), (0.55, 0.03, 0.078), 0.022)


def dart(m: Model, t: float) -> None:
    with m.at(roll=18 * wave(t)):
        m.hull(ARMOUR, both_sides([(-0.7, 0, 0), (0.2, 0.16, 0), (0.45, 0.1, 0), (0.1, 0, 0.22)]))
        for _ in m.mirrored():
            wing = [(-0.5, 0.04, 0), (0.66, 0.42, 0), (0.3, 0.1, 0), (0.15, 0.14, 0.12)]
            m.hull(CRIMSON, wing)
            m.rod(STEEL, (0.1, 0.3, 0), (0.55, 0.38, 0.02), 0.02)
        m.ball(lamp(AMBER, 0.7), (-0.12, 0, 0.13), (0.2, 0.055, 0.07))
        engine(m, (0.4, 0, 0.04), 0.11, 2 * t + 0.1)


def saucer(m: Model, t: float) -> None:
    with m.at(0, 0.04, roll=-16):
        m.lathe(STEEL, ORIGIN, [(-0.17, 0), (-0.16, 0.34), (-0.03, 0.68)], "y")
        m.lathe(CRIMSON, ORIGIN, [(-0.04, 0.66), (-0.02, 0.7), (0.09, 0.7), (0.22, 0.3)], "y")
        m.ball(throb(CYAN, t), (0, 0.24, 0), (0.24, 0.12, 0.24))
        m.ring(IRON, (0, -0.16, 0), 0.32, 0.04, "y")
        m.ball(replace(GLASS, colour=0x30E090), (0, -0.15, 0), 0.29)
        for _ in m.around(10, 36 * t, "y"):
            m.ball(lamp(0xFFD040), (0.68, 0.035, 0), 0.05)
            m.rod(IRON, (0.36, -0.15, 0), (0.62, -0.05, 0), 0.014)


def corsair(m: Model, t: float) -> None:
    with m.at(roll=12 * wave(t)):
        for _ in m.mirrored():
            m.plate(ARMOUR, [(0.1, 0.1), (0.6, 0.1), (0.45, 0.55), (0.15, 0.55)], 0.08)
            m.hull(CRIMSON, [(-0.7, 0.66, 0), (0.62, 0.7, 0), (0.4, 0.42, 0), (0.2, 0.58, 0.2)])
            gun(m, (0.15, 0.33, 0.06), 0.55, 0.035)
            engine(m, (0.6, 0.2, 0.08), 0.11, 2 * t + 0.1)
        hull = [(-0.85, 0.01), (-0.45, 0.15), (0.1, 0.22), (0.6, 0.1)]
        m.lathe(CRIMSON, ORIGIN, hull, is_smooth=True)
        m.ball(lamp(0x60F0A0, 0.5), (-0.28, 0, 0.13), (0.22, 0.09, 0.1))
        m.box(GRILLE, (0.22, 0, 0.2), (0.34, 0.16, 0.1), 0.03)


def frigate(m: Model, t: float) -> None:
    for side in m.mirrored():
        engine(m, (1.12, 0.3, 0.1), 0.22, t)
        gun(m, (-0.35 + 0.05 * side * wave(t), 0.6, 0.15), 1.0, 0.07)
        m.plate(CRIMSON, [(-0.55, 0.45), (-0.4, 0.76), (0.95, 0.8), (0.6, 0.4)], 0.36, 0.1)
        m.box(GRILLE, (0.15, 0.6, 0.36), (0.5, 0.13, 0.05))
    m.plate(ARMOUR, both_sides([(-1.5, 0.1), (-0.9, 0.38), (0.7, 0.46), (1.0, 0.3)]), 0.45, 0.2)
    m.plate(CRIMSON, both_sides([(-1.45, 0.05), (-0.75, 0.22), (-0.55, 0.2)]), 0.5, 0.12)
    m.box(IRON, (0.3, 0, 0.5), (1.1, 0.42, 0.2), 0.08)
    m.box(GRILLE, (0.5, 0, 0.6), (0.45, 0.22, 0.05))
    optic(m, (-0.2, 0, 0.6), 0.16, throb(AMBER, t))


def hauler(m: Model, t: float) -> None:
    engine(m, (0.64, 0, 0), 0.17, t, CYAN)
    m.ball(WHITE, (-0.55, 0, 0), (0.35, 0.28, 0.28))
    m.ball(GLASS, (-0.68, -0.06, 0.13), (0.18, 0.13, 0.14))
    m.box(GOLD, (0, 0, 0.1), (0.98, 0.82, 0.6), 0.14)
    for side in m.mirrored():
        m.box(IRON, (0.3 * side, 0, 0.12), (0.1, 0.9, 0.62), 0.03)
        m.drum(WHITE, (0.05, 0.47, 0.1), 0.09, 0.8, "x")
    optic(m, (0, 0, 0.4), 0.15, throb(0x60FF90, t))


def mine(m: Model, t: float) -> None:
    m.ball(ARMOUR, ORIGIN, 0.35)
    for _ in m.around(8, 45 * t):
        m.lathe(CRIMSON, ORIGIN, [(0.28, 0.1), (0.39, 0.085), (0.39, 0)])
        m.lathe(STEEL, ORIGIN, [(0.38, 0.055), (0.58, 0.008)])
    optic(m, (0, 0, 0.3), 0.14, lamp(RED, 0.9 + 0.6 * wave(t)))


def asteroid(m: Model, t: float, radius: float = 1) -> None:
    rng = np.random.default_rng(round(radius * 10))
    with m.at(turn=360 * t, scale=radius * 0.95):
        m.rock(STONE, ORIGIN, (0.9, 0.85, 0.8), rng)
        for index in m.around(6):
            m.rock(STONE, (0.52, 0, rng.uniform(0, 0.3)), (0.47, 0.45, 0.45), rng)
            if index % 3 == 0:
                for _ in range(4):
                    x, y = rng.normal((0.35, 0.1), 0.1)
                    m.rock(GOLD, (x, y, 0.7), (0.13, 0.08, 0.14), rng)


def auger(m: Model, t: float) -> None:
    """A drill of length and radius 1 that points left from the origin."""
    m.lathe(STEEL, ORIGIN, [(-1, 0), (0, 0.8), (0, 0)])
    for _ in m.around(3, 120 * t, "x"):
        turns = np.linspace(0.02, 0.97, 26)
        rows = [(s - 1, 0.8 * s * np.cos(7 * s), 0.8 * s * np.sin(7 * s), 0.1 * s) for s in turns]
        m.tube(STEEL, [(x, y, z, r + 0.02) for x, y, z, r in rows])


def driller(m: Model, t: float) -> None:
    with m.at(-0.15, scale=(0.8, 0.42, 0.42)):
        auger(m, t)
    m.drum(HAZARD, (-0.05, 0, 0), 0.42, 0.22, "x")
    m.box(YELLOW, (0.36, 0, 0.05), (0.66, 0.7, 0.6), 0.13)
    for _ in m.mirrored():
        m.plate(IRON, [(0.2, 0.3), (0.6, 0.3), (0.82, 0.52), (0.55, 0.52)], 0.1)
    engine(m, (0.7, 0, 0), 0.17, t)
    optic(m, (0.34, 0, 0.35), 0.11, throb(RED, t))


def grabber(m: Model, t: float) -> None:
    engine(m, (0.55, 0, 0), 0.14, t)
    for _ in m.mirrored():
        with m.at(0.15, 0.24, turn=-13 * wave(t)):
            m.rod(IRON, ORIGIN, (-0.2, 0.3, 0), 0.07)
            m.plate(YELLOW, [(-0.1, 0.24), (-0.2, 0.44), (-0.58, 0.38), (-0.6, 0.2)], 0.14)
            m.hull(STEEL, [(-0.56, 0.38, 0), (-0.5, 0.18, 0), (-0.9, 0, 0), (-0.58, 0.26, 0.14)])
            m.drum(STEEL, (-0.2, 0.32, 0.12), 0.07, 0.1)
    m.ball(YELLOW, (0.2, 0, 0), (0.4, 0.36, 0.32))
    m.drum(GRILLE, (0.42, 0, 0), 0.31, 0.16, "x")
    optic(m, (0.08, 0, 0.28), 0.14, throb(CYAN, t))


def sentinel(m: Model, t: float) -> None:
    for _ in m.around(3, 120 * t):
        m.rod(IRON, ORIGIN, (0.5, 0, 0), 0.05)
        m.plate(WHITE, [(0.38, -0.25), (0.62, -0.28), (0.72, 0.05), (0.42, 0.2)], 0.2, 0.07)
        m.hull(CRIMSON, [(0.72, 0, 0), (0.44, 0.15, 0), (0.52, 0.64, 0), (0.58, 0.14, 0.2)])
    m.ring(IRON, ORIGIN, 0.47, 0.05)
    m.ball(ARMOUR, ORIGIN, 0.32)
    optic(m, (0, 0, 0.26), 0.17, throb(RED, t))


def harpoon(m: Model, t: float) -> None:
    engine(m, (0.95, 0, 0), 0.16, t, PINK)
    m.rod(throb(PINK, t), (-0.8, 0, 0), (0.2, 0, 0), 0.035)
    for _ in m.mirrored():
        m.plate(WHITE, [(-1.2, 0.09), (-0.6, 0.25), (0.4, 0.27), (0.4, 0.09)], 0.14, 0.06)
        m.plate(VIOLET, [(0.05, 0.2), (0.75, 0.47), (1.1, 0.47), (0.7, 0.12)], 0.2, 0.07)
    for x in (-0.5, -0.3, -0.1):
        m.drum(GOLD, (x, 0, 0), 0.12, 0.07, "x")
    with m.at(0.45, scale=(1.4, 1, 1)):
        m.plate(VIOLET, polygon(6, 0.3), 0.32, 0.1)
    optic(m, (0.42, 0, 0.32), 0.1, throb(PINK, t))


def _mount(m: Model) -> None:
    m.plate(IRON, [(-0.7, 0.6), (0.7, 0.6), (0.52, 0.28), (-0.52, 0.28)], 0.5, 0.06)
    m.box(HAZARD, (0, 0.45, 0.5), (0.95, 0.13, 0.04))


def cannon(m: Model, t: float, bearing: float = 305) -> None:
    with m.at(0, 0.08, 0.1, turn=bearing + 90):
        gun(m, (-0.25, 0, 0), 0.58, 0.085)
    m.ball(CRIMSON, (0, 0.15, 0), (0.46, 0.43, 0.42))
    _mount(m)
    optic(m, (0, 0.04, 0.4), 0.11, throb(AMBER, t))


def walker(m: Model, t: float) -> None:
    bob = 0.025 * wave(2 * t)
    for z, phase, paint in ((0.05, t + 0.5, STEEL), (0.36, t, ARMOUR)):
        x, lift = 0.1 + 0.3 * wave(phase + 0.25), 0.14 * max(wave(phase), 0)
        knee, ankle = (0.32 + x / 2, 0.17 - lift, z), (x, 0.5 - lift, z)
        m.tube(paint, [(0.15, bob - 0.12, z, 0.13), (*knee, 0.075)])
        m.rod(STEEL, knee, ankle, 0.05)
        m.ball(CRIMSON, knee, 0.095)
        with m.at(x, 0.6 - lift, z):
            m.plate(paint, [(-0.26, 0), (0.17, 0), (0.1, -0.13), (-0.08, -0.13)], 0.08, 0.03)
    with m.at(0, bob - 0.3):
        gun(m, (-0.2, 0.13, 0.1), 0.55, 0.05)
        shell = [(-0.48, 0), (-0.2, -0.27), (0.42, -0.29), (0.58, 0), (0.35, 0.24), (-0.3, 0.2)]
        m.plate(CRIMSON, shell, 0.3, 0.12)
        m.box(GRILLE, (0.6, -0.05, 0.1), (0.26, 0.32, 0.2), 0.04)
        m.rod(throb(AMBER, t), (-0.3, -0.03, 0.27), (-0.08, -0.07, 0.3), 0.045)


def battery(m: Model, t: float) -> None:
    m.rod(STEEL, (0.3, 0.35, 0), (0.05, -0.05, 0), 0.11)
    with m.at(0.08, -0.06, 0.1, turn=48 + 4 * wave(t)):
        for y in (-0.2, 0, 0.2):
            m.lathe(WHITE, (0, y, 0.1), [(-0.42, 0.08), (0, 0.08)])
            m.lathe(CRIMSON, (0, y, 0.1), [(-0.6, 0.005), (-0.52, 0.06), (-0.42, 0.085)])
        m.box(ARMOUR, (0.06, 0, 0.1), (0.62, 0.68, 0.4), 0.06)
        m.box(SOOT, (0.06, 0, 0.3), (0.16, 0.46, 0.03))
        m.rod(throb(RED, t), (0.06, -0.15, 0.31), (0.06, 0.15, 0.31), 0.04)
    _mount(m)
