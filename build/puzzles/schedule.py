"""Writes the calendar's schedule of puzzles. Running it after a release changes the puzzle of every date."""

from game.content.puzzles.library import PuzzleShelf
from game.engine.shuffle import shuffled
from game.player.supply.puzzle_schedule import DAYS_A_WEEK, SCHEDULE


def schedule(shelf: PuzzleShelf) -> list[tuple[str, ...]]:
    """Each weekday takes a seventh of the puzzles, the easiest on Monday, in a shuffled order."""
    puzzles = [puzzle for puzzle in shelf.all() if not puzzle.teaching]
    puzzles.sort(key=lambda puzzle: (puzzle.difficulty, puzzle.par, puzzle.number, puzzle.id))
    weeks, spare = divmod(len(puzzles), DAYS_A_WEEK)
    ids = [puzzle.id for puzzle in puzzles[spare:]]
    weekdays = (shuffled(ids[day * weeks : (day + 1) * weeks], day + 1) for day in range(DAYS_A_WEEK))
    return list(zip(*weekdays, strict=True))


if __name__ == "__main__":
    lines = (" ".join(week) + "\n" for week in schedule(PuzzleShelf()))
    SCHEDULE.write_text("".join(lines), encoding="utf-8", newline="\n")
