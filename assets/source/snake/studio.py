"""Lights height fields under the suite's low sun, and develops them into frames."""

import numpy as np
from numpy.typing import ArrayLike
from PIL import Image
from scipy import ndimage

from baker.develop import EXPOSURE, Frame, tone
from noise import Field, field, smoothstep

SAMPLES = 3
# East, south and up: the sun of the models' studio.inc.
TO_SUN = field((-1, -0.48, 0.9)) / np.linalg.norm((1, 0.48, 0.9))
TO_EYE = field((0, -0.25, 0.97))
SUNLIGHT = field((1.0, 0.83, 0.6)) * 1.35
SKYLIGHT = field((0.34, 0.38, 0.5))
SHADOW = field((0.03, 0.04, 0.07))


def plane(reach: int, turn: float = 0) -> tuple[Field, Field]:
    """Pixels to the right of and behind a model that is turned `turn` of a circle from north."""
    axis = (np.arange(-reach * SAMPLES, reach * SAMPLES) + 0.5) / SAMPLES
    x, y = np.meshgrid(axis, axis)
    cosine, sine = np.cos(2 * np.pi * turn), np.sin(2 * np.pi * turn)
    return field(x * cosine + y * sine), field(y * cosine - x * sine)


def blend(under: ArrayLike, over: ArrayLike, share: ArrayLike) -> Field:
    weight = np.clip(field(share), 0, 1)[..., None]
    return field(field(under) * (1 - weight) + field(over) * weight)


def dome(distance: ArrayLike) -> Field:
    """The height of a unit sphere at `distance` from its centre."""
    return field(np.sqrt(np.clip(1 - field(distance) ** 2, 0, 1)))


def blur(values: ArrayLike, pixels: float) -> Field:
    return field(ndimage.gaussian_filter(field(values), pixels * SAMPLES, mode="nearest"))


def illuminate(height: Field, polish: float = 30) -> tuple[Field, Field]:
    """The light that falls on each point, and the sun's gleam there."""
    down, right = np.gradient(height * SAMPLES)
    normal = np.dstack([-right, -down, np.ones_like(height)])
    normal /= np.linalg.norm(normal, axis=2, keepdims=True)
    crease = np.clip(1 + 0.3 * (height - blur(height, 1.6)), 0.45, 1.12)
    sun, sky = np.clip(normal @ TO_SUN, 0, 1), 0.55 + 0.45 * normal[..., 2]
    light = (sun[..., None] * SUNLIGHT + sky[..., None] * SKYLIGHT) * crease[..., None]
    halfway = (TO_SUN + TO_EYE) / np.linalg.norm(TO_SUN + TO_EYE)
    return field(light), field(np.clip(normal @ halfway, 0, 1) ** polish)


def shadow_of(cover: Field, height: float) -> Field:
    """The soft shadow of something `height` pixels tall, with the dark line at its foot."""
    reach = -TO_SUN[1::-1] / TO_SUN[2] * height * SAMPLES
    casts = [ndimage.shift(cover, reach * t, order=0, mode="nearest") for t in np.linspace(0, 1, 6)]
    return field(1 - (1 - 0.48 * blur(np.max(casts, axis=0), 1.8)) * (1 - 0.5 * blur(cover, 2.2)))


def _shrink(colour: Field, alpha: Field) -> Image.Image:
    rows, columns = (side // SAMPLES for side in alpha.shape)
    layers = np.dstack([colour * alpha[..., None], alpha])
    layers = layers.reshape(rows, SAMPLES, columns, SAMPLES, 4).mean(axis=(1, 3))
    layers[..., :3] /= np.maximum(layers[..., 3:], 1e-6)
    layers[layers[..., 3] < 0.015] = 0
    return Image.fromarray(np.rint(np.clip(layers, 0, 1) * 255).astype(np.uint8))


def develop(
    lit: Field, cover: Field, shadow: ArrayLike = 0, gleam: ArrayLike = 0, team: ArrayLike = 0
) -> Frame:
    """A trimmed frame, anchored at its middle. Gleams stay out of the team mask, so stay white."""
    encoded, shine = tone(lit * np.float32(EXPOSURE)), np.clip(field(gleam), 0, 1)
    paint = field(team) * (1 - shine)
    shown = encoded * ((1 - field(team)) * (1 - shine))[..., None]
    base = (shown + shine[..., None] * (1, 0.97, 0.88)) / np.maximum(1 - paint, 0.02)[..., None]
    alpha = field(cover + (1 - cover) * field(shadow))
    colour = _shrink(blend(SHADOW, base, cover / np.maximum(alpha, 1e-6)), alpha)
    grey = np.repeat(encoded.mean(axis=2, keepdims=True), 3, axis=2)
    mask = _shrink(field(grey), field(paint * cover))
    box = colour.getchannel("A").getbbox() or (0, 0, 1, 1)
    anchor = (colour.width // 2 - box[0], colour.height // 2 - box[1])
    return Frame(colour.crop(box), mask.crop(box), anchor)


def inside(distance: ArrayLike) -> Field:
    """The cover of a shape, from the pixels by which each point is outside it."""
    return smoothstep(0.25, -0.25, distance)
