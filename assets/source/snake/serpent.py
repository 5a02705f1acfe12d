"""The snake's head and body, and the marker of its start."""

import numpy as np

from atlas import Art
from baker.catalogue import Loop
from baker.develop import Frame
from noise import Field, Rng, field, smoothstep
from studio import TO_SUN, blend, blur, develop, dome, illuminate, inside, plane

RADIUS = 24
HEAD_FACINGS, BEAD_FACINGS = 32, 16
SKIN, IVORY, INK = (0.8, 0.8, 0.8), (0.85, 0.72, 0.42), (0.012, 0.01, 0.015)


def _scales(across: Field, along: Field, size: float) -> Field:
    """Overlapping scales, each rising from 0 to 1 towards its free tip."""
    u, v = (along + across) / size % 1, (along - across) / size % 1
    return field((u + v) / 2 * smoothstep(1, 0.8, np.maximum(u, v)))


def _bead(turn: float) -> Frame:
    """Shaded as a tube rather than a ball, so that a row of beads reads as one body."""
    x, y = plane(28, turn)
    round_body = RADIUS * np.arcsin(np.clip(x / RADIUS, -1, 1))
    # The next bead hides all but a crescent at the back, so the pattern is measured from that rim.
    from_rim = field(RADIUS * dome(x / RADIUS) - y)
    scales = _scales(field(round_body), -from_rim, 10.67)
    height = RADIUS * dome(x / (RADIUS + 0.6)) + 0.9 * scales
    diamond = np.abs(x) / 7.5 + np.abs(from_rim % 16 - 8) / 8
    colour = field(SKIN) * (0.55 + 0.7 * scales)[..., None]
    colour = blend(colour, (0.12, 0.12, 0.12), 0.85 * smoothstep(1.6, 1.3, diamond))
    marks = smoothstep(0.9, 0.75, diamond)
    # Leaning towards the sun along its length, the tube gleams whichever way it runs.
    lean = -y * np.dot(TO_SUN[:2], (-np.sin(2 * np.pi * turn), np.cos(2 * np.pi * turn))) * 0.6
    light, _ = illuminate(field(height))
    _, gleam = illuminate(field(height + lean - 0.55 * scales), 34)
    lit = blend(colour, IVORY, marks) * light
    return develop(lit, inside(np.hypot(x, y) - RADIUS), gleam=0.62 * gleam, team=1 - marks)


def _bead_shadow() -> Frame:
    x, y = plane(48)
    shadow = 0.24 * blur(inside(np.hypot(x - 7, y - 4) - RADIUS), 3)
    return develop(np.zeros((*x.shape, 3), np.float32), np.zeros_like(x), shadow)


def segment(_: Rng) -> Art:
    beads = Art.still([_bead(view / BEAD_FACINGS) for view in range(BEAD_FACINGS)])
    return Art([*beads.frames, _bead_shadow()], [*beads.loops, (Loop("shadow"), [[BEAD_FACINGS]])])


def _head(turn: float, tongue: float = 0, blinks: bool = False) -> Frame:
    x, y = plane(64, turn)
    side = np.abs(x)
    width = 29.5 - 11.5 * smoothstep(8, -36, y)
    outline = field((np.abs(x / width) ** 2.3 + np.abs((y + 4) / 33) ** 2.3) ** (1 / 2.3))
    eye = field(np.hypot(side - 15.5, (y + 11) * 0.88))
    scales = _scales(x, y, 10.67) * smoothstep(8, 12, eye)
    height = 19 * dome(outline) + 0.6 * scales + 3.5 * smoothstep(13, 7, eye) + 5 * dome(eye / 7.6)
    colour = field(field(SKIN) * (0.8 + 0.3 * scales)[..., None])
    crest = side / 8.5 + np.abs(y - 9) / np.where(y < 9, 21, 12)
    colour = blend(colour, (0.12, 0.12, 0.12), 0.85 * smoothstep(1.45, 1.25, crest))
    team = 1 - smoothstep(0.9, 0.8, crest)
    colour = blend(IVORY, colour, team)
    dark = np.maximum(inside(np.hypot(side - 5.5, (y + 30) * 0.7) - 1.4), inside(eye - 8.4))
    if blinks:
        dark *= np.maximum(eye > 7.3, inside(np.abs(side - 16.5) - 0.8))
    colour, team = blend(colour, INK, dark), team * (1 - dark)
    ball = inside(eye - 7.2) * (not blinks)
    pupil = inside(np.hypot((side - 15.3) / 0.55, y + 12) - 5.4)
    colour = blend(
        colour, blend(blend((1.3, 1.1, 0.3), (1.2, 0.55, 0.04), eye / 8), INK, pupil), ball
    )
    light, gleam = illuminate(field(height), 30)
    lit, cover = field(colour * (light + 0.35 * ball[..., None])), inside((outline - 1) * 28)

    out = -y - 35
    fork = np.maximum(out - tongue + 8, 0) * 0.6
    flick = inside(np.abs(np.abs(x - np.sin(out / 4) * 0.9) - fork) - 1.7 + 0.18 * fork)
    flick *= (out > 0) & (out < tongue)
    lit = blend((0.85, 0.04, 0.1), lit, cover)
    shine = gleam * cover * (0.5 + 0.5 * ball)
    return develop(lit, field(np.maximum(cover, flick)), gleam=shine, team=team * cover)


def head(_: Rng) -> Art:
    frames: list[Frame] = []
    views = []
    for turn in np.arange(HEAD_FACINGS) / HEAD_FACINGS:
        views.append([len(frames) + pose for pose in (0, 1, 2, 1, 2, 1, 0, 3)])
        frames += [_head(turn), _head(turn, 12), _head(turn, 22), _head(turn, blinks=True)]
    return Art(frames, [(Loop("idle", (1100, 50, 90, 60, 90, 50, 900, 130)), views)])


def _plaque(turn: float, zoom: float = 1) -> Frame:
    x, y = (axis / zoom for axis in plane(round(36 * zoom), turn))
    radius = np.hypot(x, y)
    tip = np.maximum((np.abs(x) * 1.1 - y - 18) * 0.67, y + 1)
    arrow = np.minimum(tip, np.maximum(np.abs(x) - 5.5, np.abs(y - 6) - 10))
    rim, raised = dome((radius - 25.5) / 3.5), smoothstep(0.6, -1.4, arrow)
    metal = field(np.maximum(rim > 0, inside(arrow)))
    light, gleam = illuminate(field(zoom * (3 * rim + 2 * raised + 5 * dome(radius / 30))))
    lit, cover = blend(SKIN, IVORY, metal) * light, inside(radius - 29)
    return develop(lit, cover, 0.7 * blur(cover, 1.8), 0.5 * gleam * cover, 1 - metal)


def start(_: Rng) -> Art:
    plaques = Art.still([_plaque(view / 4) for view in range(4)])
    return Art([*plaques.frames, _plaque(0.25, 1.4)], [*plaques.loops, (Loop("icon"), [[4]])])


RECIPES = {"head": head, "segment": segment, "start": start}
