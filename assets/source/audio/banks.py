"""What the game can play and how loudly: the source of the sound banks."""

import signatures
from arcade_banks import STARFIGHTER, TANKS
from bank import Bank, Event, Playlist, singles


def _field(name: str, db: int, variants: int, voices: int, cooldown_ms: int, reach: int) -> Event:
    return Event(name, "Effects", (db - 2, db), variants, 6, voices, cooldown_ms, reach)


def _say(name: str, cooldown_ms: int, line: str) -> Event:
    return Event(f"say_{name}", "Voice", (-11, -11), cooldown_ms=cooldown_ms, lines=(line,))


def _reply(name: str, *lines: str) -> Event:
    return Event(f"reply_{name}", "Voice", (-15, -14), len(lines), 2, cooldown_ms=900, lines=lines)


INTERFACE = (
    Event("click", "Interface", (-12, -11), 2, 3, voices=2, cooldown_ms=40),
    Event("deny", "Interface", (-10, -10), cooldown_ms=200),
    Event("chat", "Interface", (-14, -14), cooldown_ms=300),
    Event("mark", "Interface", (-9, -9), cooldown_ms=300),
    Event("hover", "Interface", (-25, -24), 2, 2, cooldown_ms=60),
    *(Event(name, "Interface", (-13, -13), cooldown_ms=120) for name in ("back", "open")),
    Event("confirm", "Interface", (-12, -12), cooldown_ms=150),
    *(
        Event(name, "Interface", (-11, -11), cooldown_ms=1000)
        for name in ("news", "objective_done", "objective_failed", "seat_out")
    ),
)
SNAKE = (
    Event("eat", "Effects", (-12, -11), 3, 4, voices=3, cooldown_ms=60),
    Event("crash", "Effects", (-10, -9), 2, 4, voices=2, cooldown_ms=150),
    Event("turn", "Effects", (-27, -25), 3, 8, voices=2, cooldown_ms=50),
    *(Event(name, "Effects", (-13, -13), cooldown_ms=200) for name in ("count", "go", "level")),
    Event("close", "Effects", (-13, -13), cooldown_ms=300),
    *(Event(name, "Effects", (-9, -9), cooldown_ms=5000) for name in ("victory", "defeat")),
)
STRATEGY = (
    _field("rifle", db=-20, variants=3, voices=4, cooldown_ms=70, reach=24),
    _field("machine_gun", db=-20, variants=3, voices=3, cooldown_ms=140, reach=26),
    _field("cannon", db=-16, variants=3, voices=4, cooldown_ms=110, reach=30),
    _field("heavy_cannon", db=-14, variants=3, voices=3, cooldown_ms=160, reach=34),
    _field("rocket", db=-18, variants=3, voices=3, cooldown_ms=130, reach=30),
    _field("hit", db=-23, variants=3, voices=3, cooldown_ms=80, reach=22),
    _field("blast_small", db=-17, variants=3, voices=3, cooldown_ms=110, reach=30),
    _field("blast_medium", db=-13, variants=3, voices=3, cooldown_ms=180, reach=36),
    _field("blast_large", db=-10, variants=3, voices=2, cooldown_ms=400, reach=48),
    _field("infantry_down", db=-20, variants=3, voices=2, cooldown_ms=200, reach=22),
    _field("worm_strike", db=-10, variants=2, voices=1, cooldown_ms=500, reach=48),
    _field("bloom_burst", db=-12, variants=1, voices=1, cooldown_ms=500, reach=40),
    _field("construct", db=-20, variants=3, voices=2, cooldown_ms=700, reach=22),
    _field("place", db=-13, variants=2, voices=1, cooldown_ms=100, reach=40),
    _field("sell", db=-15, variants=1, voices=1, cooldown_ms=200, reach=40),
    _field("deploy", db=-14, variants=1, voices=1, cooldown_ms=300, reach=36),
    _field("unload", db=-21, variants=2, voices=1, cooldown_ms=1200, reach=22),
    _field("sniper", db=-18, variants=2, voices=2, cooldown_ms=200, reach=30),
    _field("long_gun", db=-20, variants=3, voices=3, cooldown_ms=110, reach=26),
    _field("flame", db=-21, variants=2, voices=2, cooldown_ms=250, reach=22),
    _field("flak", db=-20, variants=2, voices=2, cooldown_ms=220, reach=28),
    _field("sonic", db=-19, variants=2, voices=2, cooldown_ms=250, reach=30),
    _field("howitzer", db=-15, variants=2, voices=2, cooldown_ms=300, reach=40),
    _field("gas", db=-20, variants=2, voices=2, cooldown_ms=250, reach=26),
    _field("lance", db=-19, variants=2, voices=2, cooldown_ms=180, reach=30),
    _field("gunship_gun", db=-20, variants=2, voices=2, cooldown_ms=250, reach=28),
    _field("missile_launch", db=-12, variants=1, voices=1, cooldown_ms=1000, reach=64),
    _field("burn", db=-23, variants=2, voices=2, cooldown_ms=250, reach=22),
    _field("shockwave", db=-20, variants=2, voices=2, cooldown_ms=250, reach=28),
    _field("gas_cloud", db=-21, variants=1, voices=2, cooldown_ms=400, reach=26),
    _field("blast_huge", db=-8, variants=1, voices=1, cooldown_ms=1000, reach=80),
    _field("capture", db=-15, variants=1, voices=1, cooldown_ms=400, reach=36),
    _field("garrison", db=-19, variants=1, voices=1, cooldown_ms=300, reach=24),
    _field("promote", db=-18, variants=1, voices=1, cooldown_ms=600, reach=28),
    _field("ability", db=-16, variants=1, voices=1, cooldown_ms=300, reach=36),
    _field("lift", db=-19, variants=1, voices=1, cooldown_ms=600, reach=28),
    _field("upgrade", db=-16, variants=1, voices=1, cooldown_ms=500, reach=40),
    *(Event(name, "Interface", (-14, -14), cooldown_ms=400) for name in signatures.RECIPES),
    Event("victory", "Effects", (-9, -9), cooldown_ms=5000),
    Event("defeat", "Effects", (-9, -9), cooldown_ms=5000),
    _say("building_ready", 2000, "The structure is ready."),
    _say("unit_ready", 3000, "New unit standing by."),
    _say("low_power", 15000, "Power is running low."),
    _say("no_credits", 15000, "Not enough credits."),
    _say("storage_full", 20000, "Spice storage is full."),
    _say("base_attacked", 15000, "The base is taking fire."),
    _say("harvester_attacked", 15000, "A harvester is taking fire."),
    _say("worm", 20000, "Warning! A sand worm is near."),
    _say("no_spice", 30000, "There is no spice in range."),
    _say("unit_cap", 10000, "Unit limit reached."),
    _say("cannot_build", 2000, "You cannot build there."),
    _say("power_ready", 5000, "Special power is ready."),
    _say("missile", 8000, "Missile approaching."),
    _say("upgraded", 3000, "The upgrade is finished."),
    _say("captured", 3000, "A building has been captured."),
    _say("building_lost", 8000, "We have lost a building."),
    _say("victory", 5000, "Victory. The desert is ours."),
    _say("defeat", 5000, "The battle is lost."),
    _reply("select", "Standing by.", "Go ahead.", "I am listening.", "Ready to go."),
    _reply("move", "On our way.", "Moving now.", "Understood.", "Heading there."),
    _reply("attack", "Open fire!", "Target spotted.", "Going in!", "Weapons ready."),
    _reply("build", "Starting work.", "We will build it.", "Breaking ground."),
)
GOMOKU = (
    Event("place", "Effects", (-13, -11), 3, 3, voices=3, cooldown_ms=60),
    Event("undo", "Effects", (-15, -15), cooldown_ms=150),
    Event("slice", "Interface", (-17, -16), 1, 2, voices=2, cooldown_ms=40),
    Event("threat", "Effects", (-15, -15), cooldown_ms=400),
    *(Event(end, "Effects", (-9, -9), cooldown_ms=5000) for end in ("victory", "defeat", "draw")),
)
CALM = ("long_horizon", "slip_face", "night_wells")
BATTLE = ("iron_caravan", "glass_storm", "banners_at_noon")
DESERT_MUSIC = (
    Playlist("calm", CALM, crossfade_ms=4000),
    Playlist("battle", BATTLE, crossfade_ms=3000),
    Playlist("match", CALM + BATTLE, crossfade_ms=3000),
    *singles(CALM + BATTLE),
)
BANKS = (
    Bank("interface", INTERFACE, (Playlist("menu", CALM, 4000, shuffle=False),), music_db=-8),
    Bank("gomoku", GOMOKU, (Playlist("match", ("lattice",)),), music_db=-14),
    Bank("strategy", STRATEGY, DESERT_MUSIC, music_db=-14),
    Bank("snake", SNAKE, (Playlist("match", ("pomegranate_promenade",)),), music_db=-14),
    TANKS,
    STARFIGHTER,
)
