"""Raises flat shapes into a relief of metal and enamel, lit from the upper left."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
import shapely
from numpy.typing import NDArray
from PIL import Image, ImageColor
from scipy import ndimage

from shapes import Shape

Field = NDArray[np.float64]
# Colours from the deepest shade to the brightest glint. A flat face takes the middle one.
Material = tuple[str, str, str, str, str]

BRASS: Material = ("#241004", "#7a4816", "#d09c44", "#f8d888", "#fffbe6")
BRONZE: Material = ("#120904", "#40260f", "#86602f", "#c89c58", "#fbe6b0")
STEEL: Material = ("#1a1614", "#615a56", "#bdb6ab", "#ece6d8", "#ffffff")
IRON: Material = ("#080504", "#1a120e", "#36281f", "#66503c", "#b09470")
IVORY: Material = ("#3c2814", "#a88a60", "#eedcb6", "#fff4dc", "#ffffff")
SPICE: Material = ("#3a0c02", "#a03806", "#f07c1c", "#ffb84c", "#fff2c4")
RED: Material = ("#240404", "#7c140c", "#d4341e", "#ff7a50", "#ffe0c4")
GOLD: Material = ("#4a2002", "#c07808", "#ffcc38", "#fff090", "#ffffff")
GREEN: Material = ("#06200c", "#22702a", "#62c850", "#b4f088", "#f6ffe0")
TEAL: Material = ("#04141c", "#10485a", "#2690a4", "#74d4dc", "#e8fffa")

TO_SUN = np.array([-0.45, -0.68, 0.58])


@dataclass(frozen=True)
class Part:
    shape: Shape
    material: Material = BRASS
    # How far in from its edge the part stops rising. Below zero, it is sunk.
    bevel: float = 2.5
    # Whether the bevel is a flat facet rather than a curve.
    chiselled: bool = False


def grain(
    rng: np.random.Generator, size: tuple[int, ...], sigma: float | tuple[float, float]
) -> Field:
    """Smooth noise that tiles, with a deviation of one."""
    noise = ndimage.gaussian_filter(rng.standard_normal(size), sigma, mode="wrap")
    return np.asarray((noise - noise.mean()) / noise.std())


def shade(material: Material, light: Field) -> Field:
    """The material's colours under light from 0 to 1."""
    channels = np.array([ImageColor.getrgb(it) for it in material]).T / 255
    return np.stack([np.interp(light, np.linspace(0, 1, 5), it) for it in channels], axis=-1)


class Relief:
    """Parts laid one over another, around an origin in the picture's centre."""

    def __init__(self, width: int, height: int, parts: Iterable[Part], samples: int = 4) -> None:
        self.samples = samples
        rows, columns = (np.mgrid[: height * samples, : width * samples] + 0.5) / samples
        self.x: Field = columns - width / 2
        self.y: Field = rows - height / 2
        self.light: Field = np.zeros_like(self.x)
        # The index of the part that shows at each sample, or -1.
        self.top = np.full(self.x.shape, -1)
        self.parts = list(parts)
        for index, part in enumerate(self.parts):
            self._lay(index, part)

    def blurred(self, values: Field, radius: float, drop: float = 0) -> Field:
        """Blurs by `radius` pixels, and moves `drop` pixels away from the sun."""
        offset = (round(drop * self.samples), round(drop * self.samples * 0.6))
        dropped = ndimage.shift(values, offset, order=0, mode="nearest")
        return np.asarray(ndimage.gaussian_filter(dropped, radius * self.samples))

    def _lay(self, index: int, part: Part) -> None:
        shapely.prepare(part.shape)
        inside = shapely.contains_xy(part.shape, self.x, self.y)
        reach = abs(part.bevel)
        slope = inside & ~shapely.contains_xy(part.shape.buffer(-reach), self.x, self.y)
        points = shapely.points(self.x[slope], self.y[slope])
        ends = shapely.get_coordinates(shapely.shortest_line(points, part.shape.boundary))
        outward = ends[1::2] - ends[::2]
        depth = np.maximum(np.hypot(*outward.T), 1e-6)
        steepness = 0.8 if part.chiselled else 1.7 * (1 - depth / reach)
        tilt = outward * (np.sign(part.bevel) * steepness / depth)[:, None]
        facing = (tilt @ TO_SUN[:2] + TO_SUN[2]) / np.sqrt(1 + (tilt**2).sum(axis=1))
        shadow = self.blurred(inside.astype(float), 0.8, 0.9 if part.bevel > 0 else 0)
        self.light *= 1 - 0.75 * shadow
        self.light[inside] = 0.5
        # The rise at the dark end is light thrown back by the ground.
        self.light[slope] = np.interp(
            facing, (-0.4, 0.05, TO_SUN[2], 0.88, 1), (0.34, 0.2, 0.5, 0.76, 0.97)
        )
        self.top[inside] = index

    def colour(self) -> Field:
        colour = np.zeros((*self.top.shape, 3))
        for index, part in enumerate(self.parts):
            shown = self.top == index
            colour[shown] = shade(part.material, self.light[shown])
        return colour

    def image(self, outline: float = 0, shadow: float = 0) -> Image.Image:
        """The picture, with a dark outline and a soft shadow that reach so many pixels."""
        distance = ndimage.distance_transform_edt(self.top < 0) / self.samples
        solid = (distance <= outline).astype(float)
        alpha = np.maximum(solid, 0.6 * self.blurred(solid, shadow / 2, shadow / 2))
        return developed(self.colour(), alpha, self.samples)


def developed(colour: Field, alpha: Field, samples: int = 1) -> Image.Image:
    pixels = np.rint(np.clip(np.dstack([colour, alpha]), 0, 1) * 255).astype(np.uint8)
    return Image.fromarray(pixels).reduce(samples)


def token(parts: Iterable[Part], outline: float, rng: np.random.Generator) -> Image.Image:
    """An icon or a cursor: 64 pixels square, a little worn, and brightest at the top."""
    relief = Relief(64, 64, parts)
    relief.light *= 1.04 - (relief.y + 0.4 * relief.x) / 130 + 0.025 * grain(rng, relief.x.shape, 3)
    return relief.image(outline, 1.2)
