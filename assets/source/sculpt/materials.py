"""What solids are made of, and the patterns on them."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from .fields import Field, cells, field, linear, mix, noise, scramble, step

# From points in a part's own space and the plain colour, gives colour and the height of bumps.
Pattern = Callable[[Field, Field], tuple[Field, Field]]


@dataclass(frozen=True)
class Material:
    colour: int
    pattern: Pattern | None = None
    gloss: float = 0.5
    metal: float = 0.25
    # Grime on faces, and bare metal on edges.
    wear: float = 0.5
    # Light of its own, strongest where it faces the eye.
    glow: float = 0.0
    # Light that seems to come from within, strongest at a glancing angle.
    sheen: float = 0.0
    # Surfaces nearer together than this run into one another.
    melt: float = 0.0
    is_team: bool = False


def lamp(colour: int, glow: float = 1.0) -> Material:
    return Material(colour, gloss=0.7, metal=0, wear=0, glow=glow)


def panels(size: float) -> Pattern:
    """Staggered plates of unequal tone, with seams between them."""

    def pattern(points: Field, colour: Field) -> tuple[Field, Field]:
        down = np.abs(points[:, 1]) / size + 0.5
        along = points[:, 0] / (size * 1.6) + scramble(np.floor(down))
        edge = np.minimum((0.5 - np.abs(along % 1 - 0.5)) * 1.6, 0.5 - np.abs(down % 1 - 0.5))
        seam = step(0.02, 0.004, edge * size)
        tone = 0.8 + 0.32 * scramble(np.floor(along) * 7 + np.floor(down))
        return colour * (tone * (1 - 0.5 * seam))[:, None], -0.006 * seam

    return pattern


def stripes(other: int, across: tuple[float, float, float], depth: float = 0) -> Pattern:
    """Bands of a second colour, `across` to a cell, sunk by `depth`."""

    def pattern(points: Field, colour: Field) -> tuple[Field, Field]:
        wave = np.sin(points @ field(across) * (2 * np.pi))
        return mix(colour, linear(other), step(-0.2, 0.2, wave)), -depth * step(-1, 1, wave)

    return pattern


def mottle(other: int, frequency: float, depth: float = 0, softness: float = 1.2) -> Pattern:
    """Patches of a second colour on a rough surface: stone, or camouflage if they are hard."""

    def pattern(points: Field, colour: Field) -> tuple[Field, Field]:
        rough = noise(points, frequency, 4 if depth else 2)
        return mix(colour, linear(other), step(softness, -softness, rough)), depth * rough

    return pattern


def veins(other: int, frequency: float, depth: float, width: float = 0.14) -> Pattern:
    """Scales or facets, with a second colour between them."""

    def pattern(points: Field, colour: Field) -> tuple[Field, Field]:
        wall, tone = cells(points, frequency)
        toned = colour * (0.75 + 0.45 * tone)[:, None]
        return mix(toned, linear(other), step(width, 0, wall)), depth * step(0, 0.45, wall)

    return pattern


STEEL = Material(0xA9B0BA, gloss=0.8, metal=0.85)
IRON = Material(0x4A4E58, gloss=0.6, metal=0.5)
SOOT = Material(0x17181D, gloss=0.2, metal=0.1, wear=0.1)
GOLD = Material(0xF5BC3C, gloss=0.9, metal=0.75, wear=0.2)
HAZARD = Material(0xF2B61C, stripes(0x1C1A18, (2.5, 2.5, 0)))
TEAM = Material(0xDCDCDC, gloss=0.6, metal=0.1, is_team=True)
