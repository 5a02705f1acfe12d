"""The tanks. Each is built facing east, with its treads at a moment from 0 to 1."""

from collections.abc import Callable

import numpy as np

from look import ORIGIN, STANDING, sprite
from sculpt import emblems
from sculpt.materials import (
    GOLD,
    HAZARD,
    SOOT,
    STEEL,
    TEAM,
    Material,
    lamp,
    mottle,
    panels,
    stripes,
)
from sculpt.model import Model, Point, both_sides, polygon
from sculpt.sprite import Loop, Sprite

Builder = Callable[[Model, float], None]

_LINK = Material(0x5E5C58, gloss=0.35, metal=0.3, wear=0.3)
_VENT = Material(0x60646C, stripes(0x0C0C10, (6, 0, 0), 0.02))
_IVORY = Material(0xF4F0E4, wear=0.3)
_CANVAS = Material(0x8A7446, mottle(0x5C4A2C, 3, 0.02), gloss=0.1, metal=0)
_BARREL = Material(0xB4B8BC, gloss=0.8, metal=0.45, wear=0.2)
_PITCH = 0.3


def _track(m: Model, t: float, back: float, front: float, y: float, width: float) -> None:
    middle, half = (back + front) / 2, (front - back) / 2
    m.box(SOOT, (middle, y, 0.12), (2 * half, width * 0.9, 0.24), 0.05)
    for x in np.arange(back + 0.04 + t * _PITCH, front - 0.03, _PITCH).tolist():
        z = 0.26 - 0.14 * (abs(x - middle) / half) ** 6
        m.box(_LINK, (x, y, z), (0.17, width, 0.1), 0.035)


def _gun(m: Model, start: Point, end: float, radius: float, paint: Material = _BARREL) -> None:
    """Pale, and edged with black, as it tells which way a tank faces."""
    radius += 0.025
    x, y, z = start
    m.box(SOOT, ((x + end) / 2, y, z - 0.08), (end - x, 2 * radius + 0.12, 0.04))
    with m.at(*start, scale=(end - x, radius, radius)):
        m.lathe(paint, ORIGIN, [(0, 1.5), (0.3, 1.45), (0.36, 1)])
        m.lathe(_BARREL, ORIGIN, [(0.3, 1), (0.84, 0.9)])
        m.lathe(_BARREL, ORIGIN, [(0.78, 0.9), (0.82, 1.45), (1, 1.35), (1, 0)])


def _hatch(m: Model, at: Point, radius: float, paint: Material) -> None:
    m.drum(SOOT, at, radius * 1.2, 0.06)
    m.ball(paint, at, (radius, radius, 0.12))


def _deck(m: Model, back: float, front: float, y: float, z: float, light: int) -> None:
    """The engine's vent, and on each side an exhaust and a headlamp."""
    m.box(_VENT, (back + 0.3, 0, z), (0.4, y * 1.5, 0.08))
    for _ in m.mirrored():
        m.drum(STEEL, (back - 0.02, y * 0.8, z - 0.15), 0.09, 0.3, "x")
        m.ball(lamp(light), (front, y, z - 0.06), 0.09)


def _badge(m: Model, at: Point, radius: float) -> None:
    """The star that marks a player's tank, whatever its colour."""
    with m.at(*at, turn=90):
        emblems.star(m, _IVORY, radius)


def fast(m: Model, t: float) -> None:
    for _ in m.mirrored():
        _track(m, t, -1.42, -0.3, 1.08, 0.56)
        _track(m, t, 0.28, 1.25, 0.95, 0.48)
        m.rod(STEEL, (0.7, 0.2, 0.25), (0.7, 0.8, 0.25), 0.1)
        m.plate(TEAM, [(-1.4, 0.6), (-1.3, 1.12), (-0.85, 1.08), (-0.1, 0.5)], 0.48, 0.1)
    m.plate(TEAM, both_sides([(-1.3, 0.55), (-0.6, 0.78), (1.12, 0.3)]), 0.58, 0.2)
    _deck(m, -1.25, 0.85, 0.3, 0.58, 0xFFF0C0)
    _gun(m, (0.2, 0, 0.75), 1.5, 0.085)
    m.plate(SOOT, both_sides([(-0.7, 0.3), (-0.4, 0.54), (0.58, 0.22)]), 0.62)
    m.plate(TEAM, both_sides([(-0.65, 0.27), (-0.38, 0.49), (0.52, 0.18)]), 0.92, 0.14)
    _badge(m, (-0.18, 0, 0.92), 0.3)


def heavy(m: Model, t: float) -> None:
    for _ in m.mirrored():
        _track(m, t, -1.44, 1.3, 1.1, 0.68)
        for x in (-0.58, 0, 0.58):
            m.box(TEAM, (x, 1.04, 0.4), (0.54, 0.52, 0.2), 0.08)
    m.plate(TEAM, both_sides([(-1.32, 0.78), (0.85, 0.8), (1.1, 0.58)]), 0.58, 0.16)
    _deck(m, -1.34, 0.85, 0.55, 0.58, 0xFFF0C0)
    _gun(m, (0.25, 0, 0.85), 1.5, 0.16)
    m.box(SOOT, (-0.25, 0, 0.55), (1.5, 1.48, 0.14), 0.26)
    m.box(TEAM, (-0.25, 0, 0.8), (1.36, 1.34, 0.5), 0.24)
    _badge(m, (-0.25, 0, 1.05), 0.42)


def rapid(m: Model, t: float) -> None:
    for _ in m.mirrored():
        _track(m, t, -1.35, 1.2, 1.08, 0.52)
    m.plate(TEAM, both_sides([(-1.35, 0.55), (-0.7, 1.05), (0.3, 1.05), (1.05, 0.55)]), 0.52, 0.18)
    _deck(m, -1.38, 0.72, 0.55, 0.52, 0xFFF0C0)
    m.drum(SOOT, (-0.12, 0, 0.52), 0.74, 0.1)
    for _ in m.mirrored():
        _gun(m, (0.1, 0.27, 0.72), 1.5, 0.085)
        m.drum(GOLD, (-0.15, 0.74, 0.62), 0.17, 0.6, "x")
    m.ball(TEAM, (-0.12, 0, 0.58), (0.67, 0.67, 0.42))
    _badge(m, (-0.12, 0, 0.97), 0.34)


def enemy_11(m: Model, t: float) -> None:
    paint = Material(0xB0B8B8, mottle(0x788484, 1.6, softness=0.15))
    for _ in m.mirrored():
        _track(m, t, -1.35, 1.3, 1.05, 0.6)
    m.box(paint, (-0.05, 0, 0.3), (2.15, 1.6, 0.46), 0.18)
    _deck(m, -1.15, 0.92, 0.52, 0.53, 0xFF3820)
    _gun(m, (0.35, 0, 0.72), 1.5, 0.09)
    m.drum(SOOT, (0.1, 0, 0.52), 0.6, 0.08)
    m.lathe(paint, (0.1, 0, 0.5), [(0, 0.54), (0.38, 0.42), (0.42, 0)], "z")
    _hatch(m, (0.02, 0, 0.92), 0.2, Material(0xD83020))


def enemy_12(m: Model, t: float) -> None:
    paint = Material(0xE6BC72, mottle(0xB07C3C, 1.6, softness=0.15))
    for _ in m.mirrored():
        _track(m, t, -1.42, 0.2, 1.06, 0.62)
        m.drum(Material(0x303034, gloss=0.3), (0.92, 0.92, 0.1), 0.38, 0.42, "y")
        m.box(paint, (0.82, 0.8, 0.45), (0.45, 0.42, 0.12), 0.05)
    m.plate(paint, both_sides([(-1.3, 0.82), (0.1, 0.82), (1.32, 0.45)]), 0.58, 0.16)
    _deck(m, 0.3, 1.18, 0.32, 0.58, 0xFF3820)
    m.box(SOOT, (-0.6, 0, 0.56), (1.05, 1.2, 0.08))
    m.drum(_CANVAS, (-1.2, 0, 0.62), 0.17, 1.2, "y")
    _gun(m, (-0.3, 0, 0.82), 1.5, 0.085)
    with m.at(-0.45):
        m.plate(paint, polygon(5, 0.55), 0.98, 0.14)
    _hatch(m, (-0.48, 0, 0.98), 0.17, Material(0xD83020))


def enemy_13(m: Model, t: float) -> None:
    paint = Material(0xB4D43C, mottle(0x62882A, 1.6, softness=0.15))
    for _ in m.mirrored():
        _track(m, t, -1.4, 0.95, 1.05, 0.56)
        fin = [(-1.45, 1.42, 0.3), (-1.2, 0.6, 0.3), (0.3, 0.8, 0.3), (-0.95, 0.9, 0.62)]
        m.hull(paint, fin)
    skirt = [(-1.25, 0.85, 0.25), (0.2, 0.95, 0.25), (1.25, 0.12, 0.25)]
    m.hull(paint, both_sides([*skirt, (-1, 0.42, 0.85), (-0.1, 0.4, 0.85)]), 0.05)
    _deck(m, -1.05, 0.28, 0.4, 0.85, 0xFF3820)
    _gun(m, (0, 0, 0.72), 1.5, 0.12)
    _hatch(m, (-0.28, 0, 0.86), 0.19, Material(0xD83020))


def enemy_21(m: Model, t: float) -> None:
    paint, trim = Material(0x5E6A78, panels(0.6)), Material(0xFF7C18, wear=0.7)
    for _ in m.mirrored():
        _track(m, t, -1.92, 1.75, 1.45, 0.85)
        for x in (-0.95, -0.15, 0.65):
            m.box(trim, (x, 1.62, 0.4), (0.74, 0.6, 0.24), 0.1)
    m.plate(paint, both_sides([(-1.75, 1.15), (1, 1.2), (1.6, 0.75)]), 0.62, 0.22)
    _deck(m, -1.75, 1.2, 0.78, 0.62, 0xFF3820)
    _gun(m, (0.3, 0, 0.95), 2, 0.17, trim)
    outline = [(-1.15, 0.6), (-0.6, 0.92), (0.2, 0.88), (0.8, 0.35)]
    m.plate(SOOT, both_sides([(x * 1.06, y * 1.08) for x, y in outline]), 0.66)
    m.plate(paint, both_sides(outline), 1.15, 0.22)
    m.box(trim, (-0.72, 0, 1.15), (0.26, 0.9, 0.06))
    _hatch(m, (-0.15, 0.3, 1.15), 0.22, trim)
    m.box(lamp(0xFF3820), (0.1, -0.35, 1.15), (0.14, 0.3, 0.08), 0.03)


def enemy_22(m: Model, t: float) -> None:
    paint = Material(0x9860D8, panels(0.6), gloss=0.6)
    for _ in m.mirrored():
        _track(m, t, -1.92, -0.15, 1.5, 0.8)
        _track(m, t, 0.15, 1.8, 1.5, 0.8)
    m.plate(paint, both_sides([(-1.8, 0.8), (-1, 1.2), (0.9, 1.2), (1.5, 0.7)]), 0.6, 0.22)
    _deck(m, -1.8, 1.1, 0.72, 0.6, 0xFF3820)
    m.drum(SOOT, (-0.15, 0, 0.6), 0.95, 0.08)
    for _ in m.mirrored():
        _gun(m, (0.3, 0.32, 0.9), 2, 0.12)
        m.box(_IVORY, (-0.45, 1.22, 0.8), (1.15, 0.72, 0.45), 0.09)
        m.box(paint, (-0.6, 1.22, 1.02), (0.3, 0.6, 0.06))
        for y in (1.06, 1.38):
            m.lathe(Material(0xE83020), (0, y, 0.85), [(0.1, 0.14), (0.3, 0.12), (0.52, 0.01)])
    with m.at(-0.15):
        m.plate(paint, polygon(6, 0.92, 30), 1.15, 0.24)
    _hatch(m, (-0.15, 0, 1.15), 0.27, lamp(0xFF3820, 0.8))


def enemy_23(m: Model, t: float) -> None:
    paint, trim = Material(0x484A54, panels(0.6), wear=0.9), Material(0xD01C20, gloss=0.7)
    for _ in m.mirrored():
        _track(m, t, -1.92, 1.2, 1.45, 0.92)
        m.plate(HAZARD, [(1.05, 1.95), (1.45, 1.95), (1.8, 0), (1.3, 0)], 0.5, 0.1)
        m.plate(trim, [(-1.5, 1), (-1.2, 1.6), (0.2, 1.6), (0.7, 1)], 0.55, 0.14)
        for y in (0.65, 1.2, 1.75):
            m.lathe(STEEL, (1.68 - y * 0.18, y, 0.2), [(0, 0.16), (0.45, 0.01)])
    m.box(paint, (-0.25, 0, 0.35), (3.1, 2.2, 0.6), 0.22)
    _deck(m, -1.82, 1.05, 0.85, 0.65, 0xFF3820)
    _gun(m, (0.3, 0, 1), 2, 0.16)
    for _ in m.mirrored():
        _gun(m, (0.2, 0.48, 0.92), 1.6, 0.1)
    with m.at(-0.25):
        m.plate(trim, polygon(8, 1.02, 22.5), 1.2, 0.26)
        m.plate(paint, polygon(8, 0.52, 22.5), 1.34, 0.08)
        _hatch(m, (0, 0, 1.34), 0.22, lamp(0xFFA020))


TANKS: tuple[Builder, ...] = (
    fast,
    heavy,
    rapid,
    enemy_11,
    enemy_12,
    enemy_13,
    enemy_21,
    enemy_22,
    enemy_23,
)


def tank(build: Builder, _: np.random.Generator) -> Sprite:
    views = []
    for turn in (-90, 0, 90, 180):
        models = [Model() for _ in range(3)]
        for index, model in enumerate(models):
            with model.at(turn=turn):
                build(model, index / 3)
        views.append([STANDING.shoot(model) for model in models])
    return sprite(Loop("idle", [view[:1] for view in views]), Loop("move", views, 50))
