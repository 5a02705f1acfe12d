#!/usr/bin/env python3
"""Bakes the terrain textures whose sources changed into assets/terrain.

Each texture is one wrapping field of values from -1 to 1. Their periods, in cells, share no
factor, so that their sum does not repeat. `game/headless/src/ground/textures.rs` names the texels
to a cell of each.
"""

import inspect
import sys
from collections.abc import Callable
from pathlib import Path

import numpy as np
from PIL import Image

SOURCE = Path(__file__).resolve().parent
sys.path.append(str(SOURCE.parent))

import erosion
import fields
import sand
import stone
from bakery.jobs import ASSETS, Job, fingerprint, run
from fields import Field, Random

Recipe = Callable[[Random], Field]

# Bits for each texel. The painter lights heights by their slope, which shows every coarse step.
BITS: dict[Recipe, int] = {
    sand.drift: 8,
    sand.patches: 8,
    sand.ripples: 6,
    sand.dunes: 11,
    sand.grains: 6,
    sand.clumps: 8,
    stone.rim: 8,
    stone.slab: 7,
    stone.strata: 7,
    stone.peaks: 10,
    stone.crags: 7,
    stone.boulders: 7,
}


def picture(values: Field, bits: int) -> Image.Image:
    """Grey, or past 8 bits the high byte in red and the low byte in green."""
    levels = np.minimum((np.clip(values, -1, 1) + 1) * 2 ** (bits - 1), 2**bits - 1).astype(
        np.uint16
    )
    high, low = np.divmod(levels << (16 - bits), 256)
    channels = high if bits <= 8 else np.dstack([high, low, np.zeros_like(low)])
    return Image.fromarray(channels.astype(np.uint8))


def job(recipe: Recipe) -> Job:
    name, bits = recipe.__name__, BITS[recipe]
    sources = [inspect.getsource(part) for part in (fields, erosion, picture, recipe)]
    path, stamp = ASSETS / "terrain" / f"{name}.png", fingerprint(f"{sources}{bits}")
    return Job(name, path, stamp, lambda rng, png: picture(recipe(rng), bits).save(png), exact=True)


if __name__ == "__main__":
    run(SOURCE, __doc__, map(job, BITS))
