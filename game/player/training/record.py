"""What Training records, and the rating that is worked out from it."""

from collections import defaultdict
from dataclasses import dataclass
from typing import NamedTuple

from game.player.records.entries import Kind

FIRST_RATING = 1000
TREND_TRIES = 20
JUDGED_AFTER = 3
"""First tries at an idea before it is called strong or weak."""
_FIRST_STEP, _LAST_STEP, _SETTLING_TRIES = 200, 32, 6
_LOWEST = 100
_MARKED = 0.08


def signed(change: int) -> str:
    return f"{change:+}".replace("-", "−")


class Offer(NamedTuple):
    """A puzzle that has been shown."""

    id: str
    at: float
    line: str
    """As in a file of puzzles."""


class FirstTry(NamedTuple):
    """Of two for one puzzle the earlier counts, so a miss cannot be replaced."""

    id: str
    at: float
    solved: bool
    rating: int
    """The puzzle's."""
    ideas: tuple[str, ...] = ()
    seconds: float = 0.0


class Win(NamedTuple):
    """Of any try."""

    id: str
    at: float
    medal: int


OFFERS = Kind("training-puzzle", Offer)
FIRST_TRIES = Kind("training-try", FirstTry)
WINS = Kind("training-win", Win, rank=lambda win: win.medal)


@dataclass
class Skill:
    """The first tries at one idea."""

    tries: int = 0
    solved: int = 0
    expected: float = 0.0
    """How many the ratings foretold."""

    @property
    def lead(self) -> float:
        """Above 0 if it goes better than the player's rating foretells. A few tries count for little."""
        return (self.solved - self.expected) / (self.tries + JUDGED_AFTER)

    @property
    def strength(self) -> int:
        """1 for strong, -1 for weak, and 0 for neither or not yet known."""
        return (self.lead >= _MARKED) - (self.lead <= -_MARKED) if self.tries >= JUDGED_AFTER else 0


class Form:
    """An Elo rating, whose steps are large at first so that it soon finds the player's level."""

    def __init__(self) -> None:
        self.ratings = [FIRST_RATING]
        """At the start, and after each first try."""
        self.solved = 0
        self.changes: dict[str, int] = {}
        """What each puzzle did to the rating."""
        self.missed: list[str] = []
        self.skills: defaultdict[str, Skill] = defaultdict(Skill)

    @property
    def rating(self) -> int:
        return self.ratings[-1]

    @property
    def tries(self) -> int:
        return len(self.ratings) - 1

    @property
    def trend(self) -> int:
        """The change over the last `TREND_TRIES`."""
        return self.rating - self.ratings[max(0, self.tries - TREND_TRIES)]

    def add(self, first: FirstTry) -> None:
        expected = 1 / (1 + 10 ** (max(-2000, min(first.rating - self.rating, 2000)) / 400))
        step = max(_LAST_STEP, _FIRST_STEP * _SETTLING_TRIES / (_SETTLING_TRIES + self.tries))
        rating = max(_LOWEST, self.rating + round(step * (first.solved - expected)))
        self.changes[first.id] = rating - self.rating
        self.ratings.append(rating)
        self.solved += first.solved
        if not first.solved:
            self.missed.append(first.id)
        for idea in first.ideas:
            skill = self.skills[idea]
            skill.tries += 1
            skill.solved += first.solved
            skill.expected += expected
