"""The base, markers, pick-ups, and the effects that the game has to itself."""

from dataclasses import replace

import numpy as np
from numpy.random import Generator

from look import FLAT, ORIGIN, PIXELS, STANDING, sprite, stills
from sculpt import emblems
from sculpt.cel import Cel
from sculpt.fields import Field, field, linear, plane, step
from sculpt.materials import GOLD, IRON, SOOT, STEEL, TEAM, Material, lamp, mottle, stripes
from sculpt.model import Model, polygon
from sculpt.sprite import Loop, Sprite

PICKUPS = {
    "speed": 0xFFD820,
    "freeze": 0x70D8FF,
    "reload": 0xFF8820,
    "health": 0x40E850,
    "bomb": 0xFF3828,
    "shield": 0xB870FF,
}
_MARBLE = Material(0xE4DCC8, mottle(0xB0A690, 2, 0.003), metal=0)
_ENAMEL = Material(0x141C34, gloss=0.4, wear=0)


def _polar(side: float) -> tuple[Field, Field]:
    x, y, _ = np.moveaxis(plane(side, side, PIXELS), 2, 0)
    return np.hypot(x, y), np.arctan2(y, x)


def _twinkle(side: float, reach: float, colour: int, turn: float = 0) -> Cel:
    """A four-pointed star of light."""
    radius, angle = _polar(side)
    distance = (
        radius * (np.abs(np.cos(angle + turn)) ** 0.6 + np.abs(np.sin(angle + turn)) ** 0.6) ** 2
    )
    heat = 5 * step(1.2, 0, distance / reach) ** 1.5 + 0.7 * step(reach, 0, radius)
    return Cel.light(linear(colour) * heat[..., None])


def base(rng: Generator) -> Sprite:
    m = Model()
    m.box(TEAM, (0, 0, 0.15), (2, 2, 0.3), 0.12)
    m.drum(_MARBLE, (0, 0, 0.35), 0.9, 0.2)
    m.drum(_ENAMEL, (0, 0, 0.42), 0.76, 0.1)
    for _ in m.around(4, 45):
        m.ball(GOLD, (1.1, 0, 0.3), 0.11)
    with m.at(z=0.5):
        emblems.star(m, replace(GOLD, sheen=0.5), 0.88)
    whole = STANDING.shoot(m)
    glints = [
        replace(whole, pixels=whole.pixels.copy()).draw(_twinkle(1.5, reach, 0xFFF4D0), -4, -6)
        for reach in (0.25, 0.55, 0.35)
    ]

    ruin = Model()
    ruin.box(Material(0x4A4640), (0, 0, 0.05), (1.9, 1.9, 0.1), 0.05)
    ruin.drum(SOOT, (0, 0, 0.1), 0.6, 0.06)
    for _ in ruin.around(9):
        ruin.rock(_MARBLE, (rng.uniform(0.65, 0.9), 0, 0.12), (0.2, 0.28, 0.2), rng)
    with ruin.at(0.1, 0.1, 0.25, turn=25, roll=35):
        emblems.star(ruin, GOLD, 0.55)
    idle = Loop("idle", [[whole] * 9 + glints], 110)
    return sprite(idle, stills([STANDING.shoot(ruin, damage=0.85)], "wreck"))


def _pad(rim: Material, sign: Material, turn: float) -> Sprite:
    m = Model()
    m.box(rim, (0, 0, 0.02), (2.9, 2.9, 0.04), 0.35)
    m.box(Material(0x323236, gloss=0.2, wear=0), (0, 0, 0.04), (2.4, 2.4, 0.04), 0.25)
    with m.at(turn=turn):
        for _ in m.mirrored("x"):
            for y in (-0.75, -0.05):
                m.plate(
                    sign, [(0, y), (0.75, y + 0.5), (0.75, y + 0.85), (0, y + 0.35)], 0.08, 0.01
                )
    return sprite(stills([replace(FLAT, rim=0.3).shoot(m)]))


def spawn(_: Generator) -> Sprite:
    red = Material(0x902C22, gloss=0.1, wear=0)
    return _pad(replace(red, pattern=stripes(0x24201E, (1.4, 1.4, 0))), red, 180)


def start(_: Generator) -> Sprite:
    paint = replace(TEAM, colour=0x808080, wear=0)
    return _pad(paint, paint, 0)


def arrival(_: Generator) -> Sprite:
    radius, _angle = _polar(4.4)
    steps = []
    for index, reach in enumerate((0.5, 1, 1.5, 1.1, 1.6, 1.2, 1.8, 2, 1.3, 0.6)):
        ring = np.exp(-(((radius - 2 + 0.2 * index) / 0.08) ** 2)) * (0.4 + 0.25 * index)
        closing = Cel.light(linear(0xFFB060) * ring[..., None])
        steps.append(closing.draw(_twinkle(4.4, reach, 0xFFE0A0, index * 0.16)).trimmed())
    return sprite(Loop("idle", [steps], 80, "Once"))


def shell(_: Generator) -> Sprite:
    x, y, _z = np.moveaxis(plane(1, 2.6, PIXELS), 2, 0)
    distance = np.hypot(x / (0.27 - 0.12 * step(0, 1, y)), np.where(y < 0, y / 0.32, y / 1.15))
    trail = Cel.light(linear(0xFF9838) * (4 * step(1.1, 0, distance))[..., None])
    m = Model()
    profile = [(-0.28, 0.01), (-0.16, 0.11), (0, 0.15), (0.2, 0.14)]
    m.lathe(lamp(0xFFE8A0), ORIGIN, profile, "y", is_smooth=True)
    return sprite(stills([trail.draw(replace(FLAT, rim=0.4).shoot(m)).trimmed()]))


def shield(_: Generator) -> Sprite:
    radius, angle = _polar(4.8)

    def bubble(t: float) -> Cel:
        sweep = 0.55 + 0.45 * np.cos(3 * angle - t * 2 * np.pi)
        glow = step(2.17, 2.1, radius) * (0.05 + (radius / 2.15) ** 7 * (0.3 + 0.7 * sweep))
        glow += 2.4 * sweep * np.exp(-(((radius - 2.12) / 0.06) ** 2))
        return Cel.light(field((0.45, 0.9, 1.5)) * glow[..., None]).trimmed()

    return sprite(Loop("idle", [[bubble(index / 6) for index in range(6)]], 70))


def pickup(name: str, _: Generator) -> Sprite:
    def badge(t: float) -> Cel:
        m, colour = Model(), PICKUPS[name]
        m.plate(STEEL, polygon(8, 1.25, 22.5), 0.2, 0.08)
        m.plate(lamp(colour, 0.6 + 0.35 * np.sin(t * 2 * np.pi)), polygon(8, 1.13, 22.5), 0.22)
        m.plate(_ENAMEL, polygon(8, 1, 22.5), 0.24, 0.02)
        for _ in m.around(4, 45):
            m.box(IRON, (1.06, 0, 0.24), (0.22, 0.24, 0.08), 0.04)
        paint = Material(colour, gloss=0.9, wear=0, sheen=0.9)
        with m.at(z=0.25, scale=0.8):
            if name == "bomb":
                emblems.bomb(m, paint, lamp(0xFFF0A0))
            else:
                _EMBLEMS[name](m, paint)
        return STANDING.shoot(m)

    return sprite(Loop("idle", [[badge(index / 4) for index in range(4)]], 140))


_EMBLEMS = {
    "speed": emblems.bolt,
    "freeze": emblems.snowflake,
    "reload": emblems.rounds,
    "health": emblems.cross,
    "shield": emblems.buckler,
}
