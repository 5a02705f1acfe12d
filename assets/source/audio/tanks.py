"""Tank War's sounds: short, dry guns and masonry, and a motif for each pick-up."""

from functools import partial

from combat import blast
from dsp import (
    Recipe,
    Rng,
    Wave,
    after,
    band,
    bell,
    curve,
    decay,
    drive,
    flutter,
    gravel,
    hiss,
    metal,
    mix,
    outdoors,
    sweep,
    thump,
)
from synth import echo, glide, pitch, run, tremolo, zap


def _gun(rng: Rng, seconds: float, hertz: float, brightness: float) -> Wave:
    hertz *= rng.uniform(0.9, 1.1)
    gases = sweep(rng, flutter(rng, decay(seconds), 80, 0.3), brightness, hertz * 2)
    return drive(mix(gases, 0.7 * thump(seconds * 0.7, hertz, hertz * 0.3)), 2.6)


def player_fire(rng: Rng) -> Wave:
    crack = 0.5 * hiss(rng, decay(0.04), 1500, 9000)
    breech = after(rng.uniform(0.17, 0.21), 0.09 * metal(rng, 0.14, 620))
    return outdoors(rng, mix(_gun(rng, 0.45, 220, 7000), crack, breech), 0.45, 0.25)


def enemy_fire(rng: Rng) -> Wave:
    """Duller than the player's, so that the two can be told apart."""
    tube = 0.5 * zap(0.16, rng.uniform(380, 460), 150)
    return outdoors(rng, band(mix(_gun(rng, 0.3, 170, 2400), tube), 70, 2600), 0.4, 0.3)


def hit_brick(rng: Rng) -> Wave:
    crunch = drive(mix(sweep(rng, decay(0.14), 4200, 600), 0.6 * thump(0.1, 260, 110)), 2)
    crumbs = gravel(rng, decay(0.45, 0.02), 170, 600, 3800)
    return mix(crunch, after(0.03, 0.7 * crumbs))


def hit_metal(rng: Rng) -> Wave:
    ricochet = 0.12 * glide(decay(0.3, 0.02), rng.uniform(2300, 2900), 1200)
    plate = metal(rng, 0.4, rng.uniform(620, 820))
    return band(mix(plate, 0.3 * thump(0.06, 400, 200), after(0.02, ricochet)), 120, 6000)


def shells_cancel(rng: Rng) -> Wave:
    sparks = 0.4 * gravel(rng, decay(0.25), 260, 2000, 7000)
    pop = mix(thump(0.12, 900, 260), 0.6 * metal(rng, 0.12, rng.uniform(1300, 1600)))
    return mix(pop, sparks)


def tank_hit(rng: Rng) -> Wave:
    hull = metal(rng, 0.4, rng.uniform(190, 260))
    blow = drive(mix(hull, 0.8 * thump(0.25, 190, 65), 0.7 * sweep(rng, decay(0.2), 5000, 400)), 2)
    return mix(blow, after(0.05, 0.15 * gravel(rng, decay(0.3), 90, 1200, 5000)))


def shield_hit(rng: Rng) -> Wave:
    hertz, ring = rng.uniform(480, 560), decay(0.4, 0.003)
    field = mix(*(glide(ring, hertz * ratio, hertz * ratio * 1.4, 2) for ratio in (1, 1.04, 2.5)))
    return mix(0.4 * field, 0.4 * hiss(rng, decay(0.06), 1500, 6000), 0.5 * thump(0.1, 300, 150))


def base_destroyed(rng: Rng) -> Wave:
    collapse = gravel(rng, decay(2.4, 0.3), 160, 250, 2800)
    dying = glide(curve((0, 0), (0.2, 1), (2, 0)), 520, 60, 6)
    layers = (blast(rng, 3), after(0.4, 0.7 * blast(rng, 1.5)), after(0.6, 0.5 * collapse))
    return mix(*layers, after(0.2, 0.2 * dying))


def enemy_arrives(rng: Rng) -> Wave:
    swell = curve((0, 0), (0.42, 1), (0.48, 0))
    beam = tremolo(glide(swell, 140, rng.uniform(520, 600), 5), 24)
    landing = mix(thump(0.25, 170, 60), 0.5 * metal(rng, 0.25, 280))
    return mix(0.5 * beam, 0.15 * hiss(rng, swell**2, 1500, 5000), after(0.45, landing))


def pickup_appears(_: Rng) -> Wave:
    return echo(mix(bell(0.3, pitch(15)), after(0.08, bell(0.4, pitch(20)))), 0.17, 0.3)


def pickup_speed(rng: Rng) -> Wave:
    rev = curve((0, 0), (0.04, 1), (0.4, 0.9), (0.55, 0))
    engine = drive(tremolo(glide(rev, 70, 300, 14), 38), 2)
    air = 0.25 * hiss(rng, rev, 1200, 4500)
    return mix(0.6 * engine, air, after(0.25, run(0.045, 0.3, 3, 8, 15, 20)))


def pickup_freeze(rng: Rng) -> Wave:
    icicles = [after(n * 0.06, bell(0.7, pitch(note))) for n, note in enumerate((27, 22, 20, 15))]
    frost = gravel(rng, decay(1, 0.1), 300, 3500, 9000)
    return mix(*icicles, 0.6 * frost, 0.5 * glide(decay(0.9, 0.02), 700, 90, 3))


def pickup_reload(rng: Rng) -> Wave:
    racks = [after(at, metal(rng, 0.09, 600 + 1800 * at)) for at in (0, 0.11, 0.19, 0.25, 0.29)]
    return mix(*racks, after(0.33, 0.7 * run(0.06, 0.3, 8, 8, 15)))


def pickup_health(_: Rng) -> Wave:
    return mix(*(after(n * 0.08, bell(0.8, pitch(note))) for n, note in enumerate((-4, 0, 3, 8))))


def pickup_bomb(rng: Rng) -> Wave:
    whistle = glide(curve((0, 0), (0.02, 1), (0.2, 0.7), (0.22, 0)), 2200, 700)
    return mix(0.3 * whistle, after(0.2, mix(blast(rng, 1.6), 0.6 * thump(1, 130, 40))))


def pickup_shield(rng: Rng) -> Wave:
    swell = curve((0, 0), (0.25, 1), (0.9, 0))
    chord = mix(*(glide(swell, pitch(note) * 0.94, pitch(note), 4) for note in (-16, -9, -4, 3)))
    lock = mix(0.4 * metal(rng, 0.2, 700), bell(0.8, pitch(15)))
    return mix(0.4 * tremolo(chord, 14), after(0.25, 0.7 * lock))


RECIPES: dict[str, Recipe] = {
    "explosion_small": partial(blast, seconds=0.9),
    "explosion_large": partial(blast, seconds=1.9),
} | {
    recipe.__name__: recipe
    for group in (
        (player_fire, enemy_fire, hit_brick, hit_metal, shells_cancel, tank_hit, shield_hit),
        (base_destroyed, enemy_arrives, pickup_appears),
        (pickup_speed, pickup_freeze, pickup_reload, pickup_health, pickup_bomb, pickup_shield),
    )
    for recipe in group
}
