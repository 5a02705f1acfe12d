"""The ground and its patches, the river and the foliage."""

from dataclasses import replace
from itertools import product

import numpy as np
from numpy.random import Generator

from look import FLAT, ORIGIN, PIXELS, STANDING, sprite, stills
from sculpt.cel import Cel
from sculpt.fields import PERIOD, Field, cells, field, mix, noise, plane, ramp, srgb, step
from sculpt.materials import Material, mottle
from sculpt.model import Model
from sculpt.sprite import Loop, Sprite
from walls import REPEAT, by_place, open_sides, shadow

_EARTH = 0x54483A
_STONE = Material(0x8C8272, mottle(0x5E564A, 4, 0.01), gloss=0.1, metal=0, wear=0.2)
_LEAVES = [
    Material(colour, gloss=0.45, metal=0, wear=0.2, sheen=0.08)
    for colour in (0x24581C, 0x2F7020, 0x3E8826, 0x549C2C, 0x78B438)
]
_LYING = replace(STANDING, rim=0)
_RIVER_STEPS = 8


def _embossed(colour: Field, height: Field) -> Field:
    down, right = np.gradient(height * PIXELS)
    return field(colour * (1 + np.clip(0.8 * right + 0.55 * down, -0.5, 0.5))[..., None])


def _somewhere(rng: Generator, width: float, height: float) -> Field:
    return field(plane(width, height, PIXELS) + rng.uniform(0, PERIOD, 3))


def ground(rng: Generator) -> Sprite:
    def tile(index: int) -> Cel:
        # Any two tiles may meet, so only the finest grain reaches their edges.
        points, inside = _somewhere(rng, 1, 1), step(0.5, 0.2, np.abs(plane(1, 1, PIXELS)).max(2))
        tone = 1 + 0.03 * noise(points, 9, 2, 0.8) + 0.02 * inside * noise(points, 3)
        cel = Cel.of(_embossed(srgb(_EARTH) * tone[..., None], 0.004 * noise(points, 6, 2)))
        if index % 4 == 0:
            m, size = Model(), rng.uniform(0.04, 0.08)
            m.rock(replace(_STONE, colour=0x665C4C), ORIGIN, (size * 1.3, size, size), rng)
            cel.draw(_LYING.shoot(m), *rng.uniform(-9, 7, 2))
        return cel

    return sprite(stills(map(tile, range(24))))


def _patch(rng: Generator, kind: str, width: float) -> Cel:
    height = width * rng.uniform(0.7, 0.9)
    points, centred = _somewhere(rng, width, height), plane(width, height, PIXELS)
    radius = 2 * np.hypot(centred[..., 0] / width, centred[..., 1] / height)
    cover = step(0.95, 0.25, radius + 0.14 * noise(points, 0.8, 4, 0.6)) * step(1, 0.8, radius)
    plain = np.ones_like(points)
    if kind == "sand":
        ripples = np.sin(points @ field((11, 7, 0)) + 1.8 * noise(points, 0.6, 2))
        return Cel.of(_embossed(plain * srgb(0x7C684A), 0.016 * ripples), 0.5 * cover)
    if kind == "cracks":
        wall, tone = cells(points + 0.04 * noise(points, 3)[..., None], (1.7, 1.7, 1))
        clay = mix(
            srgb(0x625340) * (0.92 + 0.16 * tone)[..., None], srgb(0x30281F), step(0.07, 0, wall)
        )
        return Cel.of(_embossed(clay, 0.015 * step(0, 0.2, wall)), 0.8 * cover)
    if kind == "stain":
        return Cel.of(plain * srgb(0x2C2620), 0.28 * cover)
    m, is_moss = Model(), kind == "moss"
    for x, y in rng.normal(0, 0.15, (22, 2)) * (width, height):
        size = 0.04 + 0.1 * rng.random() ** 3
        with m.at(x, y):
            if not is_moss:
                m.rock(replace(_STONE, colour=0x746A5A), ORIGIN, (size * 1.3, size, size), rng)
                continue
            for _ in m.around(5, rng.uniform(0, 72)):
                m.tube(Material(0x666638, gloss=0), [(0, 0, 0, 0.025), (size + 0.06, 0, 0.1, 0.01)])
    under = Cel.of(plain * srgb(0x4C4E2E if is_moss else 0x605646), 0.6 * cover)
    return under.draw(_LYING.shoot(m))


def patch(rng: Generator) -> Sprite:
    kinds = product(("sand", "cracks", "stain", "gravel", "moss"), (4, 6))
    return sprite(stills(_patch(rng, kind, width) for kind, width in kinds))


def _water(t: float) -> Cel:
    """A square that joins itself, at a moment of a loop."""
    points = plane(REPEAT, REPEAT, PIXELS) * (PERIOD / REPEAT)
    phase = 2 * np.pi * (t + 0.1 * noise(points + 2, 1))

    def swell(rate: tuple[int, int, int]) -> Field:
        return field(noise(points, rate) * np.cos(phase) + noise(points + 3, rate) * np.sin(phase))

    waves = swell((1, 2, 1)) + 0.3 * swell((3, 4, 1))
    deep = ramp(waves, {-2.5: 0x12506E, 0: 0x1A6C8C, 2.5: 0x2A8CA4})
    bright = mix(deep, srgb(0x6CC4D0), 0.36 * step(0.4, 0, np.abs(waves - 0.5)))
    return Cel.of(mix(bright, srgb(0xE0F8F8), 0.7 * step(2, 2.9, waves)))


def _bank(rng: Generator, joins: int) -> Cel:
    m = Model()
    for _ in open_sides(m, joins):
        m.box(Material(0x4A4032, gloss=0, metal=0), (0, -0.6, 0.05), (2, 0.42, 0.1))
        for x in (-0.38, -0.13, 0.13, 0.38):
            size = rng.uniform(0.1, 0.17)
            m.rock(_STONE, (x, rng.uniform(-0.42, -0.34), 0.1), (0.17, size, size), rng)
    if not m.parts:
        return Cel(np.zeros((2, 2, 4), np.float32), (1, 1))
    return replace(_LYING, size=(1, 1)).shoot(m)


def river(rng: Generator) -> Sprite:
    steps = [by_place(_water(index / _RIVER_STEPS)) for index in range(_RIVER_STEPS)]
    fill, banks = list(zip(*steps, strict=True)), [_bank(rng, joins) for joins in range(16)]

    def alone(cel: Cel) -> Cel:
        """Fades a tile into its own far sides, so that it joins itself."""
        pixels, edge = cel.pixels, step(0.2, 0.5, np.abs(plane(1, 1, PIXELS)))
        for axis in (0, 1):
            pixels = mix(pixels, np.roll(pixels, PIXELS // 2, axis), edge[..., 1 - axis])
        return Cel(pixels, cel.anchor)

    whole = [[alone(cel).draw(bank) for cel in fill[0][::2]] for bank in banks]
    return sprite(Loop("idle", whole, 300), Loop("fill", fill, 150), stills(banks, "edge"))


def _bush(rng: Generator) -> Cel:
    m = Model()
    m.box(Material(0x143812, gloss=0, metal=0), (0, 0, -0.1), (1.1, 1.1, 0.1))
    vigour = rng.uniform(-1.4, 0.8)
    for x, y in [*product((-0.36, 0.36), repeat=2), (0, 0)]:
        rise = rng.uniform(0, 0.25)
        with m.at(rng.normal(x, 0.09), rng.normal(y, 0.09), rise):
            for tier, (count, length) in enumerate(((8, 0.27), (6, 0.19), (4, 0.11))):
                for _ in m.around(count, rng.uniform(0, 90)):
                    shade = np.clip(round(tier + 4 * rise + vigour + rng.normal(0, 0.5)), 0, 4)
                    with m.at(
                        z=0.09 * tier, turn=rng.normal(0, 12), roll=rng.normal(0, 25), yaw=12
                    ):
                        m.ball(_LEAVES[shade], (length, 0, 0), (length * 0.8, length * 0.4, 0.035))
    return replace(FLAT, rim=0.3).shoot(m)


def grass(rng: Generator) -> Sprite:
    return sprite(stills(_bush(rng) for _ in range(12)), stills([shadow(1.3)], "shadow"))
