#!/usr/bin/env python3
"""Bakes those of Tank War's sprites, and its card, whose sources changed."""

import sys
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

SOURCE = Path(__file__).resolve().parent
sys.path.append(str(SOURCE.parent))

from numpy.random import Generator

import card
import land
import objects
import vehicles
import walls
from bakery.jobs import ASSETS, Job, fingerprint, piped, run
from sculpt import sprite

Recipe = Callable[[Generator], sprite.Sprite]


def named(*recipes: Recipe) -> dict[str, Recipe]:
    return {recipe.__name__: recipe for recipe in recipes}


# Recipes, by the modules that they depend on.
GROUPS: dict[tuple[str, ...], dict[str, Recipe]] = {
    ("vehicles",): {it.__name__: partial(vehicles.tank, it) for it in vehicles.TANKS},
    ("walls",): named(walls.brick, walls.metal, walls.rubble),
    ("walls", "land"): named(land.ground, land.patch, land.river, land.grass),
    ("objects",): {
        **named(objects.base, objects.spawn, objects.start),
        **named(objects.arrival, objects.shell, objects.shield),
        **{f"pickup_{name}": partial(objects.pickup, name) for name in objects.PICKUPS},
    },
}


def stamp(*modules: str) -> str:
    shared = sorted((SOURCE.parent / "sculpt").glob("*.py"))
    return fingerprint(*shared, *(SOURCE / f"{name}.py" for name in ("look", *modules)))


def jobs() -> Iterator[Job]:
    for modules, recipes in GROUPS.items():
        for name, recipe in recipes.items():
            png = ASSETS / "sprites" / "tanks" / f"{name}.png"
            yield Job(name, png, stamp(*modules), piped(recipe, sprite.write), (".ron",))
    every = {name: recipe for recipes in GROUPS.values() for name, recipe in recipes.items()}
    whole = stamp("vehicles", "walls", "land", "objects", "card")
    yield Job("card", ASSETS / "pictures" / "tanks.jpg", whole, partial(card.write, every))


if __name__ == "__main__":
    run(SOURCE, __doc__, jobs())
