#!/usr/bin/env python3
"""Bakes those of Final Starfighter's sprites and pictures whose sources changed."""

import sys
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

SOURCE = Path(__file__).resolve().parent
sys.path.append(str(SOURCE.parent))

from numpy.random import Generator

import cast
import layers
import pictures
import walls
from bakery.jobs import ASSETS, Job, fingerprint, piped, run
from sculpt import sprite

SPRITES = ASSETS / "sprites" / "starfighter"
CAST = ("cast", "machines", "creatures", "bosses", "shots", "items")
WALLS = ("walls", "caves", "works", "creatures")
LAYERS = ("layers", "sky", "caves", "works", "creatures")
PICTURES = ("pictures", "sky", "works", "machines", "creatures", "bosses", "shots")


def stamp(*modules: str) -> str:
    shared = sorted((SOURCE.parent / "sculpt").glob("*.py"))
    return fingerprint(*shared, *(SOURCE / f"{name}.py" for name in ("look", *modules)))


def sprite_job(
    file: str, recipe: Callable[[Generator], sprite.Sprite], modules: tuple[str, ...]
) -> Job:
    path = SPRITES / file
    return Job(path.stem, path, stamp(*modules), piped(recipe, sprite.write), (".ron",))


def unseeded(recipe: cast.Recipe) -> Callable[[Generator], sprite.Sprite]:
    return lambda _: recipe()


def jobs() -> Iterator[Job]:
    for name, recipe in cast.RECIPES.items():
        yield sprite_job(f"{name}.png", unseeded(recipe), CAST)
    for theme in layers.THEMES:
        for piece in walls.PIECES:
            yield sprite_job(f"{theme}_{piece}.png", partial(walls.wall, theme, piece), WALLS)
        yield sprite_job(f"{theme}_far.jpg", partial(layers.far, theme), LAYERS)
        yield sprite_job(f"{theme}_near.png", partial(layers.near, theme), LAYERS)
    for name, paint in pictures.PICTURES.items():
        jpeg = ASSETS / "pictures" / f"{name}.jpg"
        yield Job(name, jpeg, stamp(*PICTURES), piped(paint, sprite.write_jpeg))


if __name__ == "__main__":
    run(SOURCE, __doc__, jobs())
