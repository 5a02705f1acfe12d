"""The stuff of the natural levels: rock, ice and flesh, heaped into outlines."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import product

import numpy as np
from numpy.random import Generator
from scipy.spatial import ConvexHull

from creatures import crystal
from look import ACID, AMBER
from sculpt.fields import field
from sculpt.materials import GOLD, Material, lamp, mottle, stripes, veins
from sculpt.model import Model, Point

ROCK = Material(0xA47858, mottle(0x5C4438, 1, 0.04), gloss=0.15, metal=0, wear=0)
ICE = Material(0x2068C0, mottle(0x48B0E8, 1, 0.004), 0.8, 0.6, 0.45, sheen=0.25)
SNOW = Material(0xE4F2FF, mottle(0xC4DCF8, 2, 0.01), 0.1, 0, 0, melt=0.25)
MEAT = Material(0x74305E, veins(0x40123C, 2, 0.03), 0.8, 0, 0, sheen=0.08, melt=0.2)
SINEW = Material(0xC89890, stripes(0x8A4C60, (4, 0, 0), 0.015), 0.8, 0, 0, melt=0.1)


@dataclass(frozen=True)
class Stuff:
    backing: Material
    # Adds a lump of a radius at the origin.
    lump: Callable[[Model, Generator, float], None]

    def heap(self, m: Model, rng: Generator, outline: Sequence[Point], grain: float = 0.62) -> None:
        """Fills a convex outline with lumps that grow smaller and lower towards its edge."""
        corners = field(outline)
        sides = ConvexHull(corners).equations
        low, high = corners.min(axis=0), corners.max(axis=0)
        middle = corners.mean(axis=0)
        inset = middle + (corners - middle) * (1 - 0.5 * grain / (high - low))
        m.plate(self.backing, inset.tolist(), -0.1, 0.1, -0.4)
        places = field(
            list(product(*(np.arange(a, b, grain * 0.3) for a, b in zip(low, high, strict=True))))
        )
        places += rng.uniform(0, grain * 0.3, places.shape)
        room = -(places @ sides[:, :2].T + sides[:, 2]).max(axis=1)
        radii = np.minimum(room + grain * 0.16, grain * rng.uniform(0.6, 1.3, len(room)))
        is_free = room > grain * 0.1
        for index in np.argsort(-radii * rng.uniform(0.5, 1, len(room))):
            if is_free[index]:
                radius = float(radii[index])
                is_free &= np.linalg.norm(places - places[index], axis=1) > 0.62 * (radius + radii)
                with m.at(places[index, 0], places[index, 1], 0.25 * min(room[index], 2 * grain)):
                    self.lump(m, rng, radius)


def _rock(m: Model, rng: Generator, radius: float) -> None:
    m.rock(ROCK, (0, 0, 0), (radius * 1.12, radius * 1.05, radius * 0.7), rng)
    if rng.random() < 0.12:
        for x, y in rng.normal(0, radius * 0.25, (4, 2)):
            ore = lamp(AMBER, 0.5) if x > y else GOLD
            m.rock(ore, (x, y, radius * 0.62), field((0.2, 0.12, 0.2)).dot(radius).tolist(), rng)


def _ice(m: Model, rng: Generator, radius: float) -> None:
    m.rock(ICE, (0, 0, 0), (radius * 1.05, radius * 1.15, radius * 0.8), rng)
    if rng.random() < 0.2:
        with m.at(z=radius * 0.4, turn=rng.uniform(0, 360), yaw=-35):
            crystal(m, replace(ICE, sheen=0.6), radius * 1.2, radius * 0.3)


def _flesh(m: Model, rng: Generator, radius: float) -> None:
    m.ball(MEAT, (0, 0, 0), (radius * 1.05, radius, radius * 0.7))
    luck = rng.random()
    with m.at(turn=rng.uniform(0, 360), scale=radius):
        if luck < 0.14:
            m.ring(SINEW, (0, 0, 0.62), 0.42, 0.12)
            m.ball(lamp(ACID, 0.3), (0, 0, 0.58), 0.38)
        elif luck < 0.5:
            path = [(-0.95, 0, 0.2, 0.06), (-0.4, 0.25, 0.62, 0.15), (0.4, -0.1, 0.62, 0.12)]
            m.tube(SINEW, [*path, (0.95, 0.1, 0.2, 0.05)], True)


STUFFS = {
    "mine": Stuff(replace(ROCK, colour=0x4C362E), _rock),
    "ice": Stuff(replace(ICE, colour=0x1C4C94), _ice),
    "hive": Stuff(replace(MEAT, colour=0x48123C), _flesh),
}
