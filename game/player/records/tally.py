"""What results add up to, kept up to date so that a new one does not mean counting every old one."""

from bisect import bisect_left, insort
from dataclasses import replace
from operator import attrgetter

from game.player.records.results import Medal, Result, Summary

_WHEN = attrgetter("at", "day")


class Tally:
    """Results in the order in which they ended, on whatever machine, and their counts."""

    def __init__(self) -> None:
        self.results: list[Result] = []
        self._counts = Summary()
        self._counted = 0

    def add(self, result: Result) -> None:
        results = self.results
        last = results[-1] if results else result
        if result.at < last.at or (result.at == last.at and result.day < last.day):
            insort(results, result, key=_WHEN)
            self._count_again()
        else:
            results.append(result)

    def replace(self, earlier: Result, result: Result) -> None:
        """A better record of a win keeps its place, so that no streak changes."""
        place = self.results.index(earlier, bisect_left(self.results, _WHEN(earlier), key=_WHEN))
        if _WHEN(result) == _WHEN(earlier) and (result.won, result.helped) == (earlier.won, earlier.helped):
            self.results[place] = result
            return
        del self.results[place]
        if place < self._counted:
            self._count_again()
        self.add(result)

    def count(self, most: int) -> bool:
        """Counts up to that many more results. Returns whether any were waiting."""
        total, waiting = self._counts, self.results[self._counted : self._counted + most]
        self._counted += len(waiting)
        for result in waiting:
            if result.arcade or result.puzzle:
                continue
            total.played += 1
            if not result.won:
                total.streak = 0
                continue
            total.won += 1
            total.unaided_wins += not result.helped
            total.streak += 1
            if total.streak > total.best_streak:
                total.best_streak = total.streak
        return bool(waiting)

    def counts(self) -> Summary:
        self.count(len(self.results))
        return replace(self._counts)

    def _count_again(self) -> None:
        if self._counted:
            self._counts, self._counted = Summary(), 0


class Bests:
    """One game's records, which no result can take back."""

    def __init__(self) -> None:
        self.medal = Medal.NONE
        self.milliseconds: int | None = None
        self.moves: int | None = None
        self.score = 0

    def add(self, win: Result, medal: Medal) -> None:
        if medal > self.medal:
            self.medal = medal
        # Show me would hold every record, so only wins without help set them.
        if win.helped or win.arcade:
            return
        if self.milliseconds is None or win.milliseconds < self.milliseconds:
            self.milliseconds = win.milliseconds
        if self.moves is None or win.moves < self.moves:
            self.moves = win.moves
        if win.score > self.score:
            self.score = win.score


def summary_of(tally: Tally, bests: list[Bests]) -> Summary:
    summary = tally.counts()
    summary.stars = sum(each.medal for each in bests)
    summary.best_score = max((each.score for each in bests), default=0)
    summary.fewest_moves = min((each.moves for each in bests if each.moves is not None), default=None)
    times = (each.milliseconds / 1000 for each in bests if each.milliseconds is not None)
    summary.best_time = min(times, default=None)
    return summary
