"""Writes a sprite's sheet, team mask and description."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from .cel import Cel, image
from .fields import Field

_WIDEST = 2040


@dataclass(frozen=True)
class Loop:
    name: str
    # The steps of each view. A cel that is used twice is stored once.
    views: Sequence[Sequence[Cel]]
    step_ms: int = 100
    play: str = "Loop"


@dataclass(frozen=True)
class Sprite:
    pixels_per_cell: int
    loops: Sequence[Loop]


def _pack(cels: Sequence[Cel]) -> tuple[list[tuple[int, int]], tuple[int, int]]:
    """Lays cels in long rows, in order: what they share then compresses to almost nothing."""
    places, x, y, right, bottom = [], 0, 0, 0, 0
    for cel in cels:
        height, width = (side + 2 for side in cel.pixels.shape[:2])
        if x and x + width > _WIDEST:
            x, y = 0, bottom
        places.append((x + 1, y + 1))
        x += width
        right, bottom = max(right, x), max(bottom, y + height)
    return places, (bottom, right)


def write_jpeg(cel: Cel, path: Path, quality: int = 78) -> None:
    image(cel.pixels).convert("RGB").save(path, quality=quality, optimize=True)


def write(sprite: Sprite, path: Path) -> None:
    """The sheet is a JPEG if `path` says so, which suits large opaque pictures."""
    unique = {id(cel): cel for loop in sprite.loops for view in loop.views for cel in view}
    cels = list(unique.values())
    places, shape = _pack(cels)

    def compose(layers: Sequence[Field | None]) -> Field:
        sheet = np.zeros((*shape, 4), np.float32)
        for layer, (x, y) in zip(layers, places, strict=True):
            if layer is not None:
                # Edges are repeated into the gutter, so that filtering opens no seam between tiles.
                padded = np.pad(layer, ((1, 1), (1, 1), (0, 0)), mode="edge")
                sheet[y - 1 :, x - 1 :][: padded.shape[0], : padded.shape[1]] = padded
        return sheet

    sheet = compose([cel.pixels for cel in cels])
    if path.suffix == ".jpg":
        write_jpeg(Cel(sheet, (0, 0)), path, 86)
    else:
        image(sheet).save(path)
    lines = ["Sprite(", "    version: 1,", f'    sheet: "{path.name}",']
    if any(cel.team is not None for cel in cels):
        image(compose([cel.team for cel in cels])).save(path.with_suffix(".team.png"))
        lines.append(f'    team_mask: "{path.stem}.team.png",')
    lines += [f"    pixels_per_cell: {sprite.pixels_per_cell},", "    frames: ["]
    for cel, place in zip(cels, places, strict=True):
        lines.append(f"        (rect: {(*place, *cel.pixels.shape[1::-1])}, anchor: {cel.anchor}),")
    lines += ["    ],", "    loops: ["]
    for loop in sprite.loops:
        views = [[list(unique).index(id(cel)) for cel in view] for view in loop.views]
        timing = f"play: {loop.play}, durations_ms: {[loop.step_ms] * len(views[0])}"
        lines.append(f'        (name: "{loop.name}", {timing}, views: {views}),')
    path.with_suffix(".ron").write_text("\n".join([*lines, "    ],", ")", ""]))
