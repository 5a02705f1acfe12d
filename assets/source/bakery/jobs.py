"""A baker's command line, and its record in `baked.json` of what is up to date."""

import argparse
import hashlib
import json
import zlib
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

import numpy as np

from . import png

ASSETS = Path(__file__).resolve().parents[2]
Art = TypeVar("Art")
Writer = Callable[[np.random.Generator, Path], None]


@dataclass(frozen=True)
class Job:
    """One picture or sprite: what it is made from, and how."""

    # Names it on the command line and in the record, and seeds the generator given to `write`.
    name: str
    path: Path
    # The `fingerprint` of all that decides how it looks.
    stamp: str
    write: Writer
    # The endings, such as ".ron", of files that must lie beside `path`.
    beside: tuple[str, ...] = ()
    # For a PNG of numbers, or of gradients too fine for a palette: no pixel may change.
    exact: bool = False

    def present(self) -> bool:
        return all(map(Path.exists, (self.path, *map(self.path.with_suffix, self.beside))))

    def bake(self) -> None:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        self.write(np.random.default_rng(zlib.crc32(self.name.encode())), self.path)
        if self.path.suffix == ".png":
            png.shrink(self.path, self.exact)


def piped(
    recipe: Callable[[np.random.Generator], Art], save: Callable[[Art, Path], None]
) -> Writer:
    """A job's `write` from what makes the art and what saves it."""
    return lambda rng, path: save(recipe(rng), path)


def fingerprint(*sources: Path | str) -> str:
    """Hashes files and texts."""
    parts = (it.read_bytes() if isinstance(it, Path) else it.encode() for it in sources)
    return hashlib.sha256(b"".join(parts)).hexdigest()[:16]


def run(folder: Path, description: str | None, jobs: Iterable[Job]) -> None:
    """Bakes the jobs that the command line asks for and that `folder`'s record finds stale."""
    known = {job.name: job for job in jobs}
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("names", nargs="*", help="what to bake (default: all)")
    parser.add_argument("--force", action="store_true", help="bake even if up to date")
    parser.add_argument("--check", action="store_true", help="only list what is stale; fail if any")
    args = parser.parse_args()
    if unknown := sorted(set(args.names) - set(known)):
        parser.error(f"unknown name {', '.join(unknown)}; choose from {', '.join(known)}")

    record = folder / "baked.json"
    recorded: dict[str, str] = json.loads(record.read_text()) if record.exists() else {}
    stamps = {name: stamp for name, stamp in recorded.items() if name in known}
    asked = [known[name] for name in args.names or known]
    stale = [
        it for it in asked if args.force or stamps.get(it.name) != it.stamp or not it.present()
    ]
    if args.check:
        parser.exit(1 if stale else 0, "".join(f"{job.name}: stale\n" for job in stale))
    for job in stale:
        print(f"baking {job.name}", flush=True)
        job.bake()
        stamps[job.name] = job.stamp
        record.write_text(json.dumps(stamps, indent=2, sort_keys=True) + "\n")
