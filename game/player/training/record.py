"""What Training records, and the rating that is worked out from it."""

from collections import defaultdict
from dataclasses import dataclass
from typing import NamedTuple

from game.player.records.entries import Kind

FIRST_RATING = 1000
TREND_TRIES = 20
_JUDGED_AFTER = 3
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
    """Some first tries."""

    tries: int = 0
    solved: int = 0
    surplus: float = 0.0
    """How many more were solved than the ratings foretold."""

    def add(self, solved: bool, expected: float) -> None:
        self.tries += 1
        self.solved += solved
        self.surplus += solved - expected


class Form:
    """An Elo rating, whose steps are large at first so that it soon finds the player's level."""

    def __init__(self) -> None:
        self.ratings = [FIRST_RATING]
        """At the start, and after each first try."""
        self._overall = Skill()
        self.changes: dict[str, int] = {}
        """What each puzzle did to the rating."""
        self.missed: list[str] = []
        self.skills: defaultdict[str, Skill] = defaultdict(Skill)

    @property
    def rating(self) -> int:
        return self.ratings[-1]

    @property
    def tries(self) -> int:
        return self._overall.tries

    @property
    def solved(self) -> int:
        return self._overall.solved

    @property
    def trend(self) -> int:
        """The change over the last `TREND_TRIES`."""
        return self.rating - self.ratings[max(0, self.tries - TREND_TRIES)]

    def lead(self, idea: str) -> float:
        """Above 0 if it goes better than the rest, allowing for the ratings. Few tries count for little."""
        skill, usual = self.skills.get(idea, Skill()), self._overall.surplus / max(1, self.tries)
        return (skill.surplus - usual * skill.tries) / (skill.tries + _JUDGED_AFTER)

    def strength(self, idea: str) -> int:
        """1 for strong, -1 for weak, and 0 for neither or not yet known."""
        lead, is_known = self.lead(idea), self.skills.get(idea, Skill()).tries >= _JUDGED_AFTER
        return (lead >= _MARKED) - (lead <= -_MARKED) if is_known else 0

    def add(self, first: FirstTry) -> None:
        expected = 1 / (1 + 10 ** (max(-2000, min(first.rating - self.rating, 2000)) / 400))
        step = max(_LAST_STEP, _FIRST_STEP * _SETTLING_TRIES / (_SETTLING_TRIES + self.tries))
        rating = max(_LOWEST, self.rating + round(step * (first.solved - expected)))
        self.changes[first.id] = rating - self.rating
        self.ratings.append(rating)
        self._overall.add(first.solved, expected)
        if not first.solved:
            self.missed.append(first.id)
        for idea in first.ideas:
            self.skills[idea].add(first.solved, expected)
