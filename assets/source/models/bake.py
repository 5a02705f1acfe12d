#!/usr/bin/env python3
"""Bakes the POV-Ray models whose sources changed into sprite sheets and pictures."""

import sys
from pathlib import Path

SOURCE = Path(__file__).resolve().parent
sys.path.append(str(SOURCE.parent))

from baker import pictures, povray, sprites
from baker.catalogue import SPRITES, Sprite
from bakery.jobs import ASSETS, Job, fingerprint, run


def stamp(model: Sprite | pictures.Picture, *modules: str) -> str:
    code = (SOURCE / "baker" / f"{name}.py" for name in ("develop", "povray", *modules))
    return fingerprint(repr(model), povray.load(model.source), *code)


def sprite_job(sprite: Sprite) -> Job:
    return Job(
        sprite.name,
        ASSETS / "sprites" / "strategy" / f"{sprite.name}.png",
        stamp(sprite, "scenes", "sheet", "sprites"),
        lambda _, png: sprites.bake(sprite, png.parent),
        (".ron", ".team.png") if sprite.team else (".ron",),
    )


def picture_job(picture: pictures.Picture) -> Job:
    path = ASSETS / "pictures" / picture.file
    return Job(path.stem, path, stamp(picture, "pictures"), lambda _, to: pictures.bake(picture, to), exact=True)


if __name__ == "__main__":
    try:
        run(SOURCE, __doc__, [*map(sprite_job, SPRITES), *map(picture_job, pictures.PICTURES)])
    except povray.RenderError as error:
        sys.exit(str(error))
