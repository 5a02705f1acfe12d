"""Moving through the menus, and news that any game can give."""

from dsp import Recipe, Rng, Wave, after, bell, curve, decay, hiss, metal, mix, outdoors, thump


def _slide(rng: Rng, *hertz: float) -> Wave:
    """A panel that runs through bands of noise, low to high or high to low."""
    swell = curve((0, 0), (0.035, 1), (0.1, 0)) ** 2
    return mix(*(after(0.03 * n, hiss(rng, swell, f, f * 1.8)) for n, f in enumerate(hertz)))


def _chimes(gap: float, ring: float, *hertz: float) -> Wave:
    return mix(*(after(gap * n, bell(ring, f)) for n, f in enumerate(hertz)))


def hover(rng: Rng) -> Wave:
    pitch = rng.uniform(1150, 1250)
    return thump(0.09, pitch * 1.1, pitch) * curve((0, 0), (0.008, 1), (0.09, 1))


def back(rng: Rng) -> Wave:
    latch = mix(thump(0.1, 520, 294), 0.25 * metal(rng, 0.04, 900))
    return mix(0.3 * _slide(rng, 1800, 1100, 700), 0.5 * bell(0.14, 587.3), after(0.08, latch))


def open_panel(rng: Rng) -> Wave:
    latch = mix(0.7 * bell(0.25, 880.0), 0.25 * metal(rng, 0.04, 1500))
    return mix(0.3 * _slide(rng, 700, 1100, 1800), 0.6 * thump(0.1, 300, 440), after(0.09, latch))


def confirm(rng: Rng) -> Wave:
    press = mix(0.4 * metal(rng, 0.04, 1300), 0.8 * thump(0.12, 330, 147))
    return outdoors(rng, mix(press, 0.6 * _chimes(0.055, 0.45, 587.3, 880.0, 1174.7)), 0.4, 0.15)


def news(rng: Rng) -> Wave:
    squelch = 0.2 * hiss(rng, decay(0.1), 1000, 4000)
    return mix(squelch, after(0.05, _chimes(0.09, 0.3, 1174.7, 1174.7, 1568.0)))


def objective_done(rng: Rng) -> Wave:
    return outdoors(rng, _chimes(0.11, 0.9, 587.3, 740.0, 880.0, 1174.7), 0.7, 0.25)


def objective_failed(rng: Rng) -> Wave:
    return outdoors(rng, _chimes(0.19, 1.0, 440.0, 311.1, 293.7), 0.7, 0.25)


def seat_out(rng: Rng) -> Wave:
    toll = mix(bell(1.8, 146.8), 0.6 * bell(1.4, 349.2), 0.3 * metal(rng, 1.2, 293.7))
    return outdoors(rng, toll, 1, 0.3)


RECIPES: dict[str, Recipe] = {"open": open_panel} | {
    recipe.__name__: recipe
    for recipe in (hover, back, confirm, news, objective_done, objective_failed, seat_out)
}
