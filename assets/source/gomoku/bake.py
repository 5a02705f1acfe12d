#!/usr/bin/env python3
"""Bakes GoMoku3D's sprites and its card for the game picker, where their sources changed."""

import sys
from collections.abc import Iterator
from pathlib import Path

SOURCE = Path(__file__).resolve().parent
sys.path += [str(SOURCE.parent / folder) for folder in ("", "effects", "models")]

import card
import marks
import solids
from artwork import Artwork
from bakery.jobs import ASSETS, Job, fingerprint, piped, run

SHARED = ("artwork", "../effects/canvas", "../effects/noise", "../models/baker/sheet")


def stamp(*modules: str) -> str:
    return fingerprint(*(SOURCE / f"{module}.py" for module in (*SHARED, *modules)))


def jobs() -> Iterator[Job]:
    for module in (solids, marks):
        for name, recipe in module.RECIPES.items():
            file, write = f"sprites/gomoku/{name}.png", piped(recipe, Artwork.write)
            # Polished stones would show a palette's steps.
            yield Job(file, ASSETS / file, stamp(module.__name__), write, (".ron",), exact=True)
    file = "pictures/gomoku.jpg"
    yield Job(file, ASSETS / file, stamp("card", "solids"), card.write)


if __name__ == "__main__":
    run(SOURCE, __doc__, jobs())
