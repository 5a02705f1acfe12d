"""Finds where rays along z meet each kind of solid. A miss has the depth `FAR`."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import product

import numpy as np
from scipy.spatial import ConvexHull

from .fields import Field, field, unit

FAR = -1e4
_CUBE = field(list(product((-1, 1), repeat=3)))

# The depth, the normal, and how much the place is an edge.
Hit = tuple[Field, Field, Field | float]


@dataclass(frozen=True)
class Solid:
    # Points whose bounds hold it.
    extent: Field
    # Takes a row of x and a column of y.
    trace: Callable[[Field, Field], Hit]


def moved(matrix: Field, points: Field) -> Field:
    return field(points @ matrix[:3, :3].T + matrix[:3, 3])


def _rays(inverse: Field, x: Field, y: Field) -> list[Field]:
    return [row[0] * x + (row[1] * y + row[3]) for row in inverse[:3]]


def ball(matrix: Field) -> Solid:
    """The unit sphere, transformed."""
    inverse = field(np.linalg.inv(matrix))
    way = inverse[:3, 2]

    def trace(x: Field, y: Field) -> Hit:
        start = np.stack(_rays(inverse, x, y), axis=-1)
        a, b = way @ way, start @ way
        room = b * b - a * (np.einsum("...i,...i", start, start) - 1)
        z = (np.sqrt(np.maximum(room, 0)) - b) / a
        return np.where(room > 0, z, FAR), (start + z[..., None] * way) @ inverse[:3, :3], 0

    reach = np.linalg.norm(matrix[:3, :3], axis=1)
    return Solid(matrix[:3, 3] + _CUBE * reach, trace)


def band(matrix: Field, ends: Field, normals: Field) -> Solid:
    """A line between two (x, radius) pairs, turned about x, with a normal for each end."""
    inverse = field(np.linalg.inv(matrix))
    (x0, r0), (x1, r1) = ends.tolist()
    dx, dy, dz = inverse[:3, 2].tolist()
    is_flat = abs(x1 - x0) < 0.02 * abs(r1 - r0)

    def trace(x: Field, y: Field) -> Hit:
        ox, oy, oz = (it.astype(np.float64) for it in _rays(inverse, x, y))
        if is_flat:
            z = (x0 - ox) / (dx or 1e-9)
            share = (np.hypot(oy + z * dy, oz + z * dz) - r0) / (r1 - r0)
            z = np.where((share >= 0) & (share <= 1), z, FAR)
        else:
            slope = (r1 - r0) / (x1 - x0)
            radius = r0 + slope * (ox - x0)
            a = dy * dy + dz * dz - (slope * dx) ** 2 or 1e-9
            b = oy * dy + oz * dz - radius * slope * dx
            room = b * b - a * (oy * oy + oz * oz - radius * radius)
            root, z = np.sqrt(np.maximum(room, 0)), np.full_like(ox, FAR)
            for depth in ((root - b) / a, (-root - b) / a):
                is_on = (room > 0) & (np.abs((ox + depth * dx - x0) / (x1 - x0) - 0.5) <= 0.5)
                z = np.where(is_on, np.maximum(z, depth), z)
            share = (ox + z * dx - x0) / (x1 - x0)
        along, out = (a + (b - a) * np.clip(share, 0, 1) for a, b in normals.T)
        py, pz = oy + z * dy, oz + z * dz
        out = out / (np.hypot(py, pz) + 1e-9)
        normal = field(np.stack([along, py * out, pz * out], axis=-1)) @ inverse[:3, :3]
        return field(z), np.where(normal[..., 2:] < 0, -normal, normal), 0

    corners = [(x, r * a, r * b) for x, r in ends for a, b in product((-1, 1), repeat=2)]
    return Solid(moved(matrix, field(corners)), trace)


def hull(points: Field, bevel: float) -> Solid:
    """The convex hull of points, lit as if its edges were rounded over `bevel`."""
    planes = field(np.unique(ConvexHull(points).equations.round(4), axis=0))
    planes[np.abs(planes[:, 2]) < 1e-3, 2] = -1e-3
    is_front = planes[:, 2] > 0

    def trace(x: Field, y: Field) -> Hit:
        a, b, c, d = planes.T[..., None, None]
        flat = a * x + (b * y + d)
        depths = flat / -c
        z = depths[is_front].min(axis=0)
        weights = np.maximum(1 + np.minimum(flat + c * z, 0) / bevel, 0) ** 2
        normal = np.tensordot(weights, planes[:, :3], (0, 0))
        edge = np.clip(weights.sum(axis=0) - 1, 0, 1)
        return np.where(z > depths[~is_front].max(axis=0), z, FAR), normal, edge

    return Solid(points, trace)


def limb(start: Field, end: Field) -> Solid:
    """A sphere swept between two (x, y, z, radius) rows."""
    way = end - start
    axis = unit(way[:3])
    across = max(float(way[:2] @ way[:2]), 1e-9)

    def trace(x: Field, y: Field) -> Hit:
        share = np.clip(((x - start[0]) * way[0] + (y - start[1]) * way[1]) / across, 0, 1)
        cx, cy, cz, radius = (start[i] + share * way[i] for i in range(4))
        room = radius**2 - (x - cx) ** 2 - (y - cy) ** 2
        rise = np.sqrt(np.maximum(room, 0))
        normal = np.stack([x - cx, y - cy, rise], axis=-1)
        normal -= axis * (normal @ axis * ((share > 0) & (share < 1)))[..., None]
        return np.where(room > 0, cz + rise, FAR), normal, 0

    return Solid(np.vstack([it[:3] + _CUBE * it[3] for it in (start, end)]), trace)
