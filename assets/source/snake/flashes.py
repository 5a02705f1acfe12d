"""The effects of a meal and of a crash."""

import numpy as np

from canvas import Canvas, Colour, Effect, Point
from noise import Rng, ease_out, smoothstep
from particles import Spray

FRAMES = 14
GOLD: Colour = (1, 0.82, 0.3)


def _star(canvas: Canvas, at: Point, size: float, colour: Colour) -> None:
    x, y = np.abs(canvas.x - at[0]), np.abs(canvas.y - at[1])
    canvas.paint(colour, 0.45 * canvas.blob(at, size * 0.7 + 0.01))
    canvas.paint((1, 0.98, 0.82), smoothstep(1.1, 0.8, (x**0.6 + y**0.6) / (size + 0.01) ** 0.6))


def _stars(canvas: Canvas, seed: int, time: float, count: int, reach: float) -> None:
    rng = np.random.default_rng(seed)
    for index in range(count):
        out, size = reach * rng.uniform(0.5, 1) * ease_out(time, 3.5), rng.uniform(7, 14)
        at = (out * np.cos(index * 2.4), out * np.sin(index * 2.4) - 10 * time)
        _star(canvas, at, size * np.sin(np.pi * time**0.6), GOLD)


def sparkle(rng: Rng) -> Effect:
    seed, frames = int(rng.integers(1 << 30)), []
    pips = Spray(
        14, reach=46, height=26, size=(1.4, 2.3), life=(0.6, 0.95), colour=(0.9, 0.1, 0.16)
    )
    for time in (np.arange(FRAMES) + 0.5) / FRAMES:
        canvas = Canvas(88)
        ring = smoothstep(4, 0, np.abs(canvas.radius - 14 - 34 * ease_out(time, 4)))
        canvas.paint(GOLD, (0.7 * ring + canvas.blob((0, 0), 22)) * (1 - time) ** 3)
        pips.draw(canvas, seed, time)
        _stars(canvas, seed, time, 10, 52)
        frames.append(canvas)
    return Effect(frames, 35)


def crash(rng: Rng) -> Effect:
    seed, frames = int(rng.integers(1 << 30)), []
    chips = Spray(20, reach=66, height=38, size=(1.3, 3), life=(0.6, 1), colour=(0.72, 0.55, 0.36))
    puffs = [(index * 2.4, rng.uniform(22, 50), rng.uniform(10, 16)) for index in range(16)]
    for time in (np.arange(FRAMES) + 0.5) / FRAMES:
        canvas = Canvas(112)
        for angle, reach, size in puffs:
            x, y = reach * ease_out(time, 5) * np.array([np.cos(angle), np.sin(angle)])
            radius, fade = size * (0.6 + 0.8 * time), (1 - time) ** 1.5
            canvas.paint((0.5, 0.42, 0.36), canvas.blob((x + 3, y + 3), radius) * fade)
            canvas.paint((0.93, 0.82, 0.64), canvas.blob((x - 2, y - 2), radius * 0.75) * fade)
        spikes = 1 + 0.3 * np.cos(9 * np.arctan2(canvas.y, canvas.x))
        flash = smoothstep(1, 0.7, canvas.radius / (spikes * (24 + 70 * time)))
        canvas.paint((1, 0.94, 0.7), flash * smoothstep(0.28, 0.05, time))
        chips.draw(canvas, seed, time)
        _stars(canvas, seed, time, 5, 48)
        frames.append(canvas)
    return Effect(frames, 50)


RECIPES = {"sparkle": sparkle, "crash": crash}
