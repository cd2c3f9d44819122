"""The Sprints that have been played, and what they add up to."""

from bisect import insort
from collections import defaultdict
from typing import NamedTuple

from game.player.records.entries import Kind
from game.player.records.results import Medal
from game.sprint.story import CLEARED

HIGH_SCORES = 10
MEDAL_TABLES = {Medal.BRONZE: 5, Medal.SILVER: 12, Medal.GOLD: 18}
"""How many must be cleared for each medal of a daily Sprint."""


class SprintResult(NamedTuple):
    """One Sprint, as it ended or as it stood when its window closed."""

    id: str
    at: float
    day: str
    """The player's date at its first build, as 2030-01-31."""
    daily: str
    """The date whose Sprint it was, or empty."""
    seed: int
    timed: bool
    story: str
    builds: int
    best_combo: int
    seconds: float
    misses: tuple[str, ...]
    again: bool
    """Its tables had been seen before, so it sets no record."""
    ended: bool

    @property
    def cleared(self) -> int:
        return self.story.count(CLEARED)

    @property
    def medal(self) -> Medal:
        return Medal(sum(self.cleared >= tables for tables in MEDAL_TABLES.values()))


def _completeness(result: SprintResult) -> tuple[bool, bool, int]:
    """A second window may record a Sprint that is still going on. Its end then counts instead."""
    return not result.again, result.ended, result.builds + len(result.story)


SPRINTS = Kind("sprint", SprintResult, _completeness)


class SprintTotals:
    """The figures that `Log.totals` keeps up to date."""

    def __init__(self) -> None:
        self.played = self.tables = self.best_combo = 0
        self.high_scores: dict[bool, list[SprintResult]] = {True: [], False: []}
        """Of the timed and of the untimed form: by tables, then by combo, and of equals the earlier."""
        self.by_seed: defaultdict[int, list[SprintResult]] = defaultdict(list)
        self.by_date: dict[str, list[SprintResult]] = {}
        """The daily ones."""

    def add(self, result: SprintResult) -> None:
        self.played, self.tables = self.played + 1, self.tables + result.cleared
        self.by_seed[result.seed].append(result)
        if result.daily:
            self.by_date.setdefault(result.daily, []).append(result)
        if result.cleared and not result.again:
            self.best_combo, scores = max(self.best_combo, result.best_combo), self.high_scores[result.timed]
            insort(scores, result, key=lambda each: (-each.cleared, -each.best_combo))
            del scores[HIGH_SCORES:]

    def best(self, timed: bool = True) -> int:
        """The most tables cleared."""
        return max((each.cleared for each in self.high_scores[timed]), default=0)

    def place(self, result: SprintResult) -> int:
        """Among the high scores, from 1; 0 if it is not one."""
        ids = [each.id for each in self.high_scores[result.timed]]
        return ids.index(result.id) + 1 if result.id in ids else 0

    def as_json(self) -> dict[str, int]:
        return {
            "played": self.played,
            "tables": self.tables,
            "best": self.best(),
            "best_untimed": self.best(timed=False),
            "best_combo": self.best_combo,
        }
