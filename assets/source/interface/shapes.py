"""Flat shapes, in pixels with y down. They combine with `|`, `&` and `-`."""

from typing import TypeAlias

import numpy as np
import shapely
from scipy import interpolate
from shapely import affinity
from shapely.geometry.base import BaseGeometry

Shape: TypeAlias = BaseGeometry


def polygon(*xy: float) -> Shape:
    return shapely.Polygon(np.reshape(xy, (-1, 2))).buffer(0)


def disc(x: float, y: float, radius: float) -> Shape:
    return shapely.Point(x, y).buffer(radius, quad_segs=12)


def oval(x: float, y: float, across: float, down: float) -> Shape:
    return affinity.scale(disc(x, y, 1), across, down)


def ring(radius: float, width: float, x: float = 0, y: float = 0) -> Shape:
    return disc(x, y, radius) - disc(x, y, radius - width)


def box(left: float, top: float, right: float, bottom: float, rounding: float = 0) -> Shape:
    core = shapely.box(left + rounding, top + rounding, right - rounding, bottom - rounding)
    return core.buffer(rounding, quad_segs=12)


def line(width: float, *xy: float) -> Shape:
    return shapely.LineString(np.reshape(xy, (-1, 2))).buffer(width / 2, quad_segs=6)


def curve(*xy: float) -> list[float]:
    """The coordinates of a smooth path through some points, for `polygon` or `line`."""
    knots = np.reshape(xy, (-1, 2))
    spline = interpolate.CubicSpline(np.linspace(0, 1, len(knots)), knots)
    return [float(it) for it in spline(np.linspace(0, 1, 10 * len(knots))).ravel()]


def polar(radius: float, bearing: float) -> tuple[float, float]:
    """The point at a bearing in degrees, clockwise from straight up."""
    return radius * np.sin(np.radians(bearing)), -radius * np.cos(np.radians(bearing))


def sector(start: float, end: float) -> Shape:
    """All that lies between two bearings."""
    return polygon(0, 0, *(it for at in np.linspace(start, end, 9) for it in polar(200, at)))


def star(points: int, outer: float, inner: float) -> Shape:
    corners = (polar((outer, inner)[at % 2], at * 180 / points) for at in range(2 * points))
    return polygon(*(it for corner in corners for it in corner))


def arrow(tail: float, tip: float, shaft: float, head: float) -> Shape:
    """Points up from y = `tail` to y = `tip`. `shaft` and `head` are half widths."""
    neck = tip + head * 1.1
    return mirrored(polygon(0, tip, head, neck, shaft, neck, shaft, tail, 0, tail))


def union(*shapes: Shape) -> Shape:
    """Joins shapes, and closes the hairline cracks that rounding leaves between them."""
    return shapely.union_all([it.buffer(0.01, join_style="mitre") for it in shapes])


def moved(shape: Shape, x: float, y: float) -> Shape:
    return affinity.translate(shape, x, y)


def turned(shape: Shape, degrees: float) -> Shape:
    return affinity.rotate(shape, degrees, origin=(0, 0))


def scaled(shape: Shape, across: float, down: float | None = None) -> Shape:
    return affinity.scale(shape, across, across if down is None else down, origin=(0, 0))


def mirrored(shape: Shape) -> Shape:
    return union(shape, scaled(shape, -1, 1))


def around(shape: Shape, count: int, start: float = 0) -> Shape:
    return union(*(turned(shape, start + at * 360 / count) for at in range(count)))


def inset(shape: Shape, distance: float) -> Shape:
    return shape.buffer(-distance, join_style="mitre")
