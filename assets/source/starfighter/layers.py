"""Each level's far and near parallax layers. They are dim, so that nothing in them seems solid."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np
from numpy.random import Generator
from scipy import ndimage

import sky
from caves import ICE, MEAT, ROCK, SINEW
from creatures import crystal
from look import ACID, AMBER, SPACE, repeated
from sculpt.camera import Camera
from sculpt.cel import Cel
from sculpt.fields import PERIOD, Field, cells, field, mix, noise, plane, ramp, srgb, step
from sculpt.materials import STEEL, Material, lamp, mottle, panels
from sculpt.model import Model
from sculpt.sprite import Loop, Sprite
from works import PLATINGS, RUST, girder

WIDTH, HEIGHT, PIXELS = 48, 18, 32
_CAMERA = Camera(SPACE, PIXELS, samples=1)
_CRAG = replace(ROCK, colour=0x605060, pattern=mottle(0x383040, 0.5, 0.07))
_SOLAR = Material(0x2C50A8, panels(0.4), gloss=0.8, wear=0)

# Builds something of a height that stands on the origin and rises towards negative y.
Prop = Callable[[Model, Generator, float], None]


def _station(m: Model, rng: Generator, height: float) -> None:
    plating = PLATINGS["orbit"]
    girder(m, STEEL, (-5, -1.8, -1), (5, -1.8, -1), 0.7)
    girder(m, STEEL, (0, 0, -0.5), (0, -height, -0.5), 0.5)
    m.drum(plating.hull, (0, -1.8, 0), 0.7, rng.uniform(2, 4), "x")
    m.ball(lamp(AMBER), (0, -height, 0), 0.12)
    if rng.random() < 0.6:
        for _ in m.mirrored("x"):
            m.box(_SOLAR, (1.5, 0.8 - height, 0), (2.4, 1.1, 0.1))
    else:
        with m.at(0, 0.5 - height, 0.4, turn=rng.uniform(-130, -50), yaw=-35):
            m.lathe(plating.hull, (0, 0, 0), [(0, 0), (0.12, 0.55), (0.45, 1.1)])
            m.rod(STEEL, (0, 0, 0), (1.1, 0, 0), 0.05)


def _crag(m: Model, rng: Generator, height: float) -> None:
    for share in np.linspace(0, 0.85, 7):
        radius = 2.3 - 1.8 * share
        at = (rng.normal(0, radius * 0.6), -height * share * 0.9, rng.uniform(-0.5, 0.5))
        m.rock(_CRAG, at, (radius, radius, radius * 0.6), rng)
    if rng.random() < 0.35:
        girder(m, RUST, (2, 0, 1.5), (2, -height, 1.5), 0.55)
        girder(m, RUST, (1, 0.5 - height, 1.7), (5, -height, 1.7), 0.4)
        m.rod(STEEL, (4.8, -height, 1.5), (4.8, 1.6 - height, 1.5), 0.04)
        m.ball(lamp(AMBER), (2, -height, 2), 0.15)


def _icicles(m: Model, rng: Generator, height: float) -> None:
    for share in (1, 0.7, 0.6, 0.5, 0.4, 0.35):
        x = rng.normal(0, 2.2 * (1.1 - share))
        with m.at(x, 0.5, -share, turn=-90 + 7 * x + rng.normal(0, 5), roll=rng.uniform(0, 60)):
            crystal(m, ICE, height * share + 0.5, 0.35 + 0.4 * share)


def _growth(m: Model, rng: Generator, height: float) -> None:
    m.ball(MEAT, (0, 0, 0), (3, height * 0.45, 1))
    for share in (1, 0.75, 0.55):
        x, sway = rng.normal(0, 1.2), rng.normal(0, 0.7, 5)
        path = [(x + sway[n], -height * share * n / 4, 0.5, 0.7 - 0.155 * n) for n in range(5)]
        m.tube(SINEW if share < 0.6 else MEAT, path, True)
        m.ball(lamp(ACID, 0.25), path[-1][:3], 0.2)


def _tower(m: Model, rng: Generator, height: float) -> None:
    plating, width = PLATINGS["fortress"], rng.uniform(1.8, 3.4)
    m.drum(plating.hull, (0, -rng.uniform(1, 2.6), -1), 0.4, 9, "x")
    plating.fill(m, rng, (0, -height * 0.35), (width, height * 0.7), 1.7)
    plating.fill(m, rng, (0, -height * 0.8), (width * 0.55, height * 0.2), 1.7)
    m.rod(STEEL, (0, -height * 0.9, 0), (0, -height * 1.1, 0), 0.05)


def _orbit(points: Field, rng: Generator) -> Cel:
    gas = sky.nebula(points * (PERIOD / WIDTH), {0.1: 0x04060F, 0.45: 0x0C1430, 0.9: 0x2C3468})
    picture, to_sun = Cel.of(gas + sky.stars(rng, *gas.shape[:2])), field((-0.6, -0.7, 0.15))
    world = sky.planet(points - (0, 25, 0), 25, sky.DESERT, to_sun, 0x78B4FF)
    world.pixels[..., :3] *= 0.62
    moon = sky.planet(plane(4, 4, PIXELS), 1.4, sky.MOON, to_sun + (0, 0.3, 0.2))
    moon.pixels[..., :3] *= 0.6
    return picture.draw(moon, 11 * PIXELS, -3.5 * PIXELS).draw(world)


def _belt(points: Field, rng: Generator) -> Cel:
    stops = {0.05: 0x080508, 0.35: 0x24100E, 0.6: 0x542414, 0.95: 0x985428}
    gas = sky.nebula(points * (PERIOD / WIDTH) + 3, stops)

    def rubble(m: Model, rng: Generator) -> None:
        for x, y in rng.uniform((-24, -8), (24, 8), (70, 2)):
            radius = 0.1 + 0.9 * rng.random() ** 5
            m.rock(_CRAG, (x, y, 0), (radius * 1.3, radius, radius), rng)

    rocks = _misted(repeated(rubble, rng, _CAMERA, (WIDTH, HEIGHT)), 0x24120E, 0.6)
    return Cel.of(gas + 0.6 * sky.stars(rng, *gas.shape[:2])).draw(rocks)


def _shafts(points: Field, stops: dict[float, int], slant: float) -> Cel:
    """Air that is brightest along the middle, crossed by beams of light."""
    x, y = points[..., 0], points[..., 1]
    beams = noise(np.dstack([x + slant * y, 0 * y, 0 * y]) * (PERIOD / WIDTH), 3, 2)
    mist = noise(points * (PERIOD / WIDTH), 1, 4)
    return Cel.of(ramp(0.62 - np.abs(y) / 20 + 0.1 * beams * step(9, -6, y) + 0.07 * mist, stops))


def _cavern(points: Field, _: Generator) -> Cel:
    return _shafts(points, {0: 0x040C24, 0.5: 0x0E3460, 1: 0x2878A0}, 0.45)


def _membrane(points: Field, _: Generator) -> Cel:
    at = points * (PERIOD / WIDTH)
    wall, tone = cells(at + 0.04 * noise(at, 2, 2)[..., None], (2, 2, 1))
    glow = step(0, 0.35, wall) * (0.25 + 0.3 * tone) + 0.06 * noise(at, 4, 3)
    glow *= 1 - 0.3 * step(0.12, 0, np.abs(noise(at, 5, 2)))
    return Cel.of(
        ramp(glow + 0.3 - np.abs(points[..., 1]) / 28, {0: 0x120410, 0.5: 0x380E24, 1: 0x6C2428})
    )


def _furnace(points: Field, _: Generator) -> Cel:
    return _shafts(points, {0: 0x080618, 0.5: 0x221848, 1: 0x58307C}, 0)


@dataclass(frozen=True)
class Scenery:
    backdrop: Callable[[Field, Generator], Cel]
    prop: Prop
    # How many props stand along each edge of the near layer.
    count: int
    mist: int
    # Whether the far layer has ranks of props too.
    is_enclosed: bool = True


THEMES = {
    "orbit": Scenery(_orbit, _station, 5, 0x0C1224, is_enclosed=False),
    "mine": Scenery(_belt, _crag, 10, 0x100A10, is_enclosed=False),
    "ice": Scenery(_cavern, _icicles, 12, 0x081C40),
    "hive": Scenery(_membrane, _growth, 9, 0x1C0818),
    "fortress": Scenery(_furnace, _tower, 9, 0x100C26),
}


def _misted(cel: Cel, mist: int, share: float) -> Cel:
    pixels = ndimage.gaussian_filter(cel.pixels, (0.7, 0.7, 0), mode=("nearest", "wrap", "nearest"))
    colour = mix(pixels[..., :3], srgb(mist) * pixels[..., 3:], field(share))
    return Cel(np.dstack([colour, pixels[..., 3]]), cel.anchor)


def _ranks(scenery: Scenery, rng: Generator, scale: float, heights: tuple[float, float]) -> Cel:
    def build(m: Model, rng: Generator) -> None:
        count = round(scenery.count / scale)
        for _ in m.mirrored():
            for x in (np.arange(count) + rng.uniform(0.2, 0.8, count)) / count - 0.5:
                with m.at(x * WIDTH, HEIGHT / 2, rng.uniform(0, 0.3), scale=scale):
                    scenery.prop(m, rng, rng.uniform(*heights) / scale)

    return repeated(build, rng, _CAMERA, (WIDTH, HEIGHT))


def far(theme: str, rng: Generator) -> Sprite:
    scenery = THEMES[theme]
    picture = scenery.backdrop(plane(WIDTH, HEIGHT, PIXELS), rng)
    if scenery.is_enclosed:
        for scale, heights, opacity in ((0.6, (6, 10), 0.4), (0.8, (4.5, 8), 0.7)):
            rank = _misted(_ranks(scenery, rng, scale, heights), scenery.mist, 0.8)
            fade = opacity * (
                0.45 + 0.55 * step(0, 5, np.abs(plane(WIDTH, HEIGHT, PIXELS)[..., 1:2]))
            )
            picture.draw(Cel(rank.pixels * fade, rank.anchor))
    return Sprite(PIXELS, [Loop("idle", [[picture]])])


def near(theme: str, rng: Generator) -> Sprite:
    scenery = THEMES[theme]
    cel = _misted(_ranks(scenery, rng, 1, (3.4, 6)), scenery.mist, 0.7)
    # Few levels halve the file, and do not show in so dim a picture.
    alpha = cel.pixels[..., 3]
    colour = np.rint(cel.pixels[..., :3] / np.maximum(alpha, 1e-3)[..., None] * 48) / 48
    return Sprite(PIXELS, [Loop("idle", [[Cel.of(colour, np.rint(alpha * 5) / 5)]])])
