"""Pick-ups: weapons in hexagonal pods, and the rest in round ones."""

from look import WHITE, wave
from sculpt import emblems
from sculpt.materials import GOLD, Material, lamp
from sculpt.model import Model, polygon

WEAPONS = {"pulse": 0x30C8FF, "spread": 0x40FF60, "laser": 0x6878FF, "homing": 0xFFE040}
SUPPLIES = {"shield": 0x50E8F0, "speed": 0xFFE040, "bomb": 0xFF7838, "life": 0x60FF80}


def _emblem(m: Model, name: str, light: Material) -> None:
    match name:
        case "pulse":
            for y in (-0.38, 0.38):
                m.tube(light, [(-0.75, y, 0, 0.06), (0.5, y, 0, 0.26)])
        case "spread":
            for turn in (-36, 0, 36):
                with m.at(-0.8, turn=turn):
                    m.tube(light, [(0.2, 0, 0, 0.05), (1.35, 0, 0, 0.2)])
        case "laser":
            m.ball(light, (0, 0, 0), (1.05, 0.17, 0.17))
            for _ in m.around(4, 45):
                m.tube(light, [(0, 0, 0, 0.16), (0.7, 0, 0, 0.04)])
        case "homing":
            m.ring(light, (0, 0, 0), 0.62, 0.1)
            m.ball(light, (0, 0, 0), 0.18)
            for _ in m.around(4):
                m.rod(light, (0.45, 0, 0), (0.92, 0, 0), 0.09)
        case "shield":
            emblems.buckler(m, light)
        case "speed":
            emblems.bolt(m, light)
        case "bomb":
            emblems.bomb(m, light, lamp(0xFFFFC0))
        case "life":
            emblems.cross(m, light)


def item(name: str, m: Model, t: float) -> None:
    colour = (WEAPONS | SUPPLIES)[name]
    light = lamp(colour, 0.8 + 0.25 * wave(t))
    face = Material(colour >> 3 & 0x1F1F1F, gloss=0, metal=0, wear=0)
    if name in WEAPONS:
        m.plate(face, polygon(6, 0.48), 0.05)
        for _ in m.around(6, 30):
            m.box(lamp(colour, 0.3), (0.42, 0, 0.05), (0.1, 0.5, 0.14), 0.04)
            m.ball(WHITE, (0.41, 0.24, 0.1), 0.05)
    else:
        m.drum(face, (0, 0, 0), 0.44, 0.1)
        m.ring(GOLD, (0, 0, 0.05), 0.44, 0.055)
        for _ in m.around(4, 90 * t):
            m.ball(light, (0.44, 0, 0.1), 0.05)
    with m.at(z=0.08, scale=0.31):
        _emblem(m, name, light)
