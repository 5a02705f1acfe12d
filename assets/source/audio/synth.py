"""Electronic voices that the arcade games share."""

import numpy as np

from dsp import Wave, after, clock, decay, mix, tone, unit


def pitch(semitones: float) -> float:
    """Hertz, from semitones above concert A."""
    return float(440 * 2 ** (semitones / 12))


def glide(envelope: Wave, start: float, end: float, harmonics: int = 1) -> Wave:
    return tone(np.geomspace(start, end, len(envelope)), harmonics) * envelope


def hollow(hertz: Wave) -> Wave:
    """A square wave without its harsh upper harmonics."""
    return unit(sum(tone(hertz * n) / n for n in (1, 3, 5)))


def zap(seconds: float, start: float, end: float) -> Wave:
    """A hollow tone that dives from `start` to `end` hertz, steeply at first."""
    hertz = end + (start - end) * np.exp(-clock(seconds) * 7 / seconds)
    return hollow(hertz) * decay(seconds, 0.002)


def run(gap: float, ring: float, *semitones: float) -> Wave:
    """Hollow notes `gap` seconds apart."""
    notes = (zap(ring, pitch(note), pitch(note)) for note in semitones)
    return mix(*(after(index * gap, note) for index, note in enumerate(notes)))


def echo(sound: Wave, gap: float, feedback: float) -> Wave:
    return mix(*(after(n * gap, feedback**n * sound) for n in range(4)))


def tremolo(envelope: Wave, hertz: float) -> Wave:
    return envelope * (0.65 + 0.35 * tone(np.full(len(envelope), hertz)))
