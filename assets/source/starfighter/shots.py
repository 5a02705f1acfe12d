"""Shots, the engine's flame and the shield. Most are painted as light."""

from collections.abc import Callable

import numpy as np

from look import SMALL, WHITE, wave
from sculpt.cel import Cel
from sculpt.fields import Field, field, linear, noise, plane, ramp, step
from sculpt.materials import STEEL, Material, lamp
from sculpt.model import Model

PIXELS = SMALL.pixels_per_cell


def _grid(width: float, height: float) -> tuple[Field, Field]:
    points = plane(width, height, PIXELS)
    return points[..., 0], points[..., 1]


def _shine(colour: int, distance: Field) -> Cel:
    """Light that is white where `distance` is 0, coloured near 1, and gone by 2."""
    body = step(1.15, 0.6, distance) * 3.5 + 0.55 * step(2, 0.6, distance)
    return Cel.light(
        linear(colour) ** 0.8 * body[..., None] + 3 * step(0.7, 0, distance)[..., None]
    )


def _drop(x: Field, y: Field, head: float, tail: float, radius: float) -> Field:
    """A distance for a teardrop that is widest at x = 0."""
    along = np.where(x > 0, x / head, -x / tail)
    return field(np.hypot(along, y / (radius * (1 - 0.6 * step(0, -tail, x)))))


def flame(t: float, length: float = 1, colour: int = 0x3090FF) -> Cel:
    x, y = _grid(4 * length, 0.8)
    reach = length * (0.8 + 0.12 * wave(t))
    diamonds = 1 + 0.07 * np.sin(x * 24 + t * 2 * np.pi)
    return _shine(colour, _drop(x + 0.08, y, 0.1, reach, 0.14) * diamonds).trimmed()


def shield(t: float) -> Cel:
    x, y = _grid(2.8, 2.2)
    radius = np.hypot(x / 1.25, y / 0.95)
    bulge = 9 / (1 + np.sqrt(np.maximum(1 - radius**2, 0)) * 0.8)
    ways = [np.cos(bulge * 2 * (x * np.cos(a) + y * np.sin(a))) for a in np.radians((0, 120, 240))]
    mesh = step(-0.5, -1.2, np.sum(ways, axis=0))
    sweep = 0.6 + 0.4 * np.cos(2 * np.arctan2(y, x) - t * 2 * np.pi)
    glow = step(1.01, 0.98, radius) * (0.08 + radius**5 * (0.25 + 0.8 * mesh * sweep))
    glow += 2.2 * sweep * np.exp(-(((radius - 0.985) / 0.025) ** 2))
    return Cel.light(field((0.3, 0.9, 1.4)) * glow[..., None]).trimmed()


def pulse(t: float) -> Cel:
    x, y = _grid(2, 0.7)
    return _shine(0x30C8FF, _drop(x - 0.24, y, 0.2, 0.72, 0.13 + 0.015 * wave(t))).trimmed()


def spread(t: float) -> Cel:
    x, y = _grid(1.2, 1.2)
    bent = x - 0.1 + 3.4 * y * y
    return _shine(0x40FF60, _drop(bent, y, 0.11, 0.22 + 0.04 * wave(t), 0.26)).trimmed()


def laser(t: float) -> Cel:
    x, y = _grid(3, 0.6)
    width = 0.1 + 0.012 * np.sin(x * 14 + t * 2 * np.pi)
    return _shine(0x6078FF, field(np.hypot((x / 1.2) ** 4, y / width))).trimmed()


def _missile(t: float, paint: Material, fire: int, radius: float) -> Cel:
    m = Model()
    m.lathe(paint, (0, 0, 0), [(-0.2, radius * 0.7), (-0.14, radius), (0.22, radius)])
    m.lathe(STEEL, (0, 0, 0), [(0.22, radius), (0.34, radius * 0.65), (0.43, 0.005)])
    for _ in m.mirrored():
        m.plate(paint, [(0.04, 0.03), (-0.18, 0.03), (-0.24, radius * 2.1)], 0.03, 0.01)
    x, y = _grid(1.8, 0.7)
    jet = _shine(fire, _drop(x + 0.25, y, 0.08, 0.24 + 0.06 * wave(t), radius))
    return jet.draw(SMALL.shoot(m)).trimmed()


def _hostile(colour: int, distance: Field, radius: float) -> Cel:
    """A white heart and a hot colour show against the dark, and a dark rim against the light."""
    shown = ramp(distance, {0.3: 0xFFFFFF, 0.62: colour, 0.82: colour, 0.97: 0x28000E})
    soft = 1 / (radius * PIXELS)
    halo = Cel.of(ramp(distance, {0: colour}), 0.4 * step(1.8, 0.9, distance))
    return halo.draw(Cel.of(shown, step(1.08 + soft, 1.08 - soft, distance))).trimmed()


def _round(colour: int, radius: float) -> Callable[[float], Cel]:
    def paint(t: float) -> Cel:
        x, y = _grid(1, 1)
        return _hostile(colour, (np.hypot(x, y) / radius) ** (1 + 0.3 * wave(t)), radius)

    return paint


def needle(t: float) -> Cel:
    x, y = _grid(1.6, 0.6)
    distance = np.abs(x / 0.38) ** 1.5 + np.abs(y / 0.11) ** 1.5
    return _hostile(0xFF2838, distance ** (0.66 + 0.15 * wave(t)), 0.12)


def star(t: float) -> Cel:
    x, y = _grid(1.2, 1.2)
    points = 1 + 0.24 * np.cos(4 * np.arctan2(y, x) - t * 2 * np.pi)
    return _hostile(0xD048FF, np.hypot(x, y) / (0.24 * points), 0.2)


def plasma(t: float) -> Cel:
    points = plane(1.8, 1.8, PIXELS, 2 * t)
    radius = np.hypot(points[..., 0], points[..., 1]) / 0.42
    return _hostile(0xFF3C20, radius + 0.11 * noise(points, 4, 2) * step(1.1, 0.5, radius), 0.42)


SHOTS: dict[str, Callable[[float], Cel]] = {
    "shot_pulse": pulse,
    "shot_spread": spread,
    "shot_laser": laser,
    "shot_homing": lambda t: _missile(t, WHITE, 0x40E0FF, 0.07),
    "bullet_orb": _round(0xFF38A8, 0.195),
    "bullet_ember": _round(0xFF8410, 0.15),
    "bullet_needle": needle,
    "bullet_star": star,
    "bullet_plasma": plasma,
    "bullet_missile": lambda t: _missile(t, lamp(0xFF2838, 0.8), 0xFF7020, 0.095),
}
