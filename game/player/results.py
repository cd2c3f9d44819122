"""The entries of the statistics record, and what they add up to."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from operator import itemgetter
from typing import NamedTuple

from game.player.storage.encoding import Json

MAX_STARS = 3
_LARGEST = 10**16


class Result(NamedTuple):
    """One finished or abandoned game."""

    id: str
    game: str
    day: str
    """The player's local date, as 2030-01-31."""
    deal: int
    won: bool
    moves: int
    milliseconds: int
    score: int
    helped: bool
    arcade: bool
    daily: str
    """The date whose daily deal this was, or empty."""
    difficulty: str

    @property
    def seconds(self) -> float:
        return self.milliseconds / 1000

    @property
    def stars(self) -> int:
        if not self.won or self.helped:
            return int(self.won)
        return MAX_STARS if self.difficulty == "hard" else 2


class HighScore(NamedTuple):
    """One arcade run."""

    id: str
    game: str
    day: str
    score: int
    board: int
    """The board on which it ended."""


class Day(NamedTuple):
    day: date
    played: int
    won: int


Entry = Result | HighScore
_KINDS: dict[str, type[Entry]] = {"result": Result, "arcade": HighScore}
_READERS = {
    name: (kind._make, itemgetter(*kind._fields), tuple(kind.__annotations__.values()))
    for name, kind in _KINDS.items()
}


def entry_to_json(entry: Entry) -> Json:
    return {"kind": next(name for name, kind in _KINDS.items() if isinstance(entry, kind)), **entry._asdict()}


def entry_from_json(fields: Json) -> Entry:
    make, pick, types = _READERS[fields["kind"]]
    values = pick(fields)
    if tuple(map(type, values)) != types:
        raise TypeError("a field has the wrong type")
    entry = make(values)
    if not (0 <= entry.score < _LARGEST and 0 <= fields.get("milliseconds", 0) < _LARGEST):
        raise ValueError("a number is out of range")
    return entry


@dataclass
class Summary:
    played: int = 0
    won: int = 0
    streak: int = 0
    best_streak: int = 0
    best_time: float | None = None
    fewest_moves: int | None = None
    best_score: int = 0
    unaided_wins: int = 0
    stars: int = 0
    """Up to three for one game: a win, one without help, a hard deal without help. Summed over several."""

    @property
    def win_rate(self) -> float:
        return self.won / self.played if self.played else 0.0


class Tally:
    """A summary that is kept up to date, so that a new result does not mean counting every old one."""

    def __init__(self, results: Iterable[Result]) -> None:
        self.summary = Summary()
        self._stars: dict[str, int] = {}
        for result in results:
            self.add(result)

    def add(self, result: Result) -> None:
        total = self.summary
        total.played += 1
        total.best_score = max(total.best_score, result.score)
        if not result.won:
            total.streak = 0
            return
        total.won += 1
        total.unaided_wins += not result.helped
        total.streak += 1
        total.best_streak = max(total.best_streak, total.streak)
        if total.best_time is None or result.seconds < total.best_time:
            total.best_time = result.seconds
        if total.fewest_moves is None or result.moves < total.fewest_moves:
            total.fewest_moves = result.moves
        if (gained := result.stars - self._stars.get(result.game, 0)) > 0:
            self._stars[result.game] = result.stars
            total.stars += gained
