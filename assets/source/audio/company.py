"""What other players cause: a line of chat, and a mark on the map."""

from dsp import Recipe, Rng, Wave, after, bell, mix, outdoors


def chat(_: Rng) -> Wave:
    return mix(0.7 * bell(0.16, 880.0), after(0.07, bell(0.22, 1174.7)))


def mark(rng: Rng) -> Wave:
    echoes = [after(0.22 * i, 0.45**i * bell(0.5, 1318.5)) for i in range(3)]
    return outdoors(rng, mix(*echoes), 0.5, 0.2)


RECIPES: dict[str, Recipe] = {recipe.__name__: recipe for recipe in (chat, mark)}
