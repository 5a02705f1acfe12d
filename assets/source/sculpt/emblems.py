"""Raised signs for pick-ups. Each fits a circle of radius 1."""

from .materials import Material
from .model import Model, both_sides, polygon


def bolt(m: Model, paint: Material) -> None:
    for _ in m.around(2):
        m.plate(paint, [(0.4, -1), (-0.62, 0.2), (0.12, 0.2)], 0.2, 0.04)


def cross(m: Model, paint: Material) -> None:
    m.box(paint, (0, 0, 0.1), (1.7, 0.6, 0.2), 0.07)
    m.box(paint, (0, 0, 0.1), (0.6, 1.7, 0.2), 0.07)


def buckler(m: Model, paint: Material) -> None:
    rim = [(-0.9, 0, 0), (-0.68, 0.72, 0), (0.1, 0.7, 0), (0.6, 0.45, 0), (0.98, 0, 0)]
    with m.at(turn=90):
        m.hull(paint, both_sides([*rim, (-0.55, 0, 0.45), (0.35, 0, 0.42)]))


def bomb(m: Model, paint: Material, spark: Material) -> None:
    m.ball(paint, (-0.1, 0.18, 0), 0.68)
    m.tube(paint, [(0.1, -0.1, 0.1, 0.24), (0.3, -0.42, 0.1, 0.2)])
    with m.at(0.56, -0.68, 0.3):
        star(m, spark, 0.42)


def snowflake(m: Model, paint: Material) -> None:
    for _ in m.around(6, 30):
        m.rod(paint, (0, 0, 0.1), (0.92, 0, 0.1), 0.1)
        for _ in m.mirrored():
            m.rod(paint, (0.52, 0, 0.1), (0.74, 0.25, 0.1), 0.07)


def rounds(m: Model, paint: Material) -> None:
    profile = [(-0.85, 0.01), (-0.55, 0.17), (-0.25, 0.22), (0.55, 0.22), (0.6, 0.26), (0.72, 0.26)]
    for x in (-0.56, 0, 0.56):
        m.lathe(paint, (x, 0, 0), profile, "y")


def star(m: Model, paint: Material, radius: float = 1) -> None:
    left, right = (polygon(1, radius * 0.4, turn)[0] for turn in (-36, 36))
    for _ in m.around(5, -90):
        m.hull(
            paint, [(radius, 0, 0), (*left, 0), (*right, 0), (0, 0, 0), (0, 0, radius * 0.4)], 0.01
        )
