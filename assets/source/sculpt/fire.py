"""A still explosion, for pictures."""

import numpy as np

from .cel import Cel
from .fields import field, noise, plane, ramp, step


def fireball(radius_pixels: float, seed: int) -> Cel:
    points = plane(4, 4, radius_pixels, seed)
    radius = np.hypot(points[..., 0], points[..., 1])
    billows = sum(np.abs(noise(points, 1.2 * 2**n)) * 0.55**n for n in range(5))
    heat = 0.78 - 0.85 * radius + 0.19 * billows
    colour = ramp(heat, {0: 0x281410, 0.18: 0xA02808, 0.4: 0xFF7C10, 0.65: 0xFFD858, 0.9: 0xFFFFF0})
    rays = step(0.6, 2.5, noise(points / (radius[..., None] + 0.01) * (1, 1, 0) + seed, 7))
    glow = step(2, 0.3, radius) ** 2 * (0.7 + 2.5 * rays)
    return Cel.light(field((1, 0.45, 0.12)) * glow[..., None]).draw(
        Cel.of(colour, step(0, 0.16, heat))
    )
