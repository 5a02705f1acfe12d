"""The title, in flared capitals cut from sunlit metal, with two moons for its umlaut."""

import numpy as np
from PIL import Image
from scipy import ndimage

from metal import BRONZE, SPICE, Material, Part, Relief, developed, grain, shade
from shapes import Shape, box, curve, disc, moved, polygon, scaled, star, turned, union

SIZE = (1400, 260)
# A letter stands between y = 0 and y = CAP.
CAP, THICK, THIN = 140, 30, 19
SUNLIT: Material = ("#200a04", "#84380e", "#dc9638", "#fcdc90", "#fffdf0")


def _stem(
    top_x: float, foot_x: float, width: float, flares: tuple[float, float] = (10, 10)
) -> Shape:
    """A stroke of the full height that widens towards its head and its foot."""
    along = np.linspace(0, 1, 41)
    half = width / 2 + flares[0] * (1 - along) ** 11 + flares[1] * along**11
    middle, y = top_x + (foot_x - top_x) * along, along * CAP
    sides = np.c_[middle - half, y], np.c_[middle + half, y][::-1]
    return polygon(*np.concatenate(sides).ravel())


def _arm(left: float, right: float) -> Shape:
    """A bar along the top that ends in a hanging wedge."""
    under = curve(right - 6, 37, right - 16, 25, right - 36, THIN + 1)
    return polygon(left, 0, right, 0, *under, left, THIN + 1)


def _upended(shape: Shape) -> Shape:
    return moved(scaled(shape, 1, -1), 0, CAP)


def _letters() -> dict[str, Shape]:
    upper = box(-50, 0, 200, 80)
    cup = box(0, -60, 99, CAP + 2, 45) - box(THICK, -60, 99 - THIN - 2, CAP - 19, 23)
    bowl = box(-50, 0, 92, 88, 41) - box(-50, THIN, 92 - THICK + 2, 88 - THIN, 22)
    # The upper half of the S: its outer edge from the waist, and then its inner edge back to it.
    outer = curve(-8, 14, -32, -6, -42, -34, -30, -62, 2, -72, 37, -65)
    inner = curve(31, -36, 21, -47, 3, -53, -12, -48, -16, -37, -8, -24, 8, -14)
    half_s = polygon(*outer, 37, -36, *inner)
    return {
        "W": union(
            _stem(12, 50, THICK - 1, (11, -6)),
            _stem(88, 53, THIN, (0, -1)),
            _stem(86, 122, THICK - 1, (-3, -6)),
            _stem(162, 125, THIN, (11, -1)),
        ),
        "Ü": union(
            cup & box(-9, 70, 200, 200),
            _stem(THICK / 2, THICK / 2, THICK, (10, 0)) & upper,
            _stem(88.5, 88.5, THIN + 2, (10, 0)) & upper,
        ),
        "S": moved(union(half_s, turned(half_s, 180)), 0, CAP / 2),
        "T": union(_stem(0, 0, THICK, (0, 12)), _arm(0, 55), scaled(_arm(0, 55), -1, 1)),
        "E": union(
            _stem(15, 15, THICK),
            _arm(15, 82),
            _upended(_arm(15, 86)),
            polygon(15, 59, 56, 59, 69, 53, 69, 84, 56, 78, 15, 78),
        ),
        "N": union(
            _stem(10, 10, THIN + 1),
            _stem(13, 84, THICK + 3, (4, -4)),
            _stem(87, 87, THIN + 1, (10, 0)),
        ),
        "P": union(_stem(15, 15, THICK), bowl & box(15, -9, 200, 200)),
        "L": union(_stem(15, 15, THICK), _upended(_arm(15, 84))),
        "A": union(
            _stem(50, 6, THIN + 1, (-2, 10)), _stem(53, 97, THICK, (-4, 10)), box(22, 88, 84, 106)
        ),
    }


def _word() -> tuple[Shape, Shape]:
    """The letters and the moons, centred."""
    letters, kerning = _letters(), {"LA": 1, "ST": 2, "AN": 1, "ÜS": -2}
    text, placed, pen = "WÜSTENPLANET", [], 0.0
    for index, name in enumerate(text):
        left, _, right, _ = letters[name].bounds
        placed.append(moved(letters[name], pen - left, 0))
        pen += right - left + 9 + kerning.get(text[index : index + 2], 0)
    left, _, right, _ = placed[1].bounds
    width = placed[-1].bounds[2]
    scale = (SIZE[0] - 50) / width
    moons = union(disc(left + 31, -24, 17), disc(right - 30, -22, 14))
    word, moons = (scaled(moved(it, -width / 2, -CAP / 2), scale) for it in (union(*placed), moons))
    return word, moons


def logo(rng: np.random.Generator) -> Image.Image:
    word, moons = _word()
    blade = polygon(30, 88, 660, 93, 30, 99, 40, 93.5)
    parts = [
        Part(word, SUNLIT, 24, True),
        Part(moons, SPICE, 15),
        Part(union(blade, scaled(blade, -1, 1)), SUNLIT, 6, True),
        Part(moved(scaled(star(4, 14, 8), 1.8, 1), 0, 93.5), SPICE, 12, True),
    ]
    relief = Relief(*SIZE, parts, 2)
    size, face = relief.x.shape, relief.top >= 0
    pits = np.clip(grain(rng, size, 2.2) + 0.6 * grain(rng, size, 20) - 2.2, 0, 1)
    strata = grain(rng, size, (2, 40))
    sunset = np.interp(relief.y, (-70, 0, 72, 84), (0.17, 0.08, -0.05, 0.08))
    relief.light = relief.light * 0.88 + sunset + 0.018 * strata + 0.014 * grain(rng, size, 1)
    relief.light += 0.25 * np.roll(pits, (2, 1), (0, 1)) - 0.4 * pits

    distance = ndimage.distance_transform_edt(~face) / relief.samples
    rim = distance < 2.5
    body = np.any([np.roll(rim, (step, step // 2), (0, 1)) for step in range(13)], axis=0)
    side = np.where(rim, 0.1, 0.2 + 0.03 * strata)
    colour = np.where(face[..., None], relief.colour(), shade(BRONZE, side) * body[..., None])
    alpha = np.maximum(body, 0.75 * relief.blurred(body.astype(float), 5, 4))
    return developed(colour, alpha, relief.samples)
