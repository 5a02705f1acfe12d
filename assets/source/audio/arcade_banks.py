"""The sound banks of Tank War and Final Starfighter.

An event with all its voices busy is dropped, so a gun has enough of them to keep its rhythm.
"""

from bank import Bank, Event, Loop, Playlist, singles

# Far enough that the whole arena is heard, from the side where things happen.
ARENA_REACH_CELLS = 200


def _arena(name: str, db: int, variants: int, voices: int, cooldown_ms: int) -> Event:
    return Event(name, "Effects", (db - 2, db), variants, 5, voices, cooldown_ms, ARENA_REACH_CELLS)


def _space(name: str, db: int, variants: int, voices: int, cooldown_ms: int) -> Event:
    return Event(name, "Effects", (db - 2, db), variants, 4, voices, cooldown_ms)


def _cue(name: str, db: int, cooldown_ms: int, voices: int = 1) -> Event:
    return Event(name, "Effects", (db, db), voices=voices, cooldown_ms=cooldown_ms)


PICKUPS = ("speed", "freeze", "reload", "health", "bomb", "shield")
TANK_EVENTS = (
    _arena("player_fire", db=-13, variants=4, voices=4, cooldown_ms=60),
    _arena("enemy_fire", db=-20, variants=4, voices=4, cooldown_ms=130),
    _arena("hit_brick", db=-19, variants=4, voices=4, cooldown_ms=90),
    _arena("hit_metal", db=-22, variants=4, voices=3, cooldown_ms=120),
    _arena("shells_cancel", db=-18, variants=3, voices=2, cooldown_ms=100),
    _arena("tank_hit", db=-13, variants=3, voices=3, cooldown_ms=100),
    _arena("shield_hit", db=-15, variants=3, voices=2, cooldown_ms=120),
    _arena("explosion_small", db=-13, variants=3, voices=3, cooldown_ms=100),
    _arena("explosion_large", db=-10, variants=3, voices=2, cooldown_ms=200),
    _arena("enemy_arrives", db=-19, variants=2, voices=2, cooldown_ms=300),
    _cue("base_destroyed", db=-7, cooldown_ms=2000),
    _cue("pickup_appears", db=-17, cooldown_ms=400),
    *(_cue(f"pickup_{name}", db=-12, cooldown_ms=200) for name in PICKUPS),
    _cue("level_start", db=-10, cooldown_ms=2000),
    *(_cue(name, db=-9, cooldown_ms=5000) for name in ("victory", "defeat")),
)
STARFIGHTER_EVENTS = (
    _space("fire_pulse", db=-21, variants=4, voices=4, cooldown_ms=55),
    _space("fire_spread", db=-21, variants=4, voices=3, cooldown_ms=70),
    _space("fire_laser", db=-22, variants=3, voices=3, cooldown_ms=75),
    _space("fire_homing", db=-21, variants=3, voices=3, cooldown_ms=110),
    _space("enemy_shot", db=-22, variants=4, voices=3, cooldown_ms=100),
    _space("enemy_heavy", db=-18, variants=3, voices=3, cooldown_ms=160),
    _space("enemy_laser", db=-20, variants=2, voices=2, cooldown_ms=260),
    _space("hit", db=-22, variants=4, voices=2, cooldown_ms=60),
    _space("explosion_small", db=-16, variants=4, voices=5, cooldown_ms=70),
    _space("explosion_medium", db=-13, variants=3, voices=3, cooldown_ms=130),
    _space("explosion_large", db=-10, variants=2, voices=2, cooldown_ms=300),
    _space("shield_hit", db=-13, variants=3, voices=2, cooldown_ms=130),
    _cue("explosion_boss", db=-7, cooldown_ms=2000),
    _cue("ship_lost", db=-9, cooldown_ms=300, voices=2),
    _cue("bomb", db=-9, cooldown_ms=400, voices=2),
    _cue("item", db=-15, cooldown_ms=90, voices=3),
    *(_cue(name, db=-13, cooldown_ms=200) for name in ("shield_up", "power_up", "checkpoint")),
    _cue("extra_life", db=-11, cooldown_ms=500),
    *(_cue(name, db=-10, cooldown_ms=2000) for name in ("boss_warning", "level_clear")),
    *(_cue(name, db=-9, cooldown_ms=5000) for name in ("victory", "defeat")),
)
FLIGHT = ("escape_velocity", "ion_wake")
TANKS = Bank("tanks", TANK_EVENTS, (Playlist("match", ("rivets_and_treads",)),), music_db=-14)
STARFIGHTER = Bank(
    "starfighter",
    STARFIGHTER_EVENTS,
    (Playlist("match", FLIGHT, 2000), *singles(FLIGHT), Playlist("boss", ("dreadnought",))),
    music_db=-14,
    # Bars 5 to 44, of 1.5 seconds each.
    loops=(Loop("dreadnought", (6000, 66000), times=20),),
)
