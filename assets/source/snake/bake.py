#!/usr/bin/env python3
"""Bakes those of Snake's sprites, and its card, whose sources changed."""

import sys
from collections.abc import Iterator
from pathlib import Path

SOURCE = Path(__file__).resolve().parent
sys.path += [str(SOURCE.parent / folder) for folder in ("", "effects", "models")]

import atlas
import card
import flashes
import garden
import serpent
import sheet
from bakery.jobs import ASSETS, Job, fingerprint, piped, run

SHARED = (
    "studio",
    "atlas",
    *(f"../effects/{name}" for name in ("noise", "canvas", "particles", "volume", "sheet")),
    *(f"../models/baker/{name}" for name in ("develop", "sheet")),
)


def stamp(*modules: str) -> str:
    return fingerprint(*(SOURCE / f"{module}.py" for module in (*SHARED, *modules)))


def jobs() -> Iterator[Job]:
    for module, write in ((garden, atlas.write), (serpent, atlas.write), (flashes, sheet.write)):
        for name, recipe in module.RECIPES.items():
            png = card.SPRITES / f"{name}.png"
            yield Job(png.name, png, stamp(module.__name__), piped(recipe, write), (".ron",))
    jpeg = ASSETS / "pictures" / "snake.jpg"
    yield Job(jpeg.name, jpeg, stamp("garden", "serpent", "card"), card.write)


if __name__ == "__main__":
    run(SOURCE, __doc__, jobs())
