"""Final Starfighter's sounds. Shots are short and soft at the top, as they never stop."""

from functools import partial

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
    tone,
)
from synth import echo, glide, hollow, pitch, run, tremolo, zap


def fire_pulse(rng: Rng) -> Wave:
    bolt = zap(0.16, rng.uniform(1400, 1800), rng.uniform(300, 360))
    return band(mix(bolt, 0.4 * thump(0.07, 320, 140)), 100, 4200)


def fire_spread(rng: Rng) -> Wave:
    hertz = rng.uniform(800, 1000)
    fan = [after(n * 0.014, zap(0.16, hertz * 1.26**n, 190 * 1.26**n)) for n in range(3)]
    return band(mix(*fan, 0.9 * sweep(rng, decay(0.14), 4500, 700)), 100, 4500)


def fire_laser(rng: Rng) -> Wave:
    hertz, beam = rng.uniform(640, 720), curve((0, 0), (0.008, 1), (0.09, 0.6), (0.2, 0))
    rays = [glide(beam, hertz * ratio, hertz * ratio * 0.8, 5) for ratio in (0.25, 1, 1.025)]
    return band(mix(*rays, 0.6 * zap(0.05, 3000, 1200)), 100, 4200)


def fire_homing(rng: Rng) -> Wave:
    burn = curve((0, 0), (0.05, 1), (0.32, 0)) ** 2
    motor = sweep(rng, flutter(rng, burn, 70, 0.25), 900, 4200)
    seeker = 0.25 * glide(burn, rng.uniform(380, 460), 1300, 2)
    return mix(0.6 * thump(0.09, 280, 110), motor, seeker)


def enemy_shot(rng: Rng) -> Wave:
    """It rises where the ship's shots fall."""
    hertz = rng.uniform(280, 340)
    return tremolo(glide(decay(0.2, 0.005), hertz, hertz * 3.2, 3), 55)


def enemy_heavy(rng: Rng) -> Wave:
    body = mix(zap(0.4, rng.uniform(340, 400), 70), 0.6 * sweep(rng, decay(0.3), 2600, 250))
    return band(tremolo(drive(body, 2.5), 34), 50, 3000)


def enemy_laser(rng: Rng) -> Wave:
    hertz, beam = rng.uniform(200, 230), curve((0, 0), (0.04, 1), (0.3, 0.7), (0.48, 0))
    rays = mix(*(glide(beam, hertz * ratio, hertz * ratio * 1.2, 9) for ratio in (1, 1.414)))
    return band(mix(tremolo(rays, 42), 0.4 * hiss(rng, beam, 1500, 4000)), 150, 4000)


def hit(rng: Rng) -> Wave:
    tick = metal(rng, 0.1, rng.uniform(850, 1200))
    return band(drive(mix(0.7 * tick, thump(0.09, 620, 260)), 2.2), 150, 5000)


def explosion(rng: Rng, seconds: float) -> Wave:
    """A roar over a falling tone; longer ones are deeper and burst again."""
    roar = sweep(rng, flutter(rng, decay(seconds, 0.002), 45, 0.4), 7000, 300 / seconds**0.5)
    core = zap(seconds * 0.6, rng.uniform(260, 340) / seconds**0.5, 55 / seconds**0.2)
    bursts = [
        after(rng.uniform(0.06, 0.25) * seconds, 0.5 * sweep(rng, decay(seconds / 3), 5000, 300))
        for _ in range(int(seconds * 1.5))
    ]
    sparks = 0.15 * gravel(rng, decay(seconds, seconds / 8), 110, 1500, 6500)
    return outdoors(rng, mix(drive(mix(roar, 0.4 * core, *bursts), 2.6), sparks), seconds / 2, 0.25)


def explosion_boss(rng: Rng) -> Wave:
    chain = [after(at, 0.45 * explosion(rng, 0.8)) for at in (0, 0.27, 0.5, 0.7, 0.86, 1, 1.1)]
    overload = 0.2 * glide(curve((0, 0), (1.35, 1), (1.4, 0)), 110, 1500, 4)
    end = mix(explosion(rng, 3.6), 0.4 * hiss(rng, decay(3.6, 0.1), 35, 120))
    return mix(*chain, overload, after(1.45, end))


def ship_lost(rng: Rng) -> Wave:
    wail = tremolo(glide(curve((0, 0), (0.03, 1), (1.4, 0)), 1300, 70, 4), 13)
    return mix(explosion(rng, 1.7), 0.4 * metal(rng, 0.5, 420), after(0.08, 0.55 * wail))


def shield_up(_: Rng) -> Wave:
    swell = curve((0, 0), (0.3, 1), (0.36, 0))
    rise = mix(*(glide(swell, pitch(note - 19), pitch(note), 3) for note in (0, 0.2, 7)))
    held = mix(*(bell(0.9, pitch(note)) for note in (0, 7, 14)))
    return mix(0.4 * rise, after(0.3, 0.6 * tremolo(held, 16)))


def shield_hit(rng: Rng) -> Wave:
    hertz = rng.uniform(820, 960)
    ring = tremolo(mix(bell(0.4, hertz), 0.7 * bell(0.3, hertz * 1.47)), 45)
    return mix(ring, 0.7 * zap(0.15, 500, 130), 0.5 * gravel(rng, decay(0.2), 400, 1800, 6000))


def item(_: Rng) -> Wave:
    return echo(run(0.05, 0.2, 7, 14, 19), 0.11, 0.25)


def power_up(_: Rng) -> Wave:
    lift = 0.3 * glide(curve((0, 0), (0.3, 1), (0.4, 0)), 110, 440, 6)
    return echo(mix(run(0.042, 0.25, 0, 7, 12, 3, 10, 15, 7, 14, 19), lift), 0.13, 0.3)


def extra_life(_: Rng) -> Wave:
    tune = mix(run(0.09, 0.35, 0, 7, 12, 11, 14, 19), 0.6 * run(0.18, 0.5, -12, -8, -5))
    chord = mix(*(bell(1.1, pitch(note)) for note in (12, 16, 24)))
    return echo(mix(tune, after(0.56, 0.5 * chord)), 0.18, 0.25)


def bomb(rng: Rng) -> Wave:
    intake = hiss(rng, curve((0, 0), (0.11, 1), (0.12, 0)) ** 2, 900, 6000)
    front = sweep(rng, flutter(rng, decay(2.6, 0.01), 20, 0.25), 11000, 200)
    ring = mix(*(glide(decay(2, 0.01), hertz, hertz / 8, 3) for hertz in (880, 905)))
    burst = drive(mix(front, 0.6 * thump(1.8, 180, 38), 0.15 * ring), 2.5)
    return mix(0.5 * intake, after(0.12, burst))


def checkpoint(_: Rng) -> Wave:
    return echo(mix(bell(0.5, pitch(7)), after(0.13, bell(0.7, pitch(12)))), 0.26, 0.3)


def boss_warning(rng: Rng) -> Wave:
    gate = curve((0, 0), (0.03, 1), (0.52, 1), (0.62, 0))
    hertz = curve((0, 250), (0.2, pitch(-5)), (0.62, pitch(-5)))
    horn = band(mix(tone(hertz, 10), 0.7 * hollow(hertz * 1.414)) * gate, 150, 3200)
    blasts = [after(n * 0.75, mix(horn, 0.8 * thump(0.6, 140, 41))) for n in range(3)]
    return outdoors(rng, mix(*blasts), 0.9, 0.3)


RECIPES: dict[str, Recipe] = {
    "explosion_small": partial(explosion, seconds=0.5),
    "explosion_medium": partial(explosion, seconds=1.0),
    "explosion_large": partial(explosion, seconds=1.9),
} | {
    recipe.__name__: recipe
    for group in (
        (fire_pulse, fire_spread, fire_laser, fire_homing, enemy_shot, enemy_heavy, enemy_laser),
        (hit, explosion_boss, ship_lost, shield_up, shield_hit, bomb),
        (item, power_up, extra_life, checkpoint, boss_warning),
    )
    for recipe in group
}
