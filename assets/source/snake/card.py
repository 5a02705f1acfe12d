"""Composes the game picker's card from the baked sprites."""

import re
from functools import cache
from pathlib import Path

import numpy as np
from PIL import Image, ImageChops
from scipy import interpolate

from garden import FLOOR_VARIANTS
from noise import Rng
from serpent import BEAD_FACINGS, HEAD_FACINGS

SPRITES = Path(__file__).resolve().parents[2] / "sprites" / "snake"
CELL = 64
BEAD_SPACING = 16
Rgb = tuple[int, int, int]
Place = tuple[float, float]

ROWS = (
    "################",
    "#..............#",
    "#.o.........##.#",
    "#............#.#",
    "#..............#",
    "#..............#",
    "#..............#",
    "#.......o......#",
    "################",
)
BLUE_WAY = [(2, 4), (2, 6), (5, 6), (5, 2), (8, 2), (8, 4), (10, 4)]
RED_WAY = [(14, 2), (14, 7), (11.7, 7), (11.7, 5.8)]


@cache
def _frame(name: str, index: int, team: Rgb | None) -> tuple[Image.Image, tuple[int, int]]:
    line = re.findall(r"rect: .*", (SPRITES / f"{name}.ron").read_text())[index]
    x, y, width, height, anchor_x, anchor_y = map(int, re.findall(r"-?\d+", line))
    box = (x, y, x + width, y + height)
    image = Image.open(SPRITES / f"{name}.png").convert("RGBA").crop(box)
    if team:
        mask = Image.open(SPRITES / f"{name}.team.png").convert("RGBA").crop(box)
        image.alpha_composite(ImageChops.multiply(mask, Image.new("RGBA", mask.size, team)))
    return image, (anchor_x, anchor_y)


def stamp(
    scene: Image.Image, name: str, index: int, at: Place, team: Rgb | None = None, scale: float = 1
) -> None:
    image, anchor = _frame(name, index, team)
    image = image.resize((round(image.width * scale), round(image.height * scale)))
    x, y = (round((at[axis] + 0.5) * CELL - anchor[axis] * scale) for axis in (0, 1))
    scene.alpha_composite(image, (x, y))


def draw_field(rng: Rng, rows: tuple[str, ...]) -> Image.Image:
    scene = Image.new("RGBA", (len(rows[0]) * CELL, len(rows) * CELL))
    letters = {(x, y): letter for y, row in enumerate(rows) for x, letter in enumerate(row)}
    for cell in letters:
        stamp(scene, "floor", int(rng.integers(FLOOR_VARIANTS)), cell)
    for (x, y), letter in letters.items():
        if letter == "#":
            sides = ((x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y))
            mask = sum((letters.get(side) == "#") << bit for bit, side in enumerate(sides))
            stamp(scene, "wall", mask, (x, y))
        elif letter == "o":
            stamp(scene, "boulder", int(rng.integers(4)), (x, y))
    return scene


def draw_snake(scene: Image.Image, corners: list[Place], team: Rgb) -> None:
    """Draws beads from the tail at the first of `corners` to the head at the last."""
    points = np.array(corners, dtype=float)
    run = np.r_[0, np.cumsum(np.abs(np.diff(points, axis=0)).sum(axis=1))]
    line = interpolate.make_interp_spline(run, points, k=1)
    along = np.arange(run[-1], 0, -BEAD_SPACING / CELL)[::-1]
    places = np.mean([line(along + shift) for shift in np.linspace(-0.6, 0.6, 9)], axis=0)
    east, south = np.gradient(places, axis=0).T
    turns = np.arctan2(east, -south) / (2 * np.pi)
    scales = np.clip(0.35 + along / 3.5, 0, 1)
    for (x, y), scale in zip(places, scales, strict=True):
        stamp(scene, "segment", BEAD_FACINGS, (x, y), scale=scale)
    for (x, y), turn, scale in zip(places, turns, scales, strict=True):
        stamp(scene, "segment", round(turn * BEAD_FACINGS) % BEAD_FACINGS, (x, y), team, scale)
    stamp(scene, "head", round(turns[-1] * HEAD_FACINGS) % HEAD_FACINGS * 4 + 2, corners[-1], team)


def write(rng: Rng, jpeg: Path) -> None:
    scene = draw_field(rng, ROWS)
    stamp(scene, "target", 6, (11.7, 4))
    draw_snake(scene, list(BLUE_WAY), (38, 118, 255))
    draw_snake(scene, list(RED_WAY), (226, 52, 36))
    pixels = np.asarray(scene.convert("RGB").resize((640, 360), Image.Resampling.LANCZOS))
    y, x = np.mgrid[-1:1:360j, -1:1:640j]
    dusk = 1.2 - (x**2 + y**2)[..., None] * np.array([0.25, 0.27, 0.2])
    Image.fromarray(np.clip(pixels * dusk, 0, 255).astype(np.uint8)).save(jpeg, quality=90)
