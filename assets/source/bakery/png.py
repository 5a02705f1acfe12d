"""The last step of every picture baker, which makes a PNG file small."""

from pathlib import Path

import imagequant
import oxipng
from PIL import Image


def shrink(path: Path, exact: bool) -> None:
    """Rewrites a picture, and its team mask if it has one: with 256 colours unless `exact`.

    Each pass through a palette loses a little, so give it only freshly baked files.
    """
    for file in filter(Path.exists, (path, path.with_suffix(".team.png"))):
        if not exact:
            _with_palette(Image.open(file).convert("RGBA")).save(file)
        oxipng.optimize(file, level=3, strip=oxipng.StripChunks.safe())


def _with_palette(image: Image.Image) -> Image.Image:
    # Dithering would spill into the clear pixels between frames, and shimmer in animations.
    indices, palette = imagequant.quantize_raw_rgba_bytes(
        image.tobytes(), *image.size, dithering_level=0
    )
    result = Image.frombytes("P", image.size, indices)
    result.putpalette(palette, "RGBA")
    return result
