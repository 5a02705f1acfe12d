"""Writes a sprite's sheet, team mask and description."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
from PIL import Image

from baker import sheet
from baker.catalogue import Loop, Sprite
from baker.develop import Frame


@dataclass(frozen=True)
class Art:
    frames: list[Frame]
    loops: list[sheet.IndexedLoop]

    @staticmethod
    def still(frames: list[Frame]) -> "Art":
        """An idle loop with one frame for each view."""
        return Art(frames, [(Loop("idle"), [[view] for view in range(len(frames))])])


def _extrude(image: Image.Image) -> Image.Image:
    """Repeats the edge pixels into the gutter, so that filtering opens no seam between tiles."""
    return Image.fromarray(np.pad(np.asarray(image), ((1, 1), (1, 1), (0, 0)), mode="edge"))


def write(art: Art, png: Path) -> None:
    places, size = sheet.pack(art.frames)
    corners = [(x - 1, y - 1) for x, y in places]
    colours = [_extrude(frame.colour) for frame in art.frames]
    sheet.compose(colours, corners, size).save(png, optimize=True)
    has_team = any(frame.team.getbbox() for frame in art.frames)
    if has_team:
        masks = sheet.compose([frame.team for frame in art.frames], places, size)
        masks.save(png.with_suffix(".team.png"), optimize=True)
    sprite = Sprite(png.stem, "snake", (0, 0, 0), (), team=has_team)
    png.with_suffix(".ron").write_text(sheet.describe(sprite, art.frames, places, art.loops))
