"""How each date's tasks have gone, and the streak that they keep."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import date, timedelta
from functools import cached_property

from game.content.language import tr, tr_in
from game.daily.tasks import Mark, Task, deal_mark, descent_mark, medal_of_run, puzzle_mark, sprint_mark
from game.descent.records import DESCENTS, DescentTotals, Record
from game.player.profile import Profile
from game.player.records.results import GRACE
from game.sprint.records import SPRINTS, SprintResult, SprintTotals

FIRST_DAY = date(2026, 1, 1)
_DAY = timedelta(days=1)


class DailyCalendar:
    """A reading of the records, which looks only at the dates asked about. Make another after a change."""

    def __init__(self, profile: Profile) -> None:
        profile.catch_up()
        self._statistics = profile.statistics
        self._sprints = profile.log(SPRINTS).totals(SprintTotals)
        self._descents = profile.log(DESCENTS).totals(DescentTotals)
        self.today = self._statistics.today()
        self.first = min(FIRST_DAY, self.today.replace(day=1))
        self._kept: dict[date, bool] = {}

    @cached_property
    def streak(self) -> int:
        """Today, while it is still to be played, does not break it."""
        return self.streak_to(self.today if self.in_streak(self.today) else self.today - _DAY)

    @cached_property
    def best_streak(self) -> int:
        lengths: dict[int, int] = {}
        for day in sorted(map(date.toordinal, filter(self.in_streak, self._dates))):
            lengths[day] = lengths.get(day - 1, 0) + 1
        return max(lengths.values(), default=0)

    @property
    def streak_at_stake(self) -> int:
        """The length of a streak that only one of yesterday's tasks, begun today, can carry on."""
        missed = self.today - GRACE
        return 0 if self.in_streak(missed) else self.streak_to(missed - _DAY)

    @cached_property
    def most_medals(self) -> int:
        """The most tasks of one date that have a medal for the player's own play."""

        def medals(day: date) -> int:
            kinds = {bool(win.puzzle) for win in self._statistics.daily_wins(day) if not win.shown}
            sprinted = any(sprint.medal for sprint in self.sprints(day))
            return len(kinds) + sprinted + any(map(medal_of_run, self.descents(day)))

        return max(map(medals, self._dates), default=0)

    def streak_to(self, last: date) -> int:
        length = 0
        while self.in_streak(last):
            length, last = length + 1, last - _DAY
        return length

    def in_streak(self, day: date) -> bool:
        """Whether the player did one of its tasks by their own play, begun on that date or the next."""
        if day not in self._kept:
            wins, latest = self._statistics.daily_wins(day), str(day + GRACE)
            self._kept[day] = (
                any(win.in_time_for(day) and not win.shown for win in wins)
                or any(sprint.medal and sprint.day <= latest for sprint in self.sprints(day))
                or any(run.tables and (run.begun or run.day) <= latest for run in self.descents(day))
            )
        return self._kept[day]

    def sprints(self, day: date) -> Sequence[SprintResult]:
        return self._sprints.by_date.get(str(day), ())

    def descents(self, day: date) -> Sequence[Record]:
        return self._descents.of_day(day)

    def marks(self, day: date) -> dict[Task, Mark]:
        wins, sprints, runs = self._statistics.daily_wins(day), self.sprints(day), self.descents(day)
        puzzles, deals = ([win for win in wins if bool(win.puzzle) is wanted] for wanted in (True, False))
        return {
            Task.PUZZLE: puzzle_mark(puzzles) if puzzles else Mark(),
            Task.SPRINT: sprint_mark(sprints) if sprints else Mark(),
            Task.DEAL: deal_mark(deals, day) if deals else Mark(),
            Task.DESCENT: descent_mark(runs) if runs else Mark(),
        }

    def next_task(self, day: date) -> Task | None:
        """The first that has no result."""
        return next((task for task, mark in self.marks(day).items() if not mark.words), None)

    def lines(self, day: date) -> dict[Task, str]:
        """A sentence on each task."""
        undone = tr_in("a daily task", "Not done yet")
        return {
            task: tr("{task}: {result}", task=task.title, result=mark.words or undone)
            for task, mark in self.marks(day).items()
        }

    @cached_property
    def _dates(self) -> set[date]:
        dates = {*self._statistics.daily_dates(), *self._descents.dates}
        for text in self._sprints.by_date:
            with suppress(ValueError):
                dates.add(date.fromisoformat(text))
        return dates
