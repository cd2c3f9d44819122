"""How each date's deal, puzzle and Descent have gone, and those results as text to share."""

from datetime import date
from enum import Enum
from typing import NamedTuple

from game.content.language import msg, number, tr, tr_count, tr_in
from game.content.wording import clock, date_text
from game.player.progress.finished_runs import Descents, FinishedRun, medal_of_run
from game.player.records.results import GRACE, Medal, Result
from game.player.records.statistics import Statistics

FIRST_DAY = date(2026, 1, 1)
_MEDALS = {Medal.GOLD: msg("Gold"), Medal.SILVER: msg("Silver"), Medal.BRONZE: msg("Bronze")}
_SYMBOLS = {Medal.GOLD: "🥇", Medal.SILVER: "🥈", Medal.BRONZE: "🥉", Medal.NONE: "▫️"}


class Task(Enum):
    DEAL = "deal"
    PUZZLE = "puzzle"
    DESCENT = "descent"

    @property
    def title(self) -> str:
        titles = {
            Task.DEAL: tr("Daily deal"),
            Task.PUZZLE: tr("Daily puzzle"),
            Task.DESCENT: tr("Daily Descent"),
        }
        return titles[self]


class Mark(NamedTuple):
    """The best result at a task. Without one, `words` is empty."""

    medal: Medal = Medal.NONE
    words: str = ""


class DailyCalendar:
    """A reading of the records. Make another when they may have changed."""

    def __init__(self, statistics: Statistics, descents: Descents) -> None:
        statistics.catch_up()
        self.today = statistics.today()
        self.first = min(FIRST_DAY, self.today.replace(day=1))
        self.streak, self.best_streak = statistics.daily_streak(self.today), statistics.best_daily_streak()
        self.in_streak = statistics.in_streak
        self._statistics, self._seed_of = statistics, descents.seed_of
        runs = sorted(descents.finished(), key=lambda run: (medal_of_run(run), run.score))
        self._best_runs = {run.seed: run for run in runs if not run.rung}

    @property
    def streak_at_stake(self) -> int:
        """The length of a streak that only yesterday's deal, won today, can carry on."""
        missed = self.today - GRACE
        return 0 if self.in_streak(missed) else self._statistics.daily_streak(missed)

    def marks(self, day: date) -> dict[Task, Mark]:
        wins, run = self._statistics.daily_wins(day), self._best_runs.get(self._seed_of(day))
        deal = max((each for each in wins if not each.puzzle), key=lambda each: each.stars, default=None)
        puzzles = (each for each in wins if each.puzzle)
        puzzle = max(puzzles, key=lambda each: (each.medal, -each.builds), default=None)
        return {
            Task.DEAL: _deal_mark(deal, self.in_streak(day)) if deal else Mark(),
            Task.PUZZLE: _puzzle_mark(puzzle) if puzzle else Mark(),
            Task.DESCENT: _run_mark(run) if run else Mark(),
        }

    def lines(self, day: date) -> list[str]:
        """A sentence on each task."""
        return [
            tr(
                "{task}: {result}",
                task=task.title,
                result=mark.words or tr_in("a daily task", "Not done yet"),
            )
            for task, mark in self.marks(day).items()
        ]

    def share_text(self, day: date) -> str:
        """It names no card, move, door or charm."""
        marks = zip(self.marks(day).values(), self.lines(day), strict=True)
        lines = [f"{_SYMBOLS[mark.medal]} {line}" for mark, line in marks]
        if self.in_streak(day) and (streak := self._statistics.daily_streak(day)) > 1:
            lines.append("🔥 " + tr_count("Streak: {count} day", "Streak: {count} days", streak))
        return "\n".join([tr("Labyrinth Solitaire, {date}", date=date_text(day)), *lines])


def _deal_mark(result: Result, in_time: bool) -> Mark:
    medal = Medal(result.stars)
    message = msg("{medal} in {time}") if in_time else msg("{medal} in {time}, played late")
    return Mark(medal, tr(message, medal=tr(_MEDALS[medal]), time=clock(result.seconds)))


def _puzzle_mark(result: Result) -> Mark:
    medal = tr(_MEDALS[result.medal])
    words = tr_count("{medal} in {count} build", "{medal} in {count} builds", result.builds, medal=medal)
    return Mark(result.medal, words)


def _run_mark(run: FinishedRun) -> Mark:
    if run.won:
        words = tr_count("Victory with {count} point", "Victory with {count} points", run.score)
    else:
        words = tr_count(
            "Floor {floor} with {count} point",
            "Floor {floor} with {count} points",
            run.score,
            floor=number(run.floor),
        )
    return Mark(medal_of_run(run), words)
