"""Stars, nebulae, planets and dunes, as sRGB."""

import numpy as np
from numpy.random import Generator
from scipy import ndimage

from sculpt.cel import Cel
from sculpt.fields import Field, cells, field, mix, noise, plane, ramp, srgb, step, unit

DESERT = {-2.2: 0x5A2C1C, -0.7: 0x9C5228, -0.45: 0xD08440, 0.8: 0xE0A860, 2.2: 0xF4D49C}
MOON = {-2.0: 0x585468, 0: 0x9894A4, 2: 0xC8C4CC}


def stars(rng: Generator, rows: int, columns: int) -> Field:
    count = rows * columns // 700
    points = np.zeros((rows, columns, 3), np.float32)
    tints = ramp(rng.random(count), {0: 0xA0C0FF, 0.6: 0xFFFFFF, 1: 0xFFD0A0})
    places = rng.integers(rows, size=count), rng.integers(columns, size=count)
    points[places] = tints * (0.15 + 1.5 * rng.random((count, 1)) ** 7)
    return field(ndimage.gaussian_filter(points, (0.5, 0.5, 0), mode="wrap") * 1.5)


def nebula(points: Field, stops: dict[float, int]) -> Field:
    """Clouds with dark lanes, from a gradient over 0 to 1."""
    warped = points + 0.12 * np.dstack([noise(points + n, 1, 3) for n in (1, 2, 3)])
    density = 0.4 + 0.17 * noise(warped * (1, 0.8, 1), 1, 6, 0.6)
    return ramp(density * (0.6 + 0.4 * step(-1.2, 0.6, noise(warped + 4, 1, 5, 0.6))), stops)


def planet(
    points: Field, radius: float, soil: dict[float, int], to_sun: Field, air: int = 0
) -> Cel:
    """A globe about the origin of `points`, with an atmosphere of the colour `air`."""
    flat = points[..., :2] / radius
    away = np.linalg.norm(flat, axis=2)
    normal = np.dstack([flat, np.sqrt(np.maximum(1 - away**2, 0))])
    land = noise(normal + 1, 3, 7, 0.66)
    ridges = sum(np.abs(noise(normal, 12 * 2**n)) * 0.55**n for n in range(3)) * step(0, -0.8, land)
    wall, luck = cells(normal, 14)
    ridges -= 1.2 * step(0.5, 0.62, wall) * (luck < 0.5)
    dunes = np.sin(normal @ field((150, 260, 0)) + 4 * noise(normal, 9)) * step(-0.2, 0.8, land)
    slope = np.gradient(0.6 * ridges + 0.08 * dunes + 0.7 * step(-0.45, -0.7, land), axis=0)
    relief = 1 + np.clip(slope * 0.7, -0.3, 0.3) * step(0, 0.3, normal[..., 2])
    sun = normal @ unit(to_sun)
    colour = ramp(land, soil) * (step(-0.25, 0.9, sun) * relief)[..., None] + srgb(0x080814)
    haze = step(-0.3, 0.5, sun) * bool(air)
    colour = mix(colour, srgb(air), haze * (1 - normal[..., 2]) ** 5)
    pixel = float(abs(flat[0, 1, 0] - flat[0, 0, 0]))
    glow = Cel.light(srgb(air) * (1.6 * haze * np.exp(-np.abs(away - 1) * 70))[..., None])
    return glow.draw(Cel.of(colour, step(1 + pixel, 1 - pixel, away)))


def dunes(size: tuple[int, int], horizon: float, lit: int, shaded: int, haze: int) -> Cel:
    """A sand sea in perspective, from `horizon` (a share of the height) down."""
    columns, rows = size
    far = field(np.geomspace(1.2, 90, 1500))[:, None]
    x = field(np.linspace(-0.7, 0.7, columns)) * far
    ground = np.dstack([x, far + 0 * x, 0 * x])

    def height(at: Field) -> Field:
        bend = np.sin(at[..., 1] * 1.3 + at[..., 0] * 0.5) * 0.2 + 0.16 * noise(at, 0.16)
        phase = (at[..., 0] * 0.5 + at[..., 1] * 0.13 + bend) % 1
        crest = np.minimum(phase / 0.66, (1 - phase) / 0.34) ** 1.4
        return field(crest * (0.36 + 0.08 * noise(at + 2, 0.2)))

    z = height(ground)
    lean = (height(ground + field((0.03, 0.008, 0))) - z) / 0.03
    ripples = np.sin(x * 50 + far * 70 + 3 * noise(ground, 1.5)) * step(6, 1.5, far)
    colour = mix(srgb(shaded), srgb(lit), step(-0.5, 0.45, lean + 0.09 * ripples))
    colour = mix(colour, srgb(haze), 1 - np.exp(-far / 22) + 0 * z)
    tops = np.minimum.accumulate(rows * (horizon + (1.15 - z) / far * 1.05), axis=0)
    screen = np.arange(2 * rows) / 2
    seen = np.column_stack([np.searchsorted(-it, -screen) for it in tops.T])
    picked = colour[np.minimum(seen, len(far) - 1), np.arange(columns)]
    fine = Cel.of(picked, field(seen < len(far))).pixels
    return Cel((fine[::2] + fine[1::2]) / 2, (columns // 2, rows // 2))


def sun(radius_pixels: float, colour: int) -> Cel:
    points = plane(16, 16, radius_pixels)
    away = np.hypot(points[..., 0], points[..., 1])
    glare = 9 * step(1.05, 0.9, away) + 2.4 * step(8, 0, away) ** 2 / (1 + away)
    return Cel.light(srgb(colour) * glare[..., None])
