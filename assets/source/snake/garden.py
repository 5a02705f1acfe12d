"""The garden: mossy flagstones, carved sandstone walls, boulders and the fruit."""

import numpy as np

from atlas import Art
from baker.catalogue import Loop
from baker.develop import Frame
from noise import Field, Rng, field, grain, smoothstep
from studio import SAMPLES, blend, blur, develop, dome, illuminate, inside, plane, shadow_of

FLOOR_VARIANTS = 32
WALL_HEIGHT = 15
# A wall overhangs its cell by as much to the north as to the south, so snakes clear both.
WALL_LIFT = 8
SANDSTONE = (0.52, 0.29, 0.125)
MOSS = ((0.024, 0.058, 0.022), (0.07, 0.135, 0.035))


def _noise(rng: Rng, like: Field, pixels: float) -> Field:
    return grain(rng, like.shape, pixels * SAMPLES)


def _within(x: Field, y: Field, box: tuple[float, float, float, float], corner: float) -> Field:
    """Pixels inside a rounded box of left, top, right and bottom; negative outside it."""
    across = np.maximum(box[0] - x, x - box[2]) + corner
    along = np.maximum(box[1] - y, y - box[3]) + corner
    outside = np.hypot(np.maximum(across, 0), np.maximum(along, 0))
    return field(corner - outside - np.minimum(np.maximum(across, along), 0))


def _leaf(x: Field, y: Field, at: tuple[float, float], angle: float, size: float) -> Field:
    """The height of a pointed leaf with a midrib; 0 off it."""
    along = ((x - at[0]) * np.cos(angle) + (y - at[1]) * np.sin(angle)) / size
    across = np.abs((y - at[1]) * np.cos(angle) - (x - at[0]) * np.sin(angle)) / size
    half_width = 1.05 * along * (1 - along)
    return field(np.where(across < half_width, 0.25 + across * 2 + half_width, 0))


def _flagstones(rng: Rng, variant: int) -> Frame:
    x, y = plane(32)
    # Every tile ends in the same moss, which is what lets any two join.
    shared = _noise(np.random.default_rng(1), x, 0.55)
    u, v = x + 0.55 * _noise(rng, x, 3), y + 0.55 * _noise(rng, x, 3)
    for _ in range(rng.integers(4)):
        u, v = v, -u
    a, b = rng.uniform(-11, 11, 2)
    whole, halves = [(-32, -32, 32, 32)], [(-32, -32, a, 32), (a, -32, 32, 32)]
    thirds = [(-32, -32, a, 32), (a, -32, 32, b), (a, b, 32, 32)]
    depth, stone = np.full_like(x, -9), np.zeros((*x.shape, 3), np.float32)
    for box in (whole, halves, whole, thirds)[variant % 4]:
        own = _within(u, v, box, rng.uniform(4, 9)) - 1.2
        tint = blend((0.08, 0.108, 0.105), (0.112, 0.115, 0.088), rng.random())
        stone[own > depth] = tint * rng.uniform(0.88, 1.1)
        depth = np.maximum(depth, own)
    flakes = smoothstep(0.3, 0.5, _noise(rng, x, 5) + 0.25 * _noise(rng, x, 1))
    crack = smoothstep(0.06, 0.01, np.abs(_noise(rng, x, 9) + 0.08 * _noise(rng, x, 1)))
    crack *= smoothstep(0.5, 1.2, _noise(rng, x, 10))
    height = (
        1.5 * smoothstep(0, 3, depth) + 0.22 * flakes - 0.6 * crack + 0.04 * _noise(rng, x, 0.5)
    )
    stone *= (1 + 0.06 * _noise(rng, x, 4) + 0.05 * _noise(rng, x, 0.5) - 0.3 * crack)[..., None]

    middle = smoothstep(31, 22, np.maximum(np.abs(x), np.abs(y)))
    creep = middle * (3.4 * _noise(rng, x, 6) + 1.2 * _noise(rng, x, 1.5) + rng.uniform(-1, 2))
    moss = smoothstep(1.5, -0.8, depth - np.maximum(creep, -0.5) + 0.7 * shared)
    stone = blend(stone, (0.06, 0.105, 0.045), 0.5 * smoothstep(9, -2, depth - creep))
    green = blend(*MOSS, 0.35 + 0.22 * shared + 0.1 * creep)
    colour, height = blend(stone, green, moss), height + moss * (0.3 + 0.14 * shared)
    if variant % 5 == 1:
        spots = np.argwhere((depth < 5) & (middle > 0.75))
        row, column = spots[rng.integers(len(spots))] if len(spots) else (45, 45)
        for angle in np.arange(7) * 0.9 + rng.random():
            leaf = _leaf(x, y, (x[row, column], y[row, column]), angle, rng.uniform(5, 8))
            colour, height = blend(colour, (0.1, 0.22, 0.06), leaf > 0), height + 1.4 * leaf
    return develop(colour * illuminate(field(height))[0], np.ones_like(x))


def floor(rng: Rng) -> Art:
    return Art.still([_flagstones(rng, variant) for variant in range(FLOOR_VARIANTS)])


def _wall(rng: Rng, mask: int) -> Frame:
    x, y = plane(64)
    north, east, south, west = (bool(mask >> bit & 1) for bit in range(4))
    run = (-99 if west else -31, -99 if north else -31, 99 if east else 31, 99 if south else 31)
    top_y, y = y + WALL_LIFT, y + WALL_LIFT - WALL_HEIGHT
    chips = 0.9 * smoothstep(0.6, 2, _noise(rng, x, 1.6))
    depth = _within(x, top_y, run, 5) - chips
    block = _within(x, top_y, (-32, -32, 32, 32), 2)

    # A star of eight points in a sunken panel, inlaid with glaze where a wall turns or ends.
    across, along = np.abs(x), np.abs(top_y)
    star = np.minimum(np.maximum(across, along), (across + along) * 0.7071)
    radius, panel = np.hypot(x, top_y), smoothstep(23.5, 22, np.maximum(across, along))
    petals = dome(radius / (7 + 1.8 * np.cos(8 * np.arctan2(top_y, x))))
    band = smoothstep(2.4, 1.2, np.abs(star - 12.5))
    height = 3 * dome(1 - np.clip(depth / 4.5, 0, 1)) + 0.9 * smoothstep(0, 1.4, block)
    height += 1.6 * (band - panel) + 2.2 * petals + 0.05 * _noise(rng, x, 0.5) - 0.25 * chips
    strata = np.sin(top_y * 0.5 + 0.1 * x + 1.4 * _noise(rng, x, 7))
    wear = 1 + 0.04 * strata + 0.09 * _noise(rng, x, 3) + 0.06 * _noise(rng, x, 0.4)
    sunken = panel * (1 - band) * (petals == 0)
    colour = blend(SANDSTONE, (0.4, 0.21, 0.1), 0.75 * sunken + smoothstep(1, 0, block))
    if mask not in (5, 10, 15):
        colour = blend(colour, (0.02, 0.3, 0.33), sunken * (star < 12.5))
    top = colour * wear[..., None] * illuminate(field(height))[0]

    drop = y - (31 - WALL_HEIGHT)
    course = np.floor(drop / 7.5)
    joints = np.minimum(np.abs((x + 16 * course) % 32 - 16), np.abs((drop + 3.75) % 7.5 - 3.75))
    shade = (0.5 - 0.013 * drop) * (0.55 + 0.45 * smoothstep(0.2, 1.1, joints)) * wear
    face = field(SANDSTONE) * (0.95, 0.9, 1.05) * shade[..., None]
    face = blend(face, MOSS[0], smoothstep(9, 15, drop + 2 * _noise(rng, x, 1.2)))

    foot = inside(-_within(x, y, run, 5))
    cover = np.maximum(inside(-depth), foot)
    # Where a neighbour joins, its own frame takes over, shadow and all.
    own = np.ones_like(x)
    for is_joined, beyond in ((north, -top_y), (east, x), (south, top_y), (west, -x)):
        own *= (beyond < 32) | (not is_joined)
    return develop(blend(face, top, inside(-depth)), cover * own, shadow_of(foot, 15) * own)


def wall(rng: Rng) -> Art:
    return Art.still([_wall(rng, mask) for mask in range(16)])


def _boulder(rng: Rng) -> Frame:
    x, y = plane(64)
    lifted, height = y + 3, np.full_like(x, 31)
    # The stone is what is left under planes that touch a sphere.
    for count, tilts in ((9, (1.15, 1.3)), (6, (0.65, 0.95)), (3, (0.2, 0.4))):
        for angle in (np.arange(count) + rng.uniform(0, 0.6, count)) * 2 * np.pi / count:
            tilt, out = rng.uniform(*tilts), x * np.cos(angle) + lifted * np.sin(angle)
            height = np.minimum(height, (rng.uniform(27, 31) - out * np.sin(tilt)) / np.cos(tilt))
    height = blur(height, 0.7) + 0.3 * _noise(rng, x, 2) + 0.07 * _noise(rng, x, 0.5)
    cover = inside(-height / 3)
    colour = blend((0.42, 0.32, 0.25), (0.62, 0.5, 0.37), 0.5 + 0.25 * _noise(rng, x, 2.5))
    tufts = _noise(rng, x, 0.5)
    moss = smoothstep(0.7, 1.2, _noise(rng, x, 4) + 0.3 * tufts + (10 - height) / 22)
    colour = blend(colour, blend(*MOSS, 0.9 + 0.3 * tufts), moss)
    light, _ = illuminate(field(np.maximum(height, 0) + moss * 0.15 * tufts))
    return develop(colour * light, cover, shadow_of(cover, 13))


def boulder(rng: Rng) -> Art:
    return Art.still([_boulder(rng) for _ in range(4)])


def _pomegranate(swell: float) -> Frame:
    rng = np.random.default_rng(2)
    x, y = (axis / (1 + 0.06 * swell) for axis in plane(56))
    radius, crown_radius = np.hypot(x, y), np.hypot(x - 2, y + 11)
    bearing = np.arctan2(y + 11, x - 2)
    height = (
        21
        * dome(radius / 22)
        * (1 + 0.018 * np.cos(6 * bearing) * np.minimum(crown_radius / 14, 1))
    )
    blush = smoothstep(24, 0, crown_radius) * 0.6 + 0.08 * _noise(rng, x, 1.2)
    colour, cover = blend((0.72, 0.012, 0.03), (1, 0.2, 0.03), blush), inside(radius - 22)
    matt = np.zeros_like(x)
    for angle, size in ((-0.45, 27), (-2.3, 21)):
        leaf = _leaf(x, y, (2, -12), angle, size)
        colour = blend(colour, (0.16, 0.48, 0.05), leaf > 0)
        height, matt = np.where(leaf > 0, 19 + 3 * leaf, height), np.maximum(matt, leaf > 0)
    crown = inside(crown_radius - 5.5 - 1.6 * np.cos(6 * bearing))
    colour = blend(colour, blend((0.12, 0.01, 0.01), (1, 0.5, 0.1), crown_radius / 4 - 0.4), crown)
    height = np.where(crown > 0.5, 20 + 0.5 * crown_radius, height)
    light, gleam = illuminate(field(height), 55)
    cover = field(np.maximum(cover, matt))
    # The glow keeps the fruit easy to find on a dim field.
    lit = colour * (light + 0.2 + 0.12 * swell)
    halo = (0.3 + 0.12 * swell) * smoothstep(44, 14, radius) ** 2
    lit, alpha = blend((1, 0.6, 0.16), lit, cover), field(np.maximum(cover, halo))
    return develop(lit, alpha, shadow_of(cover, 8), gleam * cover * (0.85 - 0.6 * matt))


def target(_: Rng) -> Art:
    frames = [_pomegranate(swell) for swell in -np.cos(np.linspace(0, np.pi, 7))]
    steps = [*range(7), *range(5, 0, -1)]
    return Art(frames, [(Loop("idle", (85,) * len(steps)), [steps])])


RECIPES = {"floor": floor, "wall": wall, "boulder": boulder, "target": target}
