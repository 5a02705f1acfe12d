"""The surfaces of the theme: the plate, the frame, the buttons and the rail."""

from collections.abc import Callable
from functools import partial

import numpy as np
from PIL import Image

from metal import BRASS, BRONZE, IRON, SPICE, Material, Part, Relief, developed, grain
from shapes import Shape, around, box, disc, inset, moved, polygon, star, union

PANEL_COLOUR = np.array([33, 24, 20]) / 255
OLD_BRASS: Material = ("#201004", "#624018", "#ac8040", "#e4bc70", "#fff0c4")
LIT_IRON: Material = ("#120a05", "#33200f", "#5c3e24", "#94683a", "#e0b070")
EMBER: Material = ("#2c0a02", "#641a04", "#963608", "#e87c1c", "#ffd890")
BURNT: Material = ("#080302", "#220e05", "#48210b", "#80400f", "#d08030")


def plate(rng: np.random.Generator) -> Image.Image:
    noise = partial(grain, rng, (256, 256))
    pebbles = np.sqrt(np.abs(noise(1.5)) + 0.1) + 1.1 * noise(6)
    scratches = np.clip(noise((0.5, 9)) - 2.5, 0, 1) + np.clip(noise((6, 0.5)) - 2.8, 0, 1)
    height = pebbles - 1.5 * scratches
    light = 0.17 * (height - np.roll(height, (1, 1), (0, 1))) + 0.03 * noise(3) + 0.035 * noise(11)
    tarnish = np.multiply.outer(noise(9), (0.03, 0, -0.03))
    return developed(PANEL_COLOUR * (1 + light[..., None] + tarnish), np.ones_like(light))


def _chamfered(half_width: float, half_height: float, cut: float) -> Shape:
    core = box(cut - half_width, cut - half_height, half_width - cut, half_height - cut)
    return core.buffer(cut, quad_segs=1)


def frame(rng: np.random.Generator) -> Image.Image:
    def corners(shape: Shape) -> Shape:
        """Copies a shape, measured from the picture's upper left, into every corner."""
        return around(moved(shape, -96, -96), 4)

    def band(start: float, end: float) -> Shape:
        outer = _chamfered(95.5, 95.5, 6)
        return inset(outer, start) - inset(outer, end)

    arm = (39, 0.5, 46, 8, 39, 16, 29, 16, 26, 19, 26, 26)
    bracket = polygon(0.5, 6, 6, 0.5, *arm, *reversed(arm))
    parts = [
        Part(band(0, 14), OLD_BRASS, 2.5),
        Part(band(6.5, 9), BRONZE, -1.2),
        Part(corners(moved(star(4, 12, 6), 24, 24)), BRONZE, 6, True),
        Part(corners(bracket), BRASS, 3),
        Part(corners(disc(13.5, 13.5, 8.5)), BRONZE, -2),
        Part(corners(disc(13.5, 13.5, 6)), SPICE, 6),
        Part(corners(union(disc(34, 8.2, 3.6), disc(8.2, 34, 3.6))), BRONZE, 3.6),
    ]
    relief = Relief(192, 192, parts, 3)
    size = relief.x.shape
    relief.light *= 0.96 + 0.045 * grain(rng, size, 2) + 0.04 * grain(rng, size, 7)
    return relief.image(0.7, 4)


def button(
    rim: Material, face: Material, bevel: float, glow: float, rng: np.random.Generator
) -> Image.Image:
    shape = _chamfered(95, 47, 7)
    relief = Relief(192, 96, [Part(shape, rim, 3), Part(inset(shape, 4), face, bevel)], 3)
    size = relief.x.shape
    sheen = -np.sign(bevel) * relief.y / 330
    relief.light *= 1 + sheen + 0.022 * grain(rng, size, (1.2, 40)) + 0.01 * grain(rng, size, 9)
    # The glow rises from the lower edge, and leaves the middle dark enough for text.
    relief.light += glow * np.clip(relief.y / 43, 0, 1) ** 3 * np.exp(-((relief.x / 75) ** 2))
    return relief.image(1)


def rail(rng: np.random.Generator) -> Image.Image:
    stations = range(-128, 129, 128)
    parts = [
        Part(box(-200, -5.5, 200, 5), OLD_BRASS, 3.5),
        Part(box(-200, -1, 200, 1), BRONZE, -1),
        Part(union(*(moved(_chamfered(13, 5.5, 3), x, 0) for x in stations)), BRASS, 2),
        Part(union(*(disc(x, 0, 3) for x in stations)), BRONZE, 3),
    ]
    relief = Relief(256, 12, parts)
    relief.light *= 1 + 0.05 * grain(rng, relief.x.shape, (2, 14))
    return relief.image(2)


PANELS: dict[str, Callable[[np.random.Generator], Image.Image]] = {
    "plate": plate,
    "frame": frame,
    "rail": rail,
    "button": partial(button, BRONZE, IRON, 5, 0),
    "button_hover": partial(button, BRASS, LIT_IRON, 5, 0.25),
    "button_main": partial(button, BRASS, EMBER, 8, 0.5),
    "button_down": partial(button, BRONZE, BURNT, -7, 0.15),
}
