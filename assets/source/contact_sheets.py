#!/usr/bin/env python3
"""Writes contact sheets of every game's sprites and portraits, to compare them by eye."""

import argparse
import ast
import re
from collections.abc import Iterator
from pathlib import Path

from PIL import Image, ImageChops, ImageDraw

from bakery.jobs import ASSETS

SAND, PANEL, TEAM = "#d6ac70", "#211814", "#3c78f0"
WIDTH, GAP, CAPTION = 1500, 10, 14
_FRAME = re.compile(r"rect: (\(.*?\)), anchor: (\(.*?\))")
_LOOP = re.compile(r'name: "(\w+)".*views: (\[.*\])')
# A picture, and the pixel of it that stands on the sprite's position.
Cel = tuple[Image.Image, tuple[int, int]]


class Sprite:
    """A baked sprite in team colour. It reads only RON as the bakers lay it out."""

    def __init__(self, ron: Path) -> None:
        text = ron.read_text(encoding="utf-8")
        self.name = ron.stem
        self.pixels_per_cell = int(re.findall(r"pixels_per_cell: (\d+)", text)[0])
        self.frames = [ast.literal_eval(",".join(it)) for it in _FRAME.findall(text)]
        self.loops = {name: ast.literal_eval(views) for name, views in _LOOP.findall(text)}
        self.sheet = Image.open(ron.with_suffix(".png")).convert("RGBA")
        if "team_mask" in text:
            mask = Image.open(ron.with_suffix(".team.png")).convert("RGBA")
            paint = ImageChops.multiply(mask, Image.new("RGBA", mask.size, TEAM))
            self.sheet.alpha_composite(paint)

    def cel(self, loop: str, turns: float = 0, progress: float = 0) -> Cel:
        views = self.loops[loop]
        steps = views[int(turns * len(views))]
        (x, y, width, height), anchor = self.frames[steps[int(progress * len(steps))]]
        return self.sheet.crop((x, y, x + width, y + height)), anchor

    def poses(self, pixels_per_cell: int) -> Iterator[Image.Image]:
        """Three facings or moments of the idle loop, with the turret on; one if it has neither."""
        views = self.loops["idle"]
        is_still = len(views) == 1 and (len(views[0]) == 1 or "build" in self.loops)
        layers = [name for name in ("idle", "turret") if name in self.loops]
        for share in (0.375,) if is_still else (0.125, 0.375, 0.75):
            image = _stacked([self.cel(name, share, share) for name in layers])
            scale = pixels_per_cell / self.pixels_per_cell
            width, height = (max(1, round(side * scale)) for side in image.size)
            yield image.resize((width, height), Image.Resampling.HAMMING)


def _stacked(cels: list[Cel]) -> Image.Image:
    reach = max(max(image.size) + max(map(abs, anchor)) for image, anchor in cels)
    result = Image.new("RGBA", (2 * reach, 2 * reach))
    for image, (x, y) in cels:
        result.alpha_composite(image, (reach - x, reach - y))
    return result.crop(result.getbbox())


def contact_sheet(groups: dict[str, list[Image.Image]], ground: str, ink: str) -> Image.Image:
    """Lays out captioned groups of pictures in rows, the lowest first."""
    heights = {name: max(it.height for it in images) for name, images in groups.items()}
    sheet = Image.new("RGBA", (WIDTH, sum(heights.values()) + 40 * len(groups)), ground)
    draw = ImageDraw.Draw(sheet)
    left = top = bottom = GAP
    for name in sorted(groups, key=heights.__getitem__):
        width = max(sum(it.width for it in groups[name]), round(draw.textlength(name)))
        if left + width > WIDTH:
            left, top = GAP, bottom
        draw.text((left, top), name, ink)
        x = left
        for image in groups[name]:
            sheet.alpha_composite(image, (x, top + CAPTION))
            x += image.width
        left, bottom = left + width + 2 * GAP, top + CAPTION + heights[name] + GAP
    return sheet.crop((0, 0, WIDTH, bottom))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="where to write the sheets")
    parser.add_argument("--cell", type=int, default=48, help="pixels to a cell (default: 48)")
    args = parser.parse_args()
    args.folder.mkdir(parents=True, exist_ok=True)
    for game in sorted(filter(Path.is_dir, (ASSETS / "sprites").iterdir())):
        sprites = [Sprite(ron) for ron in sorted(game.glob("*.ron"))]
        poses = {it.name: list(it.poses(args.cell)) for it in sprites}
        contact_sheet(poses, SAND, PANEL).save(args.folder / f"{game.name}.png")
        if portraits := {it.name: [it.cel("icon")[0]] for it in sprites if "icon" in it.loops}:
            contact_sheet(portraits, PANEL, SAND).save(args.folder / f"{game.name}_portraits.png")


if __name__ == "__main__":
    main()
