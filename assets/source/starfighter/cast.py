"""Makes sprites of all that flies, walks and is fired."""

from collections.abc import Callable
from functools import partial

import creatures
import items
import machines
import shots
from bosses import BOSSES
from look import LARGE, SMALL, Builder, film
from sculpt.cel import Cel
from sculpt.model import Model
from sculpt.sprite import Loop, Sprite

Recipe = Callable[[], Sprite]


def _small(*loops: Loop) -> Sprite:
    return Sprite(SMALL.pixels_per_cell, loops)


def _animated(build: Builder, steps: int = 6, step_ms: int = 90) -> Sprite:
    return _small(Loop("idle", [film(build, steps)], step_ms))


def _painted(paint: Callable[[float], Cel], steps: int = 4, name: str = "idle") -> Loop:
    return Loop(name, [[paint(index / steps) for index in range(steps)]], 60)


def _hanging(build: Builder) -> Builder:
    def flipped(m: Model, t: float) -> None:
        with m.at(scale=(1, -1, 1)):
            build(m, t)

    return flipped


def _karl() -> Sprite:
    banks = {"idle": 0, "up": -34, "down": 24}
    poses = {name: partial(machines.karl, bank=bank) for name, bank in banks.items()}
    return _small(*(Loop(name, [film(pose, 1)]) for name, pose in poses.items()))


def _cannon(hangs: bool) -> Sprite:
    def aimed(bearing: float) -> list[Cel]:
        from_up = (180 - bearing if hangs else bearing) % 360
        from_up = min(from_up, 90) if from_up < 180 else max(from_up, 270)
        build = partial(machines.cannon, bearing=from_up)
        return film(_hanging(build) if hangs else build, 1)

    idle = film(_hanging(machines.cannon) if hangs else machines.cannon, 4)
    return _small(Loop("idle", [idle], 150), Loop("aim", [aimed(22.5 * n) for n in range(16)]))


def _boss(build: Builder, steps: int) -> Sprite:
    states = {"idle": 0, "damaged": 1}
    loops = [Loop(name, [film(build, steps, LARGE, harm)], 90) for name, harm in states.items()]
    return Sprite(LARGE.pixels_per_cell, loops)


def _shot(paint: Callable[[float], Cel]) -> Sprite:
    return _small(_painted(paint))


_FLIERS = (
    *(machines.dart, machines.saucer, machines.corsair, machines.hauler, machines.mine),
    *(machines.driller, machines.grabber, machines.sentinel, machines.harpoon, machines.frigate),
    *(creatures.shard, creatures.manta, creatures.jelly, creatures.spore, creatures.watcher),
    *(creatures.serpent_head, creatures.serpent_body),
)
_RIDERS: dict[Builder, int] = {machines.walker: 8, machines.battery: 4, creatures.polyp: 6}

RECIPES: dict[str, Recipe] = {
    "karl": _karl,
    "flame": lambda: _small(
        _painted(shots.flame), _painted(partial(shots.flame, length=1.6), name="boost")
    ),
    "shield": lambda: _small(_painted(shots.shield, 6)),
    **{name: partial(_shot, paint) for name, paint in shots.SHOTS.items()},
    **{
        f"item_{name}": partial(_animated, partial(items.item, name))
        for name in items.WEAPONS | items.SUPPLIES
    },
    **{it.__name__: partial(_animated, it) for it in _FLIERS},
    "wasp": partial(_animated, creatures.wasp, 4, 45),
    "asteroid": partial(_animated, machines.asteroid, 12, 120),
    "asteroid_small": partial(_animated, partial(machines.asteroid, radius=0.5), 12, 80),
    "cannon": partial(_cannon, False),
    "cannon_ceiling": partial(_cannon, True),
    **{it.__name__: partial(_animated, it, steps) for it, steps in _RIDERS.items()},
    **{f"{it.__name__}_ceiling": partial(_animated, _hanging(it), n) for it, n in _RIDERS.items()},
    **{it.__name__: partial(_boss, it, steps) for it, steps in BOSSES.items()},
}
