"""The entries of the statistics record, and what they add up to."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from game.player.storage.encoding import Json

MAX_STARS = 3
_LONGEST_MILLISECONDS = 10**16


class Result(NamedTuple):
    """One finished or abandoned game. The order of the fields is the order in the file."""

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
_TYPES = {kind: list(kind.__annotations__.values()) for kind in (Result, HighScore)}


def entry_to_json(entry: Entry) -> Json:
    """An array of the fields in order, which loads twice as fast as an object would."""
    return {"result" if isinstance(entry, Result) else "arcade": entry}


def entry_from_json(fields: Json) -> Entry:
    entry = Result._make(fields["result"]) if "result" in fields else HighScore._make(fields["arcade"])
    if list(map(type, entry)) != _TYPES[type(entry)]:
        raise TypeError("a field has the wrong type")
    if isinstance(entry, Result) and not 0 <= entry.milliseconds < _LONGEST_MILLISECONDS:
        raise ValueError("the time is out of range")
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

    def __init__(self) -> None:
        self.summary = Summary()
        self._stars: dict[str, int] = {}

    def add(self, results: Sequence[Result]) -> None:
        """Arcade boards earn stars and no more, since every run ends on one that is not won."""
        total, classic = self.summary, [result for result in results if not result.arcade]
        for win in {(each.game, each.helped, each.difficulty): each for each in results if each.won}.values():
            self._stars[win.game] = max(win.stars, self._stars.get(win.game, 0))
        total.stars = sum(self._stars.values())
        total.played += len(classic)
        for result in classic:
            total.won += result.won
            total.streak = total.streak + 1 if result.won else 0
            if total.streak > total.best_streak:
                total.best_streak = total.streak
        # Show me would hold every record, so only wins without help set them.
        if wins := [result for result in classic if result.won and not result.helped]:
            total.unaided_wins += len(wins)
            total.best_score = max(total.best_score, *(win.score for win in wins))
            time, moves = min(win.milliseconds for win in wins) / 1000, min(win.moves for win in wins)
            total.best_time = time if total.best_time is None else min(time, total.best_time)
            total.fewest_moves = moves if total.fewest_moves is None else min(moves, total.fewest_moves)
