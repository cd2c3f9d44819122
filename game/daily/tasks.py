"""A date's four tasks, and how the best result at each is marked."""

from collections.abc import Sequence
from datetime import date
from enum import Enum
from typing import NamedTuple

from game.content.language import msg, number, tr, tr_count
from game.content.wording import clock
from game.descent.records import Record
from game.player.records.results import Medal, Result
from game.sprint.records import SprintResult

_MEDALS = {Medal.GOLD: msg("Gold"), Medal.SILVER: msg("Silver"), Medal.BRONZE: msg("Bronze")}


class Task(Enum):
    """The two short ones come first."""

    PUZZLE = "puzzle"
    SPRINT = "sprint"
    DEAL = "deal"
    DESCENT = "descent"

    @property
    def title(self) -> str:
        return tr(_TITLES[self])


_TITLES = {
    Task.PUZZLE: msg("Daily puzzle"),
    Task.SPRINT: msg("Daily Sprint"),
    Task.DEAL: msg("Daily deal"),
    Task.DESCENT: msg("Daily Descent"),
}


class Mark(NamedTuple):
    """The best result at a task. Without one, `words` is empty."""

    medal: Medal = Medal.NONE
    words: str = ""


def medal_of_run(run: Record) -> Medal:
    """A step for each guardian. Release 2.0 counted floors, and what was earned there by play stays."""
    if not run.tables:
        return Medal.NONE
    passed = run.floor - 1 if run.guardians is None else run.guardians
    return Medal.GOLD if run.won else Medal(max(0, min(passed, Medal.SILVER)))


def puzzle_mark(wins: Sequence[Result]) -> Mark:
    best = max(wins, key=lambda each: (each.medal, -each.builds))
    medal = tr(_MEDALS[best.medal])
    words = tr_count("{medal} in {count} build", "{medal} in {count} builds", best.builds, medal=medal)
    return Mark(best.medal, words)


def deal_mark(wins: Sequence[Result], day: date) -> Mark:
    best = max(wins, key=lambda each: each.medal)
    message = msg("{medal} in {time}") if best.in_time_for(day) else msg("{medal} in {time}, played late")
    return Mark(best.medal, tr(message, medal=tr(_MEDALS[best.medal]), time=clock(best.seconds)))


def sprint_mark(sprints: Sequence[SprintResult]) -> Mark:
    best = max(sprints, key=lambda each: each.cleared)
    if best.timed:
        return Mark(best.medal, tr_count("{count} table", "{count} tables", best.cleared))
    return Mark(best.medal, tr_count("{count} table, untimed", "{count} tables, untimed", best.cleared))


def descent_mark(runs: Sequence[Record]) -> Mark:
    best = max(runs, key=lambda each: (medal_of_run(each), each.score))
    if best.won:
        words = tr_count("Victory with {count} point", "Victory with {count} points", best.score)
    else:
        words = tr_count(
            "Floor {floor} with {count} point",
            "Floor {floor} with {count} points",
            best.score,
            floor=number(best.floor),
        )
    return Mark(medal_of_run(best), words)
