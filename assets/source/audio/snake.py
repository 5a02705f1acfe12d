"""Snake's sounds: a juicy bite, a wooden knock, and little marimba tunes in G."""

import numpy as np

from dsp import Recipe, Rng, Wave, after, bell, curve, decay, gravel, hiss, mix, thump, tone, unit

G4 = 392.0


def _pitch(semitones: float) -> float:
    return float(G4 * 2 ** (semitones / 12))


def _bar(semitones: float, seconds: float) -> Wave:
    """A marimba bar, whose overtones lie near four and ten times its pitch and die first."""
    modes = []
    for ratio, gain, share in ((1, 1, 1), (3.93, 0.4, 0.35), (9.6, 0.12, 0.12)):
        envelope = decay(seconds * share, 0.001)
        modes.append(gain * envelope * tone(np.full(len(envelope), _pitch(semitones) * ratio)))
    return unit(mix(*modes))


def _tune(beat: float, *notes: tuple[float, int]) -> Wave:
    """Bars struck at (beat, semitones above G)."""
    return mix(*(after(when * beat, _bar(semitones, 0.9)) for when, semitones in notes))


def eat(rng: Rng) -> Wave:
    crunch = gravel(rng, decay(0.16, 0.003), 900, 1200, 7000)
    gulp = thump(0.2, rng.uniform(230, 280), rng.uniform(620, 720))
    return mix(0.8 * crunch, after(0.04, gulp), after(0.09, 0.3 * bell(0.35, _pitch(19))))


def crash(rng: Rng) -> Wave:
    knock = mix(thump(0.4, 210, 55), 0.6 * _bar(-14, 0.3), 0.6 * hiss(rng, decay(0.12), 300, 4000))
    swell = curve((0, 0), (0.05, 1), (0.5, 0))
    wobble = 1 + 0.05 * np.sin(np.linspace(0, 36, len(swell)))
    dizzy = tone(curve((0, 720), (0.5, 240)) * wobble, 2) * swell
    return mix(
        knock, after(0.03, 0.4 * gravel(rng, decay(0.6), 160, 700, 5000)), after(0.12, 0.2 * dizzy)
    )


def turn(rng: Rng) -> Wave:
    return hiss(rng, curve((0, 0), (0.02, 1), (0.1, 0)) ** 2, rng.uniform(1400, 2000), 5200)


def count(_: Rng) -> Wave:
    return _bar(7, 0.5)


def go(_: Rng) -> Wave:
    return mix(_tune(0.02, (0, 12), (1, 16), (2, 19)), 0.6 * bell(0.9, _pitch(24)))


def level(_: Rng) -> Wave:
    climb = _tune(0.085, *enumerate((0, 4, 7, 12, 9, 14)), (7, 16), (7, 19))
    return mix(climb, after(0.6, 0.6 * bell(1.1, _pitch(24))))


def close(rng: Rng) -> Wave:
    scrape = gravel(rng, curve((0, 0), (0.05, 1), (0.3, 0.7), (0.34, 0)), 500, 250, 2200)
    shut = mix(thump(0.35, 170, 60), 0.8 * _bar(-17, 0.6))
    return mix(0.5 * scrape, 0.6 * _bar(-11, 0.4), after(0.3, shut))


def victory(_: Rng) -> Wave:
    melody = ((0, 7), (1, 12), (2, 16), (3, 19), (5, 16), (6, 19), (8, 21), (9, 19), (10, 23))
    bass = ((0, -12), (3, -5), (6, -7), (8, -5), (12, -12))
    roll = mix(*(after(0.06 * n, 0.85**n * _bar((12, 16, 19, 24)[n % 4], 0.9)) for n in range(12)))
    return mix(_tune(0.12, *melody, *bass), after(1.44, mix(roll, 0.7 * bell(2, _pitch(24)))))


def defeat(_: Rng) -> Wave:
    fall = _tune(0.2, (0, 7), (1, 6), (2, 5), (3.3, 3), (4.8, -1), (6.5, 0), (6.5, -9), (6.5, -12))
    return mix(fall, after(1.3, 0.5 * bell(1.8, _pitch(-12))))


RECIPES: dict[str, Recipe] = {
    recipe.__name__: recipe
    for recipe in (eat, crash, turn, count, go, level, close, victory, defeat)
}
