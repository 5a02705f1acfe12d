#!/usr/bin/env python3
"""Bakes the theme, the icons and the cursors into assets/pictures, where their sources changed."""

import sys
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import numpy as np
from PIL import Image

SOURCE = Path(__file__).resolve().parent
sys.path.append(str(SOURCE.parent))

import cursors
import logo
import menus
import metal
import orders
import panels
from bakery.jobs import ASSETS, Job, fingerprint, run

Recipe = Callable[[np.random.Generator], Image.Image]
ICON_OUTLINE, CURSOR_OUTLINE = 1.2, 2.2


def job(name: str, recipe: Recipe, *modules: str, exact: bool = False) -> Job:
    stamp = fingerprint(*(SOURCE / f"{it}.py" for it in ("bake", "shapes", "metal", *modules)))
    path = ASSETS / "pictures" / f"{name}.png"
    return Job(name, path, stamp, lambda rng, png: recipe(rng).save(png), exact=exact)


def jobs() -> Iterator[Job]:
    for name, recipe in panels.PANELS.items():
        # Stretching would magnify a palette's steps.
        yield job(f"theme/{name}", recipe, "panels", exact=True)
    yield job("theme/logo", logo.logo, "logo")
    for module in (orders, menus):
        for name, parts in module.ICONS.items():
            yield job(f"icons/{name}", partial(metal.token, parts(), ICON_OUTLINE), module.__name__)
    for name, parts in cursors.CURSORS.items():
        recipe = partial(metal.token, parts(), CURSOR_OUTLINE)
        yield job(f"cursors/{name}", recipe, "cursors", "orders")


if __name__ == "__main__":
    run(SOURCE, __doc__, jobs())
