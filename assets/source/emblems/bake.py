#!/usr/bin/env python3
"""Bakes the house emblems into assets/pictures, if their sources changed."""

import sys
from pathlib import Path

SOURCE = Path(__file__).resolve().parent
sys.path.append(str(SOURCE.parent))

from bakery.jobs import ASSETS, Job, fingerprint, run
from houses import EMBLEMS


def job(name: str) -> Job:
    path = ASSETS / "pictures" / f"{name}.png"
    stamp = fingerprint(SOURCE / "relief.py", SOURCE / "houses.py")
    return Job(name, path, stamp, lambda _, png: EMBLEMS[name]().image().save(png), exact=True)


if __name__ == "__main__":
    run(SOURCE, __doc__, map(job, EMBLEMS))
