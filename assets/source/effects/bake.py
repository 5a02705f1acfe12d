#!/usr/bin/env python3
"""Bakes the effect sprites whose sources changed into assets/sprites/effects."""

import sys
from collections.abc import Iterator
from pathlib import Path

SOURCE = Path(__file__).resolve().parent
sys.path.append(str(SOURCE.parent))

import arsenal
import bursts
import flames
import ground
import sheet
from bakery.jobs import ASSETS, Job, fingerprint, piped, run

SHARED = ("noise", "canvas", "volume", "particles", "sheet")
IMPORTS = {"arsenal": ("bursts",)}
# A palette would lose the embers in their smoke.
EXACT = ("blast_huge", "blast_large")


def jobs() -> Iterator[Job]:
    for module in (flames, ground, bursts, arsenal):
        modules = (*SHARED, *IMPORTS.get(module.__name__, ()), module.__name__)
        stamp = fingerprint(*(SOURCE / f"{name}.py" for name in modules))
        for name, recipe in module.RECIPES.items():
            png = ASSETS / "sprites" / "effects" / f"{name}.png"
            yield Job(name, png, stamp, piped(recipe, sheet.write), (".ron",), name in EXACT)


if __name__ == "__main__":
    run(SOURCE, __doc__, jobs())
