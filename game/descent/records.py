"""Finished runs, as entries of the player's records, and the running totals of them."""

from bisect import insort
from collections import defaultdict
from datetime import date, timedelta
from functools import cached_property
from typing import NamedTuple

from game.descent.seeds import seed_of
from game.player.records.entries import Kind

HIGH_SCORES = 10
_DAYS_SEARCHED = 1000


class Record(NamedTuple):
    """The fields from `guardians` on are missing from 2.0's."""

    id: str
    at: float
    day: str
    seed: int
    rung: int
    """The difficulty."""
    won: bool
    score: int
    floor: int
    """The deepest that it reached."""
    oil: int
    tables: int
    """Cleared."""
    at_par: int
    """Of those, the ones at par or better."""
    given_up: int
    """The tables that were not cleared."""
    charms: tuple[str, ...]
    guardians: int | None = None
    bearer: str = ""
    relaxed: bool = False
    daily: str | None = None
    begun: str = ""
    story: str = ""
    """As `Run.story`."""

    @property
    def felled(self) -> int:
        """How many guardians fell. In 2.0 they could be passed by giving up, which is not known."""
        if self.guardians is not None:
            return self.guardians
        return min(self.tables, self.floor - 1 + self.won)

    @property
    def progress(self) -> tuple[bool, int, int]:
        """If two windows play one run on, the end that went further counts."""
        return self.won, self.tables, self.score


DESCENTS = Kind("descent", Record, rank=lambda record: record.progress)


class DescentTotals:
    def __init__(self) -> None:
        self.runs = self.wins = self.flawless = self.deepest = self.felled = self.tables = self.at_par = 0
        self.best: list[Record] = []
        self.best_relaxed: list[Record] = []
        self.charms: set[str] = set()
        """Those that a run has ended with."""
        self.winning_charms: set[str] = set()
        self.won_on: set[int] = set()
        """Difficulties."""
        self.opened_by = ""
        """The id of the first victory at the hardest difficulty that has been won."""
        self._dailies: defaultdict[date, list[Record]] = defaultdict(list)

    def add(self, run: Record) -> None:
        self.runs, self.wins, self.deepest = self.runs + 1, self.wins + run.won, max(self.deepest, run.floor)
        self.flawless += run.won and run.at_par == run.tables and not run.given_up
        self.felled += run.felled
        self.tables, self.at_par = self.tables + run.tables, self.at_par + run.at_par
        self.charms.update(run.charms)
        if run.won:
            self.opened_by = run.id if run.rung >= self.open_difficulty else self.opened_by
            self.won_on.add(run.rung)
            self.winning_charms.update(run.charms)
        best = self.best_relaxed if run.relaxed else self.best
        insort(best, run, key=lambda each: -each.score)
        del best[HIGH_SCORES:]
        if day := self._day_of(run):
            self._dailies[day].append(run)

    @property
    def open_difficulty(self) -> int:
        """The hardest that the player has earned, which may be past the last."""
        return max(self.won_on, default=-1) + 1

    @property
    def dates(self) -> set[date]:
        """Those whose daily Descent has been finished."""
        return set(self._dailies)

    def of_day(self, day: date) -> list[Record]:
        """Oldest first."""
        return self._dailies.get(day, [])

    def _day_of(self, run: Record) -> date | None:
        """2.0 knew a daily run only by its seed."""
        if run.guardians is None:
            return self._days_by_seed.get(run.seed) if run.rung == 0 else None
        try:
            return date.fromisoformat(run.daily or "")
        except ValueError:
            return None

    @cached_property
    def _days_by_seed(self) -> dict[int, date]:
        days = (date.today() - timedelta(back) for back in range(-1, _DAYS_SEARCHED))
        return {seed_of(day): day for day in days}
