"""Photographs a model: finds its nearest surfaces, has them lit, and develops the picture."""

from dataclasses import dataclass

import numpy as np
from scipy import ndimage

from .cel import Cel
from .fields import Field, blur, field, step, unit
from .lighting import Studio, Surfaces, cast_shadow, shade
from .model import Model
from .solids import FAR, moved

_SHADOW = 0.55
# Outlines are traced at half opacity, so a glow must stay under that.
_MOST_HALO = 0.45


@dataclass(frozen=True)
class Camera:
    studio: Studio
    pixels_per_cell: int
    samples: int = 2
    # The width and height in cells of the picture. Without them it fits the model.
    size: tuple[float, float] | None = None
    # Whether the model stands on z = 0 and throws a shadow there.
    has_ground: bool = False
    # Opacity of the dark rim that lifts a figure off its background.
    rim: float = 0.0

    def shoot(self, model: Model, damage: float = 0) -> Cel:
        corner, shape = self._frame(model)
        density = self.pixels_per_cell * self.samples
        seen = _survey(model, corner * self.samples, shape * self.samples, density)
        light, emitted, team = shade(seen, self.studio, density, damage)
        cover = field(seen.depth > FAR)
        shown = (1 - np.exp(-1.35 * light)) ** (1 / 2.2)
        shown = field((0.62 * shown + 0.38 * step(0, 1, shown)) * cover[..., None])
        pixels = _sharpen(self._shrink(np.dstack([shown, cover])))

        dark = np.clip(ndimage.gaussian_filter(pixels[..., 3], 0.9) * 2, 0, 1) * self.rim
        if self.has_ground:
            heights = self._shrink(np.maximum(seen.depth, 0))
            cast = blur(cast_shadow(heights, self.studio, self.pixels_per_cell, 1.2), 1)
            contact = blur(pixels[..., 3], self.pixels_per_cell * 0.07)
            dark = 1 - (1 - dark) * (1 - _SHADOW * cast) * (1 - 0.7 * contact)
        pixels[..., 3] += (1 - pixels[..., 3]) * dark
        if emitted.any():
            glow = self._shrink(emitted)
            halo = sum(blur(glow, self.pixels_per_cell * it) for it in (0.03, 0.09))
            halo = _MOST_HALO * (1 - np.exp(-0.8 * np.maximum(halo, 0)))
            pixels += np.dstack([halo, halo.max(axis=2)]) * (1 - pixels)

        mask = None
        if team.any():
            grey = np.minimum(shown.mean(axis=2) * 1.2, 1) * team
            mask = _sharpen(self._shrink(np.dstack([grey, grey, grey, team])))
        cel = Cel(pixels, (-int(corner[0]), -int(corner[1])), mask)
        return cel if self.size else cel.trimmed()

    def _frame(self, model: Model) -> tuple[Field, Field]:
        """The top left pixel, counted from the origin, and the width and height."""
        if self.size:
            shape = np.rint(field(self.size) * self.pixels_per_cell).astype(int)
            return -(shape // 2), shape
        points = np.vstack([part.solid.extent for part in model.parts])[:, :2]
        low = np.floor((points.min(axis=0) - 0.25) * self.pixels_per_cell).astype(int)
        high = (points.max(axis=0) + (0.9 if self.has_ground else 0.25)) * self.pixels_per_cell
        return low, np.ceil(high).astype(int) - low

    def _shrink(self, fine: Field) -> Field:
        n = self.samples
        return field(sum(fine[y::n, x::n] for y in range(n) for x in range(n))) / n**2


def _sharpen(pixels: Field) -> Field:
    alpha = pixels[..., 3:]
    soft = ndimage.gaussian_filter(pixels, (0.8, 0.8, 0))
    around = soft[..., :3] / np.maximum(soft[..., 3:], 1e-4) * alpha
    return field(np.dstack([np.clip(pixels[..., :3] * 1.45 - around * 0.45, 0, alpha), alpha]))


def _survey(model: Model, corner: Field, shape: Field, density: int) -> Surfaces:
    xs, ys = (field(np.arange(shape[i]) + corner[i] + 0.5) / density for i in (0, 1))
    materials = {it: n for n, it in enumerate(dict.fromkeys(p.material for p in model.parts))}
    seen = Surfaces.empty(len(ys), len(xs), list(materials))
    for part in model.parts:
        low, high = part.solid.extent.min(axis=0), part.solid.extent.max(axis=0)
        columns = slice(*np.searchsorted(xs, (low[0], high[0])))
        rows = slice(*np.searchsorted(ys, (low[1], high[1])))
        box = rows, columns
        old = seen.depth[box]
        if not old.size:
            continue
        z, normal, edge = part.solid.trace(xs[None, columns], ys[rows, None])
        wins = z > old
        if melt := part.material.melt:
            near = (z > FAR) & (np.abs(z - old) < melt)
            share = (0.5 + 0.5 * (z - old)[near] / melt)[:, None]
            normal[near] = unit(normal[near]) * share + unit(seen.normal[box][near]) * (1 - share)
            seen.normal[box][near] = normal[near]
        down, right = np.nonzero(wins)
        places = np.column_stack([xs[columns][right], ys[rows][down], z[wins]])
        old[wins] = places[:, 2]
        seen.normal[box][wins] = normal[wins]
        seen.place[box][wins] = moved(part.inverse, places)
        seen.edge[box][wins] = edge[wins] if isinstance(edge, np.ndarray) else edge
        seen.material[box][wins] = materials[part.material]
    return seen
