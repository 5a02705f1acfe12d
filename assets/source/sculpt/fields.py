"""Arrays, colours and noise. Noise repeats every `PERIOD` cells at any whole frequency."""

from functools import cache
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy import fft, ndimage
from scipy.spatial import KDTree

# Floats, or the indices and masks that select among them.
Field = NDArray[Any]

PERIOD = 8
_VOXELS = 128


def field(values: ArrayLike) -> Field:
    return np.asarray(values, dtype=np.float32)


def srgb(colour: int) -> Field:
    """The channels of 0xRRGGBB, from 0 to 1."""
    return field([colour >> 16, colour >> 8 & 255, colour & 255]) / 255


def linear(colour: int) -> Field:
    return field(srgb(colour) ** 2.2)


def unit(vectors: ArrayLike) -> Field:
    v = field(vectors)
    return field(v / (np.sqrt(np.einsum("...i,...i", v, v))[..., None] + 1e-9))


def step(low: float, high: float, values: ArrayLike) -> Field:
    """Rises smoothly from 0 at `low` to 1 at `high`, which may be the smaller."""
    t = np.clip((field(values) - low) / (high - low), 0, 1)
    return field(t * t * (3 - 2 * t))


def mix(under: Field, over: Field, share: Field) -> Field:
    """Blends colours by a share that has no channel axis."""
    return field(under + (over - under) * share[..., None])


def ramp(values: Field, stops: dict[float, int]) -> Field:
    """Looks values up in a gradient, giving sRGB."""
    channels = np.array([srgb(colour) for colour in stops.values()]).T
    return field(np.stack([np.interp(values, list(stops), it) for it in channels], axis=-1))


def blur(image: Field, radius: float) -> Field:
    """Two box filters: near enough to a Gaussian, and as fast at any radius."""
    size = [2 * max(round(radius), 1) + 1] * 2 + [1] * (image.ndim - 2)
    return field(ndimage.uniform_filter(ndimage.uniform_filter(image, size), size))


@cache
def _lattice() -> Field:
    white = np.random.default_rng(1).standard_normal((_VOXELS,) * 3, dtype=np.float32)
    smooth = fft.irfftn(ndimage.fourier_gaussian(fft.rfftn(white), 4, n=_VOXELS))
    return np.pad(field(smooth / smooth.std()), (0, 1), mode="wrap")


def noise(points: Field, frequency: ArrayLike, octaves: int = 1, gain: float = 0.5) -> Field:
    """Smooth noise with a deviation of 1, and blobs about a cell wide at frequency 1."""
    total = np.zeros(points.shape[:-1], np.float32)
    for octave in range(octaves):
        at = points * (field(frequency) * (2**octave * _VOXELS / PERIOD)) + 37 * (octave + 1)
        at -= np.floor(at / _VOXELS) * _VOXELS
        layer = ndimage.map_coordinates(_lattice(), np.moveaxis(at, -1, 0), order=1, mode="nearest")
        total += layer * gain**octave
    return field(total / sum(gain ** (2 * octave) for octave in range(octaves)) ** 0.5)


@cache
def _seeds() -> KDTree:
    corners = np.indices((PERIOD,) * 3).reshape(3, -1).T
    return KDTree(
        corners + np.random.default_rng(2).random(corners.shape),
        boxsize=np.full(3, float(PERIOD)),
    )


def cells(points: Field, frequency: ArrayLike) -> tuple[Field, Field]:
    """For a foam of cells: how far each point is from a wall, and its cell's random number."""
    distances, nearest = map(np.asarray, _seeds().query(points * field(frequency), k=2))
    return field(distances[..., 1] - distances[..., 0]), scramble(nearest[..., 0])


def scramble(numbers: ArrayLike) -> Field:
    """A number from 0 to 1 that seems random, for each whole number."""
    return field(np.sin(np.asarray(numbers, np.float64) * 12.9898 + 1) * 43758.5453 % 1)


def plane(width: float, height: float, pixels_per_cell: float, z: float = 0) -> Field:
    """The place of each pixel of a picture whose middle is the origin."""
    columns, rows = round(width * pixels_per_cell), round(height * pixels_per_cell)
    x = field(np.arange(columns) + 0.5 - columns / 2) / pixels_per_cell
    y = field(np.arange(rows) + 0.5 - rows / 2) / pixels_per_cell
    return np.stack(np.broadcast_arrays(x[None], y[:, None], field(z)), axis=-1)
