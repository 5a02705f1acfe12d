"""Finished pictures, and drawing one on another."""

from dataclasses import dataclass

import numpy as np
from PIL import Image

from .fields import Field, field, srgb


@dataclass(frozen=True)
class Cel:
    # sRGB multiplied by opacity, and opacity.
    pixels: Field
    anchor: tuple[int, int]
    # The team mask, in the same form.
    team: Field | None = None

    @staticmethod
    def of(colour: Field, opacity: Field | float = 1.0) -> "Cel":
        """A painted picture, anchored in its middle."""
        alpha = np.clip(np.broadcast_to(opacity, colour.shape[:2]), 0, 1)[..., None]
        pixels = field(np.dstack([np.clip(colour, 0, 1) * alpha, alpha]))
        return Cel(pixels, (colour.shape[1] // 2, colour.shape[0] // 2))

    @staticmethod
    def light(emitted: Field) -> "Cel":
        """Light that burns out to white, no more opaque than its brightness needs."""
        shown = 1 - np.exp(-emitted)
        pixels = field(np.dstack([shown, shown.max(axis=2)]))
        return Cel(pixels, (shown.shape[1] // 2, shown.shape[0] // 2))

    def cut(self, left: int, top: int, width: int, height: int) -> "Cel":
        """A rectangle of it, anchored in the middle."""
        return Cel(self.pixels[top : top + height, left : left + width], (width // 2, height // 2))

    def trimmed(self) -> "Cel":
        rows, columns = np.nonzero(self.pixels[..., 3] > 0.02)
        box = np.s_[rows.min() : rows.max() + 1, columns.min() : columns.max() + 1]
        anchor = (self.anchor[0] - int(columns.min()), self.anchor[1] - int(rows.min()))
        return Cel(self.pixels[box], anchor, None if self.team is None else self.team[box])

    def painted(self, colour: int) -> "Cel":
        """As the game draws it for a team."""
        if self.team is None:
            return self
        mask = self.team * np.append(srgb(colour), 1)
        return Cel(field(mask + self.pixels * (1 - mask[..., 3:])), self.anchor)

    def scaled(self, factor: float) -> "Cel":
        height, width = (max(round(side * factor), 1) for side in self.pixels.shape[:2])
        planes = [Image.fromarray(it) for it in np.moveaxis(field(self.pixels), 2, 0)]
        resized = np.dstack([np.array(it.resize((width, height)), "f") for it in planes])
        anchor = (round(self.anchor[0] * factor), round(self.anchor[1] * factor))
        return Cel(np.clip(resized, 0, 1), anchor)

    def draw(self, other: "Cel", x: float = 0, y: float = 0) -> "Cel":
        """Draws `other` over this, with its anchor so many pixels from ours, and gives this."""
        left = round(x) + self.anchor[0] - other.anchor[0]
        top = round(y) + self.anchor[1] - other.anchor[1]
        over = other.pixels[max(-top, 0) :, max(-left, 0) :]
        under = self.pixels[max(top, 0) :, max(left, 0) :][: over.shape[0], : over.shape[1]]
        over = over[: under.shape[0], : under.shape[1]]
        under[:] = over + under * (1 - over[..., 3:])
        return self


def image(pixels: Field) -> Image.Image:
    """With straight alpha."""
    alpha = pixels[..., 3:]
    straight = np.dstack([pixels[..., :3] / np.maximum(alpha, 1e-4), alpha]) * (alpha > 0.012)
    return Image.fromarray(np.rint(np.clip(straight, 0, 1) * 255).astype(np.uint8))
