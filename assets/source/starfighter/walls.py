"""Each level's solid pieces: floor, ceiling, block, pillar, spire, fang and float."""

from dataclasses import replace

import numpy as np
from numpy.random import Generator

from caves import ICE, SINEW, SNOW, STUFFS
from creatures import crystal
from look import AMBER, BONE, LARGE, optic, repeated
from sculpt.cel import Cel
from sculpt.fields import step
from sculpt.materials import IRON, STEEL, lamp
from sculpt.model import Model, Point, polygon
from sculpt.sprite import Loop, Sprite
from works import PLATINGS, RUST, Plating, girder

PIECES = ("floor", "ceiling", "block", "pillar", "spire", "fang", "float")
_UPRIGHT = {"ceiling": "floor", "fang": "spire"}
_RUN = 8


def _rectangle(w: float, h: float) -> list[Point]:
    return [(-w / 2, -h / 2), (w / 2, -h / 2), (w / 2, h / 2), (-w / 2, h / 2)]


def _built(m: Model, rng: Generator, plating: Plating, piece: str) -> None:
    match piece:
        case "floor":
            plating.fill(m, rng, (0, 0.18), (_RUN, 1.68))
            plating.rail(m, -0.82, _RUN)
        case "block" | "pillar":
            w, h = (4, 3) if piece == "block" else (2, 6)
            plating.fill(m, rng, (0, 0), (w - 0.5, h - 0.5))
            for quarter in m.around(4):
                along, across = (h, w) if quarter % 2 else (w, h)
                plating.rail(m, 0.18 - across / 2, along - 0.1)
                m.box(IRON, (along / 2 - 0.26, 0.26 - across / 2, 0.3), (0.52, 0.52, 0.66), 0.1)
        case "spire":
            m.plate(IRON, [(-1.4, 2), (1.4, 2), (0, -1.8)], -0.1, 0.05, -0.3)
            for y, width in ((1.5, 2.2), (0.5, 1.45), (-0.5, 0.75)):
                plating.fill(m, rng, (0, y), (width, 1))
            for _ in m.mirrored("x"):
                m.plate(plating.hull, [(1.5, 2), (1.05, 2), (0, -1.1), (0, -2)], 0.55, 0.1)
                m.rod(plating.trim, (1.1, 1.5, 0.55), (0.3, -0.7, 0.55), 0.05)
            optic(m, (0, -1.4, 0.55), 0.11, lamp(plating.light))
        case "float":
            with m.at(scale=(1, 0.6, 1)):
                m.plate(plating.hull, polygon(8, 2.14, 22.5), 0.35, 0.3)
            with m.at(z=0.52):
                plating.fill(m, rng, (0, 0), (2.7, 1.3), 1.1)
            for side in m.mirrored():
                with m.at(z=0.05):
                    plating.rail(m, 1, 1.7)
                optic(m, (1.62 * side, 0, 0.35), 0.13, lamp(plating.light))


def _crust(m: Model, rng: Generator, theme: str, y: float, width: float) -> None:
    """What lies along the top of a natural wall."""
    xs = np.linspace(-width / 2, width / 2, round(width * 3) + 1)
    if theme == "mine":
        girder(m, RUST, (xs[0], y + 0.5, 0.85), (xs[-1], y + 0.5, 0.85), 0.42)
        for x in xs[3:-1:12]:
            optic(m, (x, y + 0.5, 0.95), 0.12, lamp(AMBER, 0.6))
    for x in xs[:-1] + 1 / 6:
        if theme == "ice":
            m.ball(SNOW, (x, y + 0.17, 0.6), (0.36, rng.uniform(0.17, 0.27), 0.25))
            with m.at(x + rng.normal(0, 0.08), y + 0.2, 0.62, turn=90):
                crystal(m, replace(ICE, sheen=0.9), rng.uniform(0.25, 0.8), 0.07)
        elif theme == "hive":
            m.ball(SINEW, (x, y + 0.2, 0.45), (0.24, rng.uniform(0.18, 0.26), 0.25))
            if rng.random() < 0.4:
                rib = [
                    (x, y + 0.2, 0.62, 0.11),
                    (x + 0.1, y + 0.6, 0.8, 0.08),
                    (x - 0.08, y + 1, 0.8, 0.01),
                ]
                m.tube(BONE, rib, True)


def _grown(m: Model, rng: Generator, theme: str, piece: str, hangs: bool) -> None:
    heap = STUFFS[theme].heap
    match piece:
        case "floor":
            with m.at(y=0.4):
                heap(m, rng, _rectangle(_RUN + 0.7, 2.8))
            if theme != "ice" or not hangs:
                _crust(m, rng, theme, -1, _RUN)
        case "block":
            heap(m, rng, _rectangle(4, 3))
            _crust(m, rng, theme, -1.5, 3.67)
        case "pillar":
            heap(m, rng, _rectangle(2, 6.1))
            if theme == "mine":
                girder(m, RUST, (0, -3, 0.85), (0, 3, 0.85), 0.6)
                for y in (-2, 2):
                    m.box(STEEL, (0, y, 0.85), (1.9, 0.24, 0.24), 0.05)
        case "spire":
            heap(m, rng, [(-1.5, 2), (1.5, 2), (0.15, -1.75), (-0.15, -1.75)], 0.55)
            if theme == "hive":
                m.tube(
                    BONE, [(0, -0.4, 0.3, 0.36), (0.08, -1.2, 0.4, 0.22), (0, -2, 0.4, 0.02)], True
                )
            for x, length in ((0, 4), (-0.6, 2.4), (0.65, 2), (0.1, 1.5)) if theme == "ice" else ():
                with m.at(x, 2, 1.2 - length * 0.2, turn=-90):
                    crystal(m, replace(ICE, sheen=0.4), length, 0.38)
            if theme == "mine":
                m.rock(STUFFS[theme].backing, (0, -1.4, -0.1), (0.24, 0.6, 0.2), rng)
        case "float":
            heap(m, rng, [(x, y * 0.6) for x, y in polygon(12, 2.04, 15)])


def wall(theme: str, piece: str, rng: Generator) -> Sprite:
    upright = _UPRIGHT.get(piece, piece)

    def build(m: Model, rng: Generator) -> None:
        with m.at(scale=(1, 1 if piece == upright else -1, 1)):
            if theme in PLATINGS:
                _built(m, rng, PLATINGS[theme], upright)
            else:
                _grown(m, rng, theme, upright, piece != upright)

    if upright == "floor":
        pixels = repeated(build, rng, LARGE, (_RUN, 2.5)).pixels
        outwards = np.linspace(-1.25, 1.25, len(pixels)) * (1 if piece == "floor" else -1)
        pixels[..., :3] *= 1 - 0.62 * step(-0.7, 1.1, outwards)[:, None, None]
        # Only the side that faces the pilot is ragged.
        spare, half = LARGE.pixels_per_cell // 4, LARGE.pixels_per_cell
        if piece == "floor":
            cel = Cel(pixels[:-spare], (pixels.shape[1] // 2, half + spare))
        else:
            cel = Cel(pixels[spare:], (pixels.shape[1] // 2, half))
    else:
        build(model := Model(), rng)
        cel = LARGE.shoot(model)
    return Sprite(LARGE.pixels_per_cell, [Loop("idle", [[cel]])])
