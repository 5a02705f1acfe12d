"""A model: solids, placed through a stack of transforms. Angles are in degrees."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import pairwise, product
from typing import Literal

import numpy as np
from scipy.interpolate import CubicSpline, PchipInterpolator
from scipy.spatial.transform import Rotation

from . import solids
from .fields import Field, field, unit
from .materials import Material

Point = Sequence[float]
Axis = Literal["x", "y", "z"]
_AXES = {"x": [0, 1, 2], "y": [1, 0, 2], "z": [2, 1, 0]}


@dataclass(frozen=True)
class Part:
    solid: solids.Solid
    material: Material
    # From the picture's space to the one that its pattern is fixed in.
    inverse: Field


def _placing(at: Point, shape: Field) -> Field:
    matrix = np.eye(4, dtype=np.float32)
    matrix[:3, :3], matrix[:3, 3] = shape, at
    return matrix


def both_sides(half: Sequence[Point]) -> list[Point]:
    """Points, with their reflections in y."""
    return [*half, *((x, -y, *rest) for x, y, *rest in half)]


def polygon(sides: int, radius: float, turn: float = 0) -> list[Point]:
    angles = np.radians(turn + np.arange(sides) * 360 / sides)
    return [(radius * np.cos(angle), radius * np.sin(angle)) for angle in angles]


class Model:
    def __init__(self) -> None:
        self.parts: list[Part] = []
        self._matrix: Field = np.eye(4, dtype=np.float32)

    @contextmanager
    def at(
        self,
        x: float = 0,
        y: float = 0,
        z: float = 0,
        *,
        turn: float = 0,
        roll: float = 0,
        yaw: float = 0,
        scale: float | Point = 1,
    ) -> Iterator[None]:
        """Scales, rolls about x, yaws about y, turns clockwise about z, and then moves."""
        rotation = Rotation.from_euler("xyz", (roll, yaw, turn), degrees=True).as_matrix()
        outer = self._matrix
        self._matrix = outer @ _placing((x, y, z), rotation * field(scale))
        yield
        self._matrix = outer

    def mirrored(self, axis: Axis = "y") -> Iterator[int]:
        """Runs a loop's body on each side of the model."""
        for side in (1, -1):
            with self.at(scale=[side if it == axis else 1 for it in "xyz"]):
                yield side

    def around(self, count: int, start: float = 0, axis: Axis = "z") -> Iterator[int]:
        """Runs a loop's body at even angles about an axis."""
        for index in range(count):
            roll, yaw, turn = ((start + 360 * index / count) * (it == axis) for it in "xyz")
            with self.at(roll=roll, yaw=yaw, turn=turn):
                yield index

    def _add(self, material: Material, *added: solids.Solid) -> None:
        inverse = field(np.linalg.inv(self._matrix))
        self.parts += [Part(solid, material, inverse) for solid in added]

    def _scale(self) -> float:
        return float(abs(np.linalg.det(self._matrix)) ** (1 / 3))

    def ball(self, material: Material, at: Point, radii: float | Point) -> None:
        self._add(material, solids.ball(self._matrix @ _placing(at, np.eye(3) * field(radii))))

    def hull(self, material: Material, points: Sequence[Point], bevel: float = 0.03) -> None:
        placed = solids.moved(self._matrix, field(points))
        self._add(material, solids.hull(placed, bevel * self._scale()))

    def plate(
        self,
        material: Material,
        outline: Sequence[Point],
        top: float,
        chamfer: float = 0.05,
        bottom: float = 0,
    ) -> None:
        """A convex outline, raised from `bottom` to `top`, with a sloping rim."""
        outer = field(outline)
        middle = (outer.min(axis=0) + outer.max(axis=0)) / 2
        inner = middle + (outer - middle) * np.maximum(1 - 2 * chamfer / np.ptp(outer, axis=0), 0.1)
        layers = ((outer, bottom), (outer, max(top - chamfer, bottom)), (inner, top))
        self.hull(material, [(x, y, z) for ring, z in layers for x, y in ring])

    def box(self, material: Material, at: Point, size: Point, chamfer: float = 0) -> None:
        """A box about its middle, with the corners of its outline and its top edges cut."""
        (x, y, z), (w, h, d) = at, (side / 2 for side in size)
        corners = ((w, h - chamfer), (w - chamfer, h))
        outline = [
            (x + a * u, y + b * v) for a, b in product((-1, 1), repeat=2) for u, v in corners
        ]
        self.plate(material, outline, z + d, chamfer, z - d)

    def lathe(
        self,
        material: Material,
        at: Point,
        profile: Sequence[Point],
        axis: Axis = "x",
        is_smooth: bool = False,
    ) -> None:
        """Turns a line of (distance along the axis, radius) pairs about the axis."""
        matrix = self._matrix @ _placing(at, np.eye(3)[_AXES[axis]])
        line = field(profile)
        if is_smooth:
            along = np.linspace(line[0, 0], line[-1, 0], 4 * len(line))
            line = field(np.column_stack([along, PchipInterpolator(*line.T)(along)]))
        tangents = np.gradient(line, axis=0)
        for index in range(len(line) - 1):
            ends = line[index : index + 2]
            ways = tangents[index : index + 2] if is_smooth else [ends[1] - ends[0]] * 2
            self._add(material, solids.band(matrix, ends, unit(ways)[:, ::-1] * (-1, 1)))

    def drum(
        self, material: Material, at: Point, radius: float, length: float, axis: Axis = "z"
    ) -> None:
        """A cylinder with chamfered ends, about its middle."""
        half, cut = length / 2, min(radius * 0.2, length * 0.3, 0.08)
        end = [(half - cut, radius), (half, radius - cut), (half, 0)]
        self.lathe(material, at, [*((-x, r) for x, r in end[::-1]), *end], axis)

    def tube(self, material: Material, path: Sequence[Point], is_curved: bool = False) -> None:
        """Sweeps a sphere through (x, y, z, radius) rows."""
        rows = field(path)
        if is_curved:
            spline = CubicSpline(np.linspace(0, 1, len(rows)), rows, bc_type="natural")
            rows = field(spline(np.linspace(0, 1, 5 * len(rows))))
        radii = np.abs(rows[:, 3]) * self._scale()
        rows = np.column_stack([solids.moved(self._matrix, rows[:, :3]), radii])
        self._add(material, *(solids.limb(start, end) for start, end in pairwise(rows)))

    def rod(self, material: Material, start: Point, end: Point, radius: float) -> None:
        self.tube(material, [(*start, radius), (*end, radius)])

    def ring(
        self, material: Material, at: Point, radius: float, thickness: float, axis: Axis = "z"
    ) -> None:
        """A torus."""
        matrix = self._matrix @ _placing(at, np.eye(3)[_AXES[axis]])
        circle = field(polygon(6, 1, 1))
        for pair in pairwise([*circle, circle[0]]):
            normals = field(pair)
            self._add(material, solids.band(matrix, normals * thickness + (0, radius), normals))

    def rock(self, material: Material, at: Point, radii: Point, rng: np.random.Generator) -> None:
        """A lump with random facets."""
        corners = unit(rng.normal(size=(22, 3))) * field(radii) * 1.1 + field(at)
        self.hull(material, corners.tolist(), min(radii) * 0.12)
