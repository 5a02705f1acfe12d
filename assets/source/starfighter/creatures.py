"""The living enemies of the ice and the hive."""

from dataclasses import replace

import numpy as np

from look import ACID, AMBER, BONE, CHITIN, CRYSTAL, CYAN, FLESH, PINK, RED, eyeball, throb, wave
from sculpt.materials import SOOT, Material, lamp, stripes, veins
from sculpt.model import Model, polygon

HIDE = Material(0xF0683A, veins(0x90281C, 7, 0.006), 0.8, 0.1, 0, sheen=0.15, melt=0.06)
JELLY = Material(0xD058D8, stripes(0xFFA8F0, (4.5, 0, 0), 0.01), 1, 0.1, 0, sheen=0.6, melt=0.05)
SCALES = Material(0x22B898, veins(0x0A4A48, 7, 0.008), 0.9, 0.35, 0, sheen=0.1)
BANDS = Material(0xFFC020, stripes(0x20140C, (4.5, 0, 0), 0.012), 0.9, 0.1, 0)
WING = Material(0xB8E0F0, veins(0x40506A, 7, 0, 0.08), 1, 0.4, 0, sheen=0.3)
ORIGIN = (0, 0, 0)


def crystal(m: Model, material: Material, length: float, radius: float) -> None:
    """A six-sided crystal that grows right from the origin."""
    rings = ((0, 0.6), (0.68, 1))
    points = [(length * x, y, z) for x, r in rings for y, z in polygon(6, radius * r, 12)]
    m.hull(material, [*points, (length, 0, 0)], radius * 0.09)


def shard(m: Model, t: float) -> None:
    with m.at(roll=120 * t):
        girdle = [(0.15, y, z) for y, z in polygon(6, 0.24)]
        m.hull(CRYSTAL, [(-0.76, 0, 0), *girdle, (0.5, 0, 0)], 0.02)
        for _ in m.around(3, 0, "x"):
            with m.at(0.15, 0.12, turn=22):
                crystal(m, CRYSTAL, 0.64, 0.1)
    m.ball(throb(PINK, t), (0.1, 0, 0.2), (0.12, 0.08, 0.08))


def manta(m: Model, t: float) -> None:
    tail = [(0.3 + 0.2 * i, 0.04 * i * wave(t - i / 5), 0, 0.07 - 0.017 * i) for i in range(4)]
    m.tube(HIDE, tail, True)
    for _ in m.mirrored():
        for s in np.linspace(0, 1, 12).tolist():
            y, z = s * (0.68 + 0.1 * wave(t + 0.25)), 0.3 * s * s * wave(t)
            m.ball(HIDE, (0.5 * s * s - 0.22, y, z), (0.5 - 0.36 * s, 0.16 - 0.1 * s, 0.06))
            if round(s * 11) % 3 == 1:
                m.ball(lamp(CYAN, 0.7), (0.5 * s * s - 0.2, y, z + 0.06), 0.04)
        horn = [(-0.6, 0.13, 0, 0.07), (-0.78, 0.17, 0, 0.05), (-0.9, 0.08, 0, 0.015)]
        m.tube(BONE, horn, True)
        m.ball(lamp(0xFFF060), (-0.55, 0.1, 0.13), (0.07, 0.04, 0.05))
    m.ball(HIDE, (-0.18, 0, 0), (0.54, 0.19, 0.2))
    for x in (-0.3, -0.15, 0, 0.15):
        m.tube(BONE, [(x, 0, 0.17, 0.04), (x + 0.12, 0, 0.24, 0.01)])


def jelly(m: Model, t: float) -> None:
    for index, x in enumerate(np.linspace(-0.36, 0.36, 5).tolist()):
        drop = 0.27 - 0.16 * abs(x)
        sway = [0.03 * i * wave(t - i / 4 + index / 3) for i in range(5)]
        path = [(x + sway[i], drop * i - 0.25, 0, 0.065 - 0.011 * i) for i in range(5)]
        m.tube(JELLY, path, True)
        m.ball(lamp(CYAN), path[-1][:3], 0.04)
    with m.at(0, -0.25, roll=-8, scale=(1 + 0.09 * wave(t), 1 - 0.09 * wave(t), 1)):
        m.lathe(JELLY, ORIGIN, [(-0.56, 0), (-0.5, 0.22), (-0.28, 0.46), (0, 0.5)], "y", True)
        for _ in m.around(12, 0, "y"):
            m.ball(JELLY, (0.47, 0, 0), 0.1)
        m.ball(throb(0xFFD060, t), (0, -0.24, 0.38), (0.16, 0.13, 0.12))


def wasp(m: Model, t: float) -> None:
    for z, lag in ((-0.1, 0.15), (0.22, 0)):
        with m.at(-0.12, -0.1, z, turn=-48 + 26 * wave(t + lag)):
            m.ball(WING, (0.33, 0, 0), (0.36, 0.115, 0.03))
    for x in (-0.26, -0.14, -0.02):
        leg = [(x, 0.1, 0.15, 0.035), (x - 0.1, 0.32, 0.15, 0.025), (x, 0.52, 0.15, 0.012)]
        m.tube(BONE, leg)
    with m.at(0.08, 0.04, turn=28 + 4 * wave(t)):
        m.ball(BANDS, (0.3, 0, 0), (0.36, 0.22, 0.22))
        m.tube(BONE, [(0.6, 0, 0, 0.06), (0.82, 0.06, 0, 0.008)])
    m.ball(CHITIN, (-0.14, 0, 0), (0.24, 0.2, 0.2))
    m.ball(CHITIN, (-0.48, 0.02, 0), 0.17)
    m.ball(lamp(RED, 0.7), (-0.52, -0.01, 0.11), (0.1, 0.12, 0.09))
    m.tube(BONE, [(-0.56, 0.12, 0, 0.05), (-0.7, 0.2, 0, 0.035), (-0.8, 0.14, 0, 0.01)], True)
    m.tube(BONE, [(-0.5, -0.12, 0, 0.02), (-0.6, -0.3, 0, 0.016), (-0.76, -0.3, 0, 0.012)], True)


def spore(m: Model, t: float) -> None:
    with m.at(scale=1 + 0.05 * wave(t)):
        m.ball(throb(ACID, t), ORIGIN, 0.27)
        for _ in m.around(7, 360 / 7 * t):
            m.ball(CHITIN, (0.22, 0, 0.1), (0.14, 0.11, 0.16))
            m.tube(BONE, [(0.3, 0, 0.1, 0.06), (0.42, 0.02, 0.1, 0.035), (0.5, 0.1, 0.1, 0.01)])


def watcher(m: Model, t: float) -> None:
    for index in (-1, 0, 1):
        sway = [
            index * (0.22 + 0.04 * i) + 0.03 * i * wave(t - i / 4 + index / 3) for i in range(5)
        ]
        m.tube(FLESH, [(0.24 * i - 0.12, sway[i], 0, 0.16 - 0.036 * i) for i in range(5)], True)
    m.ball(FLESH, (-0.3, 0, 0), (0.52, 0.5, 0.32))
    eyeball(m, (-0.4, 0, 0.12), 0.38, ACID, 1 + 0.4 * wave(t))
    for _ in m.mirrored():
        m.tube(
            BONE,
            [(-0.2, 0.38, 0.2, 0.08), (-0.55, 0.46, 0.2, 0.05), (-0.85, 0.34, 0.2, 0.01)],
            True,
        )


def serpent_head(m: Model, t: float) -> None:
    m.ball(FLESH, (0, 0, -0.1), (0.3, 0.25, 0.15))
    for _ in m.mirrored():
        m.tube(BONE, [(0.2, 0.25, 0, 0.1), (0.48, 0.46, 0, 0.06), (0.72, 0.5, 0, 0.01)], True)
        with m.at(0.2, 0.1, turn=-10 - 8 * wave(t)):
            m.tube(SCALES, [(0, 0.04, 0, 0.25), (-0.4, 0.08, 0, 0.16), (-0.8, 0.04, 0, 0.07)], True)
            for x in (-0.78, -0.62, -0.46):
                m.tube(BONE, [(x, 0, 0.03, 0.045), (x - 0.03, -0.17, 0.03, 0.008)])
    m.ball(SCALES, (0.24, 0, 0.05), (0.38, 0.36, 0.3))
    eyeball(m, (0.08, -0.1, 0.26), 0.14, AMBER)


def serpent_body(m: Model, t: float) -> None:
    for _ in m.mirrored():
        m.tube(BONE, [(0, 0.3, 0, 0.1), (0.16 + 0.05 * wave(t), 0.52, 0, 0.01)])
    for x, radius in ((0.2, 0.31), (0.04, 0.37), (-0.14, 0.38)):
        m.ball(SCALES, (x, 0, 0), (0.3, radius, radius))
    m.ball(throb(AMBER, t), (-0.1, 0, 0.33), 0.1)


def polyp(m: Model, t: float) -> None:
    for x in (-0.5, -0.25, 0.25, 0.5):
        m.tube(
            CHITIN,
            [(0, 0.2, 0, 0.14), (x * 0.7, 0.45, 0.1, 0.1), (x * 1.15, 0.55, 0.1, 0.04)],
            True,
        )
    with m.at(0, 0.4, turn=-10 + 5 * wave(t)):
        vase = [(-0.7, 0.24), (-0.55, 0.17), (-0.25, 0.33 + 0.03 * wave(t)), (0.1, 0.18)]
        m.lathe(replace(FLESH, colour=0xF07850), ORIGIN, vase, "y", True)
        m.ball(throb(ACID, t), (0, -0.74, 0), 0.16)
        for _ in m.around(7, 0, "y"):
            m.tube(BONE, [(0.2, -0.66, 0, 0.05), (0.3, -0.83, 0, 0.035), (0.2, -1, 0, 0.01)], True)
            m.ball(SOOT, (0.29, -0.25, 0), 0.05)
