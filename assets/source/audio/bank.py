"""A sound bank, and its text exactly as the editor would write it."""

from dataclasses import dataclass


def track(score: str) -> str:
    return f"music/{score}.ogg"


@dataclass(frozen=True)
class Event:
    name: str
    bus: str
    volume_db: tuple[int, int]
    variants: int = 1
    pitch_spread: int = 0
    voices: int = 1
    cooldown_ms: int = 0
    reach_cells: int | None = None
    lines: tuple[str, ...] = ()

    def files(self, bank: str) -> list[str]:
        return [f"sounds/{bank}/{self.name}_{n + 1}.ogg" for n in range(self.variants)]

    def ron(self, bank: str) -> str:
        variants = ", ".join(f'(file: "{file}", weight: 1)' for file in self.files(bank))
        reach = f", reach_cells: {self.reach_cells}" if self.reach_cells else ""
        return (
            f'"{self.name}": (bus: {self.bus}, variants: [{variants}], '
            f"volume_db: {self.volume_db}, "
            f"pitch_percent: {(100 - self.pitch_spread, 100 + self.pitch_spread)}, "
            f"voices: {self.voices}, cooldown_ms: {self.cooldown_ms}{reach})"
        )


@dataclass(frozen=True)
class Playlist:
    name: str
    scores: tuple[str, ...]
    crossfade_ms: int = 0
    shuffle: bool = True

    def ron(self, volume_db: int) -> str:
        tracks = ", ".join(f'"{track(score)}"' for score in self.scores)
        crossfade = f", crossfade_ms: {self.crossfade_ms}" if self.crossfade_ms else ""
        return (
            f'"{self.name}": (tracks: [{tracks}], shuffle: {str(self.shuffle).lower()}, '
            f"volume_db: {volume_db}{crossfade})"
        )


def singles(scores: tuple[str, ...]) -> tuple[Playlist, ...]:
    """A playlist for each piece by its name, so that a mission or a level can ask for it."""
    return tuple(Playlist(score, (score,)) for score in scores)


@dataclass(frozen=True)
class Loop:
    """The bars of a piece that repeat without a gap."""

    score: str
    between_ms: tuple[int, int]
    times: int

    def ron(self) -> str:
        repeat = f"(between_ms: {self.between_ms}, times: {self.times})"
        return f'"{track(self.score)}": (repeat: {repeat})'


def _table(name: str, entries: list[str]) -> str:
    lines = "".join(f"        {entry},\n" for entry in sorted(entries))
    return f"    {name}: {{\n{lines}    }},\n" if entries else ""


@dataclass(frozen=True)
class Bank:
    name: str
    events: tuple[Event, ...]
    playlists: tuple[Playlist, ...]
    music_db: int
    loops: tuple[Loop, ...] = ()

    def scores(self) -> list[str]:
        return list(dict.fromkeys(score for it in self.playlists for score in it.scores))

    def ron(self) -> str:
        events = _table("events", [event.ron(self.name) for event in self.events])
        playlists = _table("playlists", [it.ron(self.music_db) for it in self.playlists])
        cuts = _table("cuts", [loop.ron() for loop in self.loops])
        return f"SoundBank(\n    version: 1,\n{events}{playlists}{cuts})\n"
