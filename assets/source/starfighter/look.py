"""The light, cameras and materials that the game's models share."""

from collections.abc import Callable
from dataclasses import replace
from math import sin, tau

from numpy.random import Generator, default_rng

from sculpt.camera import Camera
from sculpt.cel import Cel
from sculpt.lighting import Studio
from sculpt.materials import IRON, SOOT, STEEL, Material, lamp, panels, stripes, veins
from sculpt.model import Model, Point

SPACE = Studio((-0.42, -0.68, 0.6))
SMALL = Camera(SPACE, 64, samples=3, rim=0.4)
LARGE = Camera(SPACE, 48, rim=0.4)

# Builds a model at a moment of its loop, from 0 to 1.
Builder = Callable[[Model, float], None]

WHITE = Material(0xE6E8EC, panels(0.26), gloss=0.7, wear=0.25)
CRIMSON = Material(0xD42A22, panels(0.3), gloss=0.7)
ARMOUR = Material(0x939BAA, panels(0.3), gloss=0.6, metal=0.4)
YELLOW = Material(0xF0A818, panels(0.34), wear=0.8)
VIOLET = Material(0x8A4FE0, panels(0.3), gloss=0.8, metal=0.4)
GRILLE = Material(0x5A5F6A, stripes(0x101114, (11, 0, 0), 0.012), metal=0.5)
GLASS = Material(0x0E86C8, gloss=1, metal=0.6, wear=0, sheen=0.5)
CRYSTAL = Material(0x9B52F0, veins(0xE2C4FF, 2, 0.01, 0.05), 1, 0.55, 0.6, sheen=0.3)
CHITIN = Material(0x74B02A, veins(0x2A5016, 6, 0.008), 0.85, 0.25, 0, sheen=0.1)
FLESH = Material(0xD9606E, veins(0x7A1430, 5, 0.012), 0.8, 0, 0, sheen=0.1, melt=0.08)
BONE = Material(0xEADBB4, gloss=0.7, metal=0, wear=0.4)

RED, AMBER, CYAN, ACID, PINK = 0xFF3018, 0xFF9420, 0x30C8FF, 0xB8F020, 0xFF40C0


def wave(moment: float) -> float:
    return sin(moment * tau)


def throb(colour: int, moment: float) -> Material:
    return lamp(colour, 1 + 0.35 * wave(moment))


def film(build: Builder, steps: int, camera: Camera = SMALL, damage: float = 0) -> list[Cel]:
    models = [Model() for _ in range(steps)]
    for index, model in enumerate(models):
        build(model, index / steps)
    return [camera.shoot(model, damage) for model in models]


def engine(m: Model, at: Point, radius: float, moment: float, colour: int = AMBER) -> None:
    """A nozzle that opens to the right, with its fire."""
    with m.at(*at, scale=radius):
        m.ball(throb(colour, moment), (0.9, 0, 0), (1.2 + 0.25 * wave(moment), 0.62, 0.62))
        m.lathe(IRON, (0, 0, 0), [(-1.4, 0.6), (-1, 1), (0, 1), (0.15, 0.7)])
        m.lathe(STEEL, (0, 0, 0), [(0.1, 0.7), (0.5, 0.92), (0.9, 0.85)])


def gun(m: Model, at: Point, length: float, radius: float) -> None:
    """A barrel that points left from `at`."""
    with m.at(*at, scale=(-length, radius, radius)):
        m.lathe(IRON, (0, 0, 0), [(0, 1.6), (0.3, 1.6), (0.36, 1)])
        m.lathe(STEEL, (0, 0, 0), [(0.3, 1), (0.84, 0.9)])
        m.lathe(IRON, (0, 0, 0), [(0.8, 0.9), (0.84, 1.4), (1, 1.3), (1, 0)])


def optic(m: Model, at: Point, radius: float, light: Material) -> None:
    """A round lamp in a steel collar."""
    m.drum(SOOT, at, radius * 1.25, radius * 0.4)
    m.ring(STEEL, (at[0], at[1], at[2] + radius * 0.15), radius * 1.2, radius * 0.2)
    m.ball(light, at, (radius, radius, radius * 0.8))


def eyeball(m: Model, at: Point, radius: float, iris: int, opening: float = 1) -> None:
    """A living eye with a slit pupil, looking to the left."""
    with m.at(*at, yaw=-22, scale=radius):
        m.ball(Material(0xF4EAD8, veins(0xC84040, 2, 0, 0.06), 1, 0, 0), (0, 0, 0), 1)
        m.ball(SOOT, (0, 0, 0.55), (0.76, 0.76, 0.42))
        m.ball(lamp(iris, 0.5), (0, 0, 0.62), (0.66, 0.66, 0.46))
        m.ball(Material(0x050308, gloss=1, wear=0), (0, 0, 0.9), (0.2 * opening, 0.52, 0.26))


def repeated(
    build: Callable[[Model, Generator], None],
    rng: Generator,
    camera: Camera,
    size: tuple[int, float],
) -> Cel:
    """A picture that tiles sideways, of a model with a copy of itself on either side."""
    (width, height), m, seed = size, Model(), rng.integers(1 << 32)
    for x in (-width, 0, width):
        with m.at(x):
            build(m, default_rng(seed))
    wide, scale = replace(camera, size=(width + 2, height)).shoot(m), camera.pixels_per_cell
    return wide.cut(scale, 0, width * scale, wide.pixels.shape[0])
