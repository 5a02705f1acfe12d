#!/usr/bin/env python3
"""Measures the baked audio. Fails on a file off level, too much music or a battle that clips."""

from collections import defaultdict
from pathlib import Path

import numpy as np

from bank import Event, track
from banks import BANKS
from dsp import RATE, Rng, Wave, wave
from master import TARGET_LUFS, decode, gain, loudness, peak_db

ASSETS = Path(__file__).resolve().parents[2]
BATTLE_SECONDS = 120
TOLERANCE_LU = 1
HIGHEST_PEAK_DB = -0.5
MOST_MUSIC_BYTES = 12_000_000


def flood(rng: Rng, event: Event, sounds: list[Wave]) -> Wave:
    """The event at the view's centre, started whenever its voices and cooldown allow."""
    total = np.zeros(BATTLE_SECONDS * RATE)
    ends, start = [0] * event.voices, int(rng.integers(RATE))
    while start < len(total):
        sound = sounds[rng.integers(len(sounds))][:, 0]
        step = 1 + rng.uniform(-1, 1) * event.pitch_spread / 100
        sound = np.interp(np.arange(0, len(sound), step), np.arange(len(sound)), sound)
        sound = sound[: len(total) - start] * gain(rng.uniform(*event.volume_db))
        total[start : start + len(sound)] += sound
        ends = sorted([*ends[1:], start + len(sound)])
        start = max(ends[0], start + event.cooldown_ms * RATE // 1000)
        start += int(rng.integers(RATE // 20))
    return total


def main() -> None:
    rng = np.random.default_rng(1)
    readings: dict[str, list[tuple[float, float]]] = defaultdict(list)
    battles, faults = {bank.name: np.zeros((BATTLE_SECONDS * RATE, 2)) for bank in BANKS}, []
    pieces: dict[str, Wave] = {}

    def read(file: str, bus: str) -> Wave:
        sound = decode(ASSETS / file)
        lufs, peak = loudness(sound, bus), peak_db(sound)
        readings[bus].append((lufs, peak))
        if abs(lufs - TARGET_LUFS[bus]) > TOLERANCE_LU or peak > HIGHEST_PEAK_DB:
            faults.append(f"{file}: {lufs:.1f} LUFS, peak {peak:.1f} dBFS")
        return sound

    for bank in BANKS:
        battle = battles[bank.name]
        for score in bank.scores():
            if score not in pieces:
                pieces[score] = read(track(score), "Music")[: len(battle)]
        if bank.name != "interface":
            music = pieces[bank.scores()[-1]]
            battle[: len(music)] += music * gain(bank.music_db)
        for event in bank.events:
            sounds = [read(file, event.bus) for file in event.files(bank.name)]
            if not event.name.endswith(("victory", "defeat")):
                battle += flood(rng, event, sounds)[:, None]
    for bus, values in readings.items():
        lufs, peaks = wave(values).T
        span = f"{lufs.min():.1f} to {lufs.max():.1f} LUFS"
        print(f"{bus}: {len(values)} files, {span}, peak {peaks.max():.1f} dBFS")
    size = sum((ASSETS / track(score)).stat().st_size for score in pieces)
    print(f"All music: {size / 1e6:.2f} MB")
    if size > MOST_MUSIC_BYTES:
        faults.append(f"the music is over {MOST_MUSIC_BYTES / 1e6:.0f} MB")
    # One game plays at a time, with the interface over it.
    interface = battles.pop("interface")
    for name, battle in battles.items():
        battle += interface
        print(f"Full {name}: {loudness(battle, 'Music'):.1f} LUFS, peak {peak_db(battle):.1f} dBFS")
        if peak_db(battle) > HIGHEST_PEAK_DB:
            faults.append(f"a full battle of {name} clips")
    if faults:
        raise SystemExit("\n".join(faults))


if __name__ == "__main__":
    main()
