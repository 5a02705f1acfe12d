"""Lights surfaces: a sun with shadows, a sky that creases shut out, reflections and glow."""

from dataclasses import dataclass

import numpy as np

from .fields import Field, blur, field, linear, mix, noise, step, unit
from .materials import Material
from .solids import FAR

_BARE_METAL = linear(0xD8D4CC)
_EMBER = field((5, 0.9, 0.08))


@dataclass(frozen=True)
class Studio:
    to_sun: tuple[float, float, float]
    sun: int = 0xFFEBCB
    sky: int = 0x8794B4
    # A light from behind, opposite the sun, that draws the shaded side's outline.
    back: int = 0x78A8E8


@dataclass(frozen=True)
class Surfaces:
    """What each sample of a picture sees."""

    depth: Field
    normal: Field
    # In the space of the part.
    place: Field
    edge: Field
    # An index into `materials`, or -1.
    material: Field
    materials: list[Material]

    @staticmethod
    def empty(rows: int, columns: int, materials: list[Material]) -> "Surfaces":
        flat, deep = np.zeros((rows, columns), np.float32), np.zeros((rows, columns, 3), np.float32)
        return Surfaces(flat + FAR, deep, deep.copy(), flat, flat.astype(np.int16) - 1, materials)


def cast_shadow(depth: Field, studio: Studio, density: float, reach: float) -> Field:
    """How far each sample is hidden from the sun by those within `reach` cells."""
    x, y, z = field(studio.to_sun) / np.hypot(*studio.to_sun[:2])
    pad = int(reach * density) + 1
    padded, hidden = np.pad(depth, pad, constant_values=FAR), np.zeros_like(depth)
    for distance in (np.linspace(0.15, 1, 16) ** 2 * reach).tolist():
        top, left = pad + round(y * distance * density), pad + round(x * distance * density)
        above = padded[top : top + depth.shape[0], left : left + depth.shape[1]] - depth
        hidden = np.maximum(hidden, (above - z * distance - 0.01) / (0.03 + 0.25 * distance))
    return np.minimum(hidden, 1)


def _openness(depth: Field, density: float) -> Field:
    cover = field(depth > FAR)
    depth, openness = depth * cover, np.ones_like(depth)
    for radius in (0.025, 0.08, 0.22):
        around = blur(depth, radius * density) / np.maximum(blur(cover, radius * density), 1e-3)
        openness *= 1 - 0.45 * np.clip((around - depth) / (radius * 1.1), 0, 1)
    return openness


def _paint(seen: Surfaces) -> tuple[Field, Field]:
    """The colour of each sample, and the height of its bumps."""
    colours, bumps = np.zeros_like(seen.normal), np.zeros_like(seen.depth)
    for index, material in enumerate(seen.materials):
        where = seen.material == index
        points, colour = seen.place[where], linear(material.colour)
        if material.pattern:
            colour, bumps[where] = material.pattern(points, colour)
        if material.wear:
            dirt = noise(points, (3, 5, 4), 3, 0.7)
            colour = colour * (1 - 0.5 * material.wear * step(-0.4, 2, dirt))[:, None]
            chips = step(0.25, 0.7, seen.edge[where] - 0.2 * dirt) * material.wear
            colour = mix(colour, 0.45 * _BARE_METAL + 0.7 * colour, chips)
        colours[where] = colour
    return colours, bumps


def _slopes(seen: Surfaces, bumps: Field, density: float) -> Field:
    """The tilt that bumps add, leaving out the steps between materials."""
    slopes = np.zeros_like(seen.normal)
    slopes[:, 1:, 0] = np.diff(bumps, axis=1) * (np.diff(seen.material, axis=1) == 0)
    slopes[1:, :, 1] = np.diff(bumps, axis=0) * (np.diff(seen.material, axis=0) == 0)
    return np.clip(slopes * density, -1.2, 1.2)


def shade(seen: Surfaces, studio: Studio, density: float, damage: float) -> tuple[Field, ...]:
    """The light from each sample, the part of it that is its own, and its share of team paint."""
    where = seen.material >= 0
    colours, bumps = _paint(seen)
    colour = colours[where]
    normal = unit(unit(seen.normal[where]) - _slopes(seen, bumps, density)[where])
    traits = field([(it.gloss, it.metal, it.glow, it.sheen, it.is_team) for it in seen.materials])
    gloss, metal, glow, sheen, team = traits[seen.material[where]].T[..., None]
    sunny = 1 - 0.9 * blur(cast_shadow(seen.depth, studio, density, 0.9) * where, 1)[where, None]
    is_open = _openness(seen.depth, density)[where, None]
    facing = np.clip(normal[:, 2:], 0, 1)

    emitted = glow * (colour * (0.25 + 2.4 * facing**4) + 1.5 * glow * colour**0.3 * facing**16)
    if damage:
        burn = noise(seen.place[where] + 3, 1, 3)
        crack = step(0.13, 0.02, np.abs(noise(seen.place[where], 1.3, 3))) * step(0, 0.9, burn)
        colour = colour * (1 - 0.9 * damage * step(-0.9, 0.6, burn))[:, None]
        emitted = emitted * 0.7 + _EMBER * (damage * crack**2)[:, None]

    to_sun, sun, sky = unit(studio.to_sun), linear(studio.sun) * 2.3, linear(studio.sky)
    direct = np.clip(normal @ to_sun, 0, 1)[:, None] * sunny
    diffuse = direct * sun * (0.4 + 0.6 * is_open) + sky * is_open * (0.9 - 0.4 * normal[:, 1:2])
    mirrored = 2 * facing * normal - field((0, 0, 1))
    towards = (mirrored @ to_sun)[:, None]
    world = sky * (0.5 + 1.6 * step(0.1, -0.35, mirrored[:, 1:2])) + sun * step(0.45, 1, towards)
    gleam = np.clip(normal @ unit(to_sun + (0, 0, 1)), 0, 1)[:, None] ** (8 + 70 * gloss**2)
    gleam *= gloss**2 * sunny
    behind = np.clip(normal @ unit((-to_sun[0], -to_sun[1], -0.12)), 0, 1)[:, None] ** 2
    lit = colour * (diffuse * (1 - metal) + world * is_open * metal * (0.5 + 0.5 * sunny))
    lit += sun * gleam * (0.7 - 0.4 * metal + colour * metal)
    lit += linear(studio.back) * behind * is_open * (0.3 * gloss + 1.3 * colour**0.7)
    lit += sheen * colour * (0.3 + 3 * (1 - facing) ** 2)

    light, own = np.zeros_like(colours), np.zeros_like(colours)
    light[where], own[where] = lit * (1 - 0.7 * np.minimum(glow, 1)) + emitted, emitted
    paint = np.zeros_like(seen.depth)
    paint[where] = (team * (1 - 0.8 * gleam) * (1 - 0.35 * seen.edge[where, None]))[:, 0]
    return light, own, paint
