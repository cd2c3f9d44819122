"""Which puzzle each date has. The schedule is data, so that no new game or puzzle disturbs it."""

from datetime import date
from functools import cache

from game.content.files.errors import DataError
from game.content.files.reading import read_bytes
from game.content.language import tr
from game.content.paths import data_root

DAYS_A_WEEK = 7
SCHEDULE = data_root() / "levels" / "daily-puzzles.txt"
"""A line for each week of a cycle, with the ids of its puzzles from Monday to Sunday."""


def puzzle_of(day: date) -> str:
    """Its id."""
    ids = _ids()
    # The first date of all was a Monday.
    return ids[(day - date.min).days % len(ids)]


@cache
def _ids() -> list[str]:
    ids = read_bytes(SCHEDULE).decode("utf-8-sig", errors="replace").split()
    if not ids or len(ids) % DAYS_A_WEEK:
        raise DataError(SCHEDULE, "", tr("is damaged"))
    return ids
