"""Which puzzle each date has. The schedule is data, so that no new game, puzzle or composer disturbs it.

To add puzzles before the last file is reached, raise `FILES` and run `python -m build.daily.compose_puzzles`,
which writes only the files that are missing.
"""

from datetime import date
from functools import cache

from game.content.files.errors import DataError
from game.content.files.reading import read_bytes
from game.content.language import tr
from game.content.paths import data_root
from game.content.puzzles.library import PuzzleShelf
from game.content.puzzles.puzzle_file import Puzzle

DAYS_A_WEEK = 7
FIRST_COMPOSED = date(2027, 1, 3)
"""From this Sunday on, the dates have composed puzzles of their own, which repeat after the last file."""
COMPOSED_FOLDER = data_root() / "levels" / "daily"
FILES, DAYS_A_FILE = 26, 28
EARLIER = data_root() / "levels" / "daily-puzzles.txt"
"""For the dates before: a line for each week of a cycle, with library puzzles' ids from Monday to Sunday."""
_SERIES = "daily-"
_COMPOSED = PuzzleShelf(COMPOSED_FOLDER)


def puzzle_of(day: date) -> str:
    """Its id."""
    if day >= FIRST_COMPOSED:
        file, line = divmod((day - FIRST_COMPOSED).days % (FILES * DAYS_A_FILE), DAYS_A_FILE)
        return f"{_SERIES}{file + 1:02}-{line + 1:02}"
    ids = _earlier_ids()
    # The first date of all was a Monday.
    return ids[(day - date.min).days % len(ids)]


def find(puzzle_id: str, library: PuzzleShelf) -> Puzzle:
    """A puzzle that some date has, or once had."""
    return (_COMPOSED if puzzle_id.startswith(_SERIES) else library).get(puzzle_id)


@cache
def _earlier_ids() -> list[str]:
    ids = read_bytes(EARLIER).decode("utf-8-sig", errors="replace").split()
    if not ids or len(ids) % DAYS_A_WEEK:
        raise DataError(EARLIER, "", tr("is damaged"))
    return ids
