"""The stuff of the built levels: hulls, machinery and girders."""

from dataclasses import dataclass

import numpy as np
from numpy.random import Generator

from look import AMBER, CYAN, GRILLE, PINK, optic
from sculpt.materials import HAZARD, IRON, SOOT, STEEL, Material, lamp, panels
from sculpt.model import Model, Point

RUST = Material(0xD08C20, wear=0.9)


def girder(m: Model, paint: Material, start: Point, end: Point, width: float) -> None:
    """A lattice beam between two (x, y, z) points at one depth."""
    dx, dy = end[0] - start[0], end[1] - start[1]
    length, half, bar = float(np.hypot(dx, dy)), width / 2, width * 0.17
    with m.at(*start, turn=np.degrees(np.arctan2(dy, dx))):
        knots = np.linspace(0, length, 2 * max(round(length / width / 1.6), 1) + 1)
        m.tube(paint, [(x, half * 0.8 * (-1) ** n, 0, bar * 0.4) for n, x in enumerate(knots)])
        for _ in m.mirrored():
            m.box(paint, (length / 2, half - bar / 2, 0), (length, bar, bar * 1.5), bar * 0.2)


@dataclass(frozen=True)
class Plating:
    hull: Material
    accent: Material
    trim: Material
    light: int

    def fill(self, m: Model, rng: Generator, at: Point, size: Point, grain: float = 1.5) -> None:
        """Splits a rectangle, given by its middle, into plates and bays of machinery."""
        axis = int(size[1] * 1.3 > size[0])
        if size[axis] < grain * rng.uniform(0.8, 1.5):
            with m.at(*at, scale=grain / 1.5):
                self._bay(m, rng, size[0] * 1.5 / grain, size[1] * 1.5 / grain)
            return
        first = rng.uniform(0.35, 0.65)
        for side, share in ((-1, first), (1, 1 - first)):
            middle, part = list(at), list(size)
            middle[axis] += side * size[axis] * (1 - share) / 2
            part[axis] *= share
            self.fill(m, rng, middle, part, grain)

    def _bay(self, m: Model, rng: Generator, w: float, h: float) -> None:
        kind, top, least = rng.integers(7), rng.uniform(0.2, 0.4), min(w, h)
        m.box(SOOT, (0, 0, -0.1), (w + 0.02, h + 0.02, 0.1))
        if kind == 0:
            count = max(round(h / 0.28), 1)
            for n in range(count):
                y = (n + 0.5) * h / count - h / 2
                m.drum(self.accent if n % 2 else STEEL, (0, y, 0), 0.1, w, "x")
                m.drum(IRON, (rng.uniform(-0.3, 0.3) * w, y, 0), 0.135, 0.16, "x")
            return
        paint = self.accent if kind == 1 else self.hull
        m.box(paint, (0, 0, top / 2), (w - 0.04, h - 0.04, top), min(0.1, least * 0.2))
        if kind == 2:
            m.box(GRILLE, (0, 0, top), (w * 0.62, h * 0.45, 0.06))
        elif kind == 3:
            m.box(SOOT, (0, 0, top), (w * 0.72, 0.24, 0.03))
            for x in np.linspace(-0.26, 0.26, max(round(w * 3), 2)):
                m.box(lamp(self.light, 0.5), (x * w, 0, top + 0.02), (0.12, 0.12, 0.03))
        elif kind == 4:
            optic(m, (0, 0, top), least * 0.2, self.accent)
        elif kind == 5:
            m.box(self.hull, (0, 0, top), (w * 0.6, h * 0.55, 0.16), 0.06)

    def rail(self, m: Model, y: float, width: float) -> None:
        """A lit edge, which tells the pilot where a wall ends."""
        m.box(self.hull, (0, y, 0.25), (width, 0.36, 0.5), 0.07)
        count = max(round(width / 2), 1)
        for x in ((np.arange(count) + 0.5) / count - 0.5) * width:
            m.box(self.trim, (x, y, 0.5), (min(width * 0.6, 1.3), 0.15, 0.04))


PLATINGS = {
    "orbit": Plating(
        Material(0x808A9C, panels(0.625), metal=0.3), Material(0x2C5078, wear=0.4), HAZARD, AMBER
    ),
    "fortress": Plating(
        Material(0x465268, panels(0.625), 0.7, 0.5),
        Material(0x806034, metal=0.6),
        lamp(CYAN, 0.6),
        PINK,
    ),
}
