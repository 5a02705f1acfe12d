#!/usr/bin/env python3
"""Bakes the sounds, music and sound banks whose sources changed."""

import argparse
import hashlib
import json
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np

import arsenal
import combat
import company
import gomoku
import interface
import machines
import master
import music
import signatures
import snake
import speech
import starfighter
import tanks
from bank import Event, track
from banks import BANKS
from dsp import Recipe, wave

SOURCE = Path(__file__).resolve().parent
ASSETS = SOURCE.parents[1]
STAMPS = SOURCE / "baked.json"
# The games with recipes of their own, and the files that those depend on.
OWN_RECIPES = {
    "gomoku": (gomoku.RECIPES, ("gomoku.py",)),
    "snake": (snake.RECIPES, ("snake.py",)),
    "starfighter": (starfighter.RECIPES, ("starfighter.py", "synth.py")),
    "tanks": (tanks.RECIPES, ("tanks.py", "synth.py", "combat.py")),
}


@dataclass(frozen=True)
class Job:
    file: str
    bus: str
    recipe: Recipe
    sources: tuple[str, ...]
    line: str = ""

    def fingerprint(self) -> str:
        digest = hashlib.sha256((self.bus + self.line).encode())
        for name in ("dsp.py", "master.py", *self.sources):
            digest.update((SOURCE / name).read_bytes())
        return digest.hexdigest()[:16]


def score_job(file: str, bus: str, name: str) -> Job:
    score = f"scores/{name}.abc"
    channels = np.eye(2) if bus == "Music" else np.full((2, 1), 0.5)
    return Job(
        file, bus, lambda _: wave(music.render(SOURCE / score) @ channels), ("music.py", score)
    )


def event_job(bank: str, file: str, event: Event, variant: int) -> Job:
    if bank in OWN_RECIPES:
        recipes, sources = OWN_RECIPES[bank]
        if event.name in recipes:
            return Job(file, event.bus, recipes[event.name], sources)
        return score_job(file, event.bus, f"{bank}_{event.name}")
    if event.lines:
        speaker = speech.announce if event.name.startswith("say_") else speech.reply
        line = event.lines[variant]
        return Job(file, event.bus, partial(speaker, line), ("speech.py",), line)
    for module in (combat, company, interface, machines, arsenal, signatures):
        if event.name in module.RECIPES:
            return Job(file, event.bus, module.RECIPES[event.name], (f"{module.__name__}.py",))
    return score_job(file, event.bus, event.name)


def jobs() -> Iterator[Job]:
    for bank in BANKS:
        for event in bank.events:
            for variant, file in enumerate(event.files(bank.name)):
                yield event_job(bank.name, file, event, variant)
        for score in bank.scores():
            yield score_job(track(score), "Music", score)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--force", action="store_true", help="bake unchanged sounds too")
    force = parser.parse_args().force
    stamps: dict[str, str] = json.loads(STAMPS.read_text()) if STAMPS.exists() else {}
    for job in jobs():
        path, stamp = ASSETS / job.file, job.fingerprint()
        if path.exists() and stamps.get(job.file) == stamp and not force:
            continue
        print(f"baking {job.file}", flush=True)
        sound = job.recipe(np.random.default_rng(zlib.crc32(job.file.encode())))
        master.encode(master.level(sound, job.bus), path)
        stamps[job.file] = stamp
        STAMPS.write_text(json.dumps(stamps, indent=2, sort_keys=True) + "\n")
    for bank in BANKS:
        path = ASSETS / "sounds" / f"{bank.name}.ron"
        if not path.exists() or path.read_text() != bank.ron():
            path.write_text(bank.ron())


if __name__ == "__main__":
    main()
