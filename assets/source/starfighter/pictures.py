"""The opening, the ending and the menu's card. Places are in pixels from the middle."""

from collections.abc import Callable

import numpy as np
from numpy.random import Generator

import bosses
import machines
import shots
import sky
from look import AMBER, SPACE, Builder
from sculpt.camera import Camera
from sculpt.cel import Cel
from sculpt.fields import blur, field, mix, noise, plane, ramp, srgb, step
from sculpt.fire import fireball
from sculpt.lighting import Studio
from sculpt.materials import HAZARD, IRON, SOOT, STEEL, Material, lamp, panels
from sculpt.model import Model
from works import PLATINGS, RUST, girder

_SIZE = (1280, 720)
_BLUE = 0x2676FF
_LOW_SUN = Studio((-0.75, -0.4, 0.5), sun=0xFFD8A8, sky=0x8078A0, back=0xFF9850)
_BLAZE = Studio((-0.8, -0.25, 0.5), sun=0xFFC088, sky=0x605C88)
# A unit is half the picture's height.
_VIEW = plane(32 / 9, 2, 360)


def _posed(
    build: Builder,
    scale: int,
    pose: tuple[float, float, float],
    studio: Studio = SPACE,
    damage: float = 0,
) -> Cel:
    """A model at `scale` pixels to a cell, with a turn, a roll and a yaw."""
    m, (turn, roll, yaw) = Model(), pose
    with m.at(turn=turn, roll=roll, yaw=yaw):
        build(m, 0.2)
    return Camera(studio, scale).shoot(m, damage).painted(_BLUE)


def _battleship(m: Model, t: float) -> None:
    for _ in m.mirrored("z"):
        bosses.warden(m, t)
    for _ in m.mirrored():
        with m.at(-0.4, 2.1):
            bosses.warden_gun(m, t)


def _streak(
    start: tuple[float, float], turn: float, length: float, width: float, colour: int
) -> Cel:
    """A beam over the whole picture that fades from `start` against the bearing `turn`."""
    x, y = _VIEW[..., 0] * 360 - start[0], _VIEW[..., 1] * 360 - start[1]
    cos, sin = np.cos(np.radians(turn)), np.sin(np.radians(turn))
    back, aside = -(x * cos + y * sin) / length, np.abs(y * cos - x * sin) / width
    fade = step(-width / length, 0, back) * step(1, 0, back) ** 2
    heat = fade * (5 * np.exp(-((aside / (0.25 + 0.6 * fade)) ** 2)) + 0.6 * np.exp(-aside / 1.6))
    return Cel.light(srgb(colour) ** 1.6 * heat[..., None])


def _fly(
    picture: Cel,
    at: tuple[float, float],
    scale: int,
    pose: tuple[float, float, float],
    studio: Studio = SPACE,
) -> Cel:
    """Draws Karl with its engine's trail."""
    behind = 0.88 * scale * np.cos(np.radians(pose[2]))
    nozzle = (
        at[0] - behind * np.cos(np.radians(pose[0])),
        at[1] - behind * np.sin(np.radians(pose[0])),
    )
    picture.draw(_posed(machines.karl, scale, pose, studio), *at)
    return picture.draw(_streak(nozzle, pose[0], scale * 3, scale * 0.085, 0x60B0FF))


def _space(rng: Generator, glow: int) -> Cel:
    gas = sky.nebula(_VIEW * 1.1 + rng.uniform(0, 8), {0.1: 0x04050E, 0.45: 0x121434, 0.95: glow})
    return Cel.of(gas + sky.stars(rng, *gas.shape[:2]))


def _world(x: float, y: float, radius: float) -> Cel:
    return sky.planet(
        field(_VIEW - (x, y, 0)), radius, sky.DESERT, field((0.3, -0.7, 0.5)), 0x78B4FF
    )


def _heavens(rng: Generator, stops: dict[float, int], cloud: int) -> Cel:
    y = _VIEW[..., 1]
    air = ramp(y, stops) + sky.stars(rng, *y.shape) * step(-0.3, -1.1, y)[..., None]
    wisps = noise(_VIEW / (0.75 - 0.6 * np.minimum(y, 0.6))[..., None], (0.5, 5, 1), 5, 0.6)
    return Cel.of(mix(air, srgb(cloud), 0.5 * step(0.2, 2.2, wisps) * step(-1, 0, y)))


def armada(rng: Generator) -> Cel:
    picture = _space(rng, 0x6C2848).draw(_world(-1.25, 0.85, 1.3))
    for x, y, scale in (
        (-70, -290, 13),
        (-170, -205, 9),
        (560, -310, 14),
        (90, 205, 17),
        (130, -275, 22),
    ):
        picture.draw(_posed(_battleship, scale, (-14, -48, 15)), x, y)
    picture.draw(_posed(_battleship, 94, (-14, -42, 15)), 280, -20)
    for x, y, scale in ((-150, -70, 38), (-250, -20, 32), (-120, 30, 48), (-330, -110, 24)):
        picture.draw(
            _streak((x + scale * 0.6, y - scale * 0.15), 166, scale * 3, scale * 0.06, AMBER)
        )
        picture.draw(_posed(machines.dart, scale, (-14, -35, 10)), x, y)
    return picture


def hangar(rng: Generator) -> Cel:
    picture = _heavens(rng, {-1: 0x141438, -0.3: 0x68386C, 0.1: 0xF09058}, 0xF08870)
    picture.draw(sky.dunes(_SIZE, 0.52, 0xD8844C, 0x48284C, 0xE08858))
    m, plating = Model(), PLATINGS["fortress"]
    plating.fill(m, rng, (-3.6, -1.3), (9, 6.6), 1.6)
    plating.fill(m, rng, (4.5, -4), (7.2, 1.2))
    for post in (1, 7.8):
        m.box(HAZARD, (post, -1, 0.4), (0.45, 7, 0.6), 0.08)
    girder(m, RUST, (-8, -3.3, 1), (8, -3.3, 1), 0.6)
    hall = Camera(SPACE, 80, size=(16, 9)).shoot(m)
    x, y = _VIEW[..., 0], _VIEW[..., 1]
    hall.pixels[..., :3] *= (0.22 + 0.35 * np.exp(-((x + 0.3) ** 2) - y**2))[..., None]

    depth = 1 / np.maximum(y + 0.25, 0.1)
    tiles = np.dstack([x * depth * 2.2, depth * 5, 0 * x])
    seams = step(0.475, 0.495, np.abs(tiles[..., :2] % 1 - 0.5).max(axis=2))
    pool = 0.3 + 1.1 * np.exp(-((x + 0.1) ** 2) - ((y - 0.5) / 0.25) ** 2)
    pool *= 1 - 0.7 * step(1, 0.4, np.hypot((x + 0.15) / 1.05, (y - 0.53) / 0.09))
    deck = srgb(0x50586C) * (pool * (1 - 0.5 * seams) * (1 + 0.05 * noise(tiles, 2, 4)))[..., None]
    picture.draw(hall).draw(Cel.of(deck, field(y > 0.34)))

    def parked(m: Model, t: float) -> None:
        machines.karl(m, t, -6)
        for x, z in ((0.42, 0), (-0.38, 0.2)):
            m.rod(STEEL, (x, 0.1, z - 0.1), (x, 0.4, z - 0.1), 0.014)
            m.rod(IRON, (x - 0.1, 0.12, z - 0.1), (x, 0.3, z - 0.1), 0.012)
            m.drum(SOOT, (x, 0.41, z - 0.1), 0.055, 0.05)
            m.drum(STEEL, (x, 0.41, z - 0.09), 0.025, 0.06)

    picture.draw(_posed(parked, 400, (0, 0, -18)), -50, 8)
    for left in (-420, -60, 300):
        cone = step(0.5, 0.1, np.abs(x - left / 360) / (y + 0.78).clip(0.02)) * step(
            -0.72, -0.68, y
        )
        picture.draw(Cel.light(srgb(0xFFE0B0) * (0.3 * cone * step(0.7, -0.8, y))[..., None]))
        picture.draw(sky.sun(7, 0xFFE0B0), left, -250)
    return picture


def launch(rng: Generator) -> Cel:
    picture = _heavens(
        rng, {-1: 0x10143C, -0.3: 0x583878, 0.12: 0xD86860, 0.36: 0xFFB868}, 0xFF9878
    )
    picture.draw(sky.sun(26, 0xFFB060), -430, 95)
    for x, y, scale in ((470, -290, 10), (560, -230, 7), (370, -320, 6)):
        ship = _posed(_battleship, scale, (-10, -50, 10), _LOW_SUN)
        picture.draw(Cel(ship.pixels * 0.6, ship.anchor), x, y)
    picture.draw(sky.dunes(_SIZE, 0.66, 0xE8904C, 0x48244C, 0xF0A068))
    return _fly(picture, (130, -90), 250, (-27, -12, -15), _LOW_SUN)


def downfall(rng: Generator) -> Cel:
    picture = _space(rng, 0x783838)
    picture.draw(_posed(bosses.overmind, 72, (20, -20, 25), _BLAZE, damage=1), -270, -70)
    away = np.hypot(_VIEW[..., 0] + 0.7 + 0.5 * (_VIEW[..., 1] + 0.2), (_VIEW[..., 1] + 0.2) * 4)
    ring = np.exp(-np.abs(away - 1.25) * 22) * (1.6 + 0.5 * noise(_VIEW, 8, 2)).clip(0)
    picture.draw(Cel.light(srgb(0xFFA870) * blur(ring, 1)[..., None]))
    for seed, (x, y, radius) in enumerate(
        ((-420, -170, 55), (-380, 70, 60), (-130, -190, 42), (-215, -55, 135))
    ):
        picture.draw(fireball(radius, seed), x, y)

    def wreckage(m: Model, _: float) -> None:
        for turn, reach, roll in rng.uniform((0, 2.6, 0), (360, 6, 180), (34, 3)):
            with m.at(turn=turn), m.at(reach, roll=roll, yaw=roll * 2):
                paint = lamp(AMBER) if roll < 30 else Material(0xB8B8C4, panels(0.2))
                m.rock(paint, (0, 0, 0), (rng.uniform(0.08, 0.3), 0.12, 0.05), rng)

    picture.draw(_posed(wreckage, 72, (0, 0, 0), _BLAZE, damage=0.7), -250, -60)
    return _fly(picture, (340, 60), 240, (12, -14, -28), _BLAZE)


def homecoming(rng: Generator) -> Cel:
    picture = _heavens(rng, {-1: 0x2858A0, -0.35: 0x80A8D0, 0: 0xF8D0A8, 0.2: 0xFFE0A0}, 0xFFF0E0)
    picture.draw(sky.sun(34, 0xFFD090), -380, 20)
    for x, y, length in ((420, -250, 150), (520, -170, 90), (250, -300, 80), (-80, -260, 60)):
        picture.draw(_streak((x, y), 35, length, 1.6, 0xFFD8A0))
    picture.draw(sky.dunes(_SIZE, 0.57, 0xF8B868, 0x84484C, 0xFCD8A0))
    return _fly(picture, (150, -95), 190, (5, -6, 12), _LOW_SUN)


def card(rng: Generator) -> Cel:
    picture = _space(rng, 0x58388C).draw(_world(-0.5, 2.75, 2.4))
    picture.draw(_posed(_battleship, 78, (-10, -32, 12)), 400, -130)
    for build, x, y, scale in (
        (machines.corsair, 470, 190, 110),
        (machines.dart, 240, 250, 100),
        (machines.dart, -90, -250, 80),
    ):
        picture.draw(_posed(build, scale, (-10, -25, 10)), x, y)
    for angle in np.radians(range(125, 230, 17)):
        orb = shots.SHOTS["bullet_orb"](0).scaled(1.3)
        picture.draw(orb, 200 + 240 * np.cos(angle), -90 + 200 * np.sin(angle))
    for x, y in ((60, 48), (230, 24)):
        picture.draw(_streak((x, y), -8, 170, 11, 0x50D0FF))
    picture.draw(fireball(68, 3), 310, 5)
    return _fly(picture, (-290, 95), 250, (-8, -14, -12)).scaled(0.5)


PICTURES: dict[str, Callable[[Generator], Cel]] = {
    "starfighter": card,
    "starfighter_opening_1": armada,
    "starfighter_opening_2": hangar,
    "starfighter_opening_3": launch,
    "starfighter_ending_1": downfall,
    "starfighter_ending_2": homecoming,
}
