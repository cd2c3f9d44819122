"""Writes each file that levels/daily lacks. One that is there is never changed, since dates rely on it.

python -m build.daily.compose_puzzles
"""

from datetime import date, timedelta
from itertools import count

from game.composer.compose import compose
from game.composer.puzzles import as_puzzle
from game.composer.recipe import Recipe
from game.content.catalog import Catalog
from game.content.puzzles.puzzle_file import SUFFIX, Puzzle, format_line, series_of
from game.engine.shuffle import shuffled
from game.player.supply.puzzle_schedule import COMPOSED_FOLDER, DAYS_A_FILE, FILES, FIRST_COMPOSED, puzzle_of

WEEK = (Recipe(3, sight=1), Recipe(3), Recipe(4), Recipe(4), Recipe(5), Recipe(5), Recipe(6))
"""From Monday to Sunday."""
GAMES = (
    *("festivities-ii", "five-trumps-ii", "open-bamberger", "open-labyrinth", "open-omiya", "open-punjabi"),
    *("open-sanskrit", "open-santali", "santali", "the-antiquarians-ii", "the-fiduciaries-ii"),
    *("the-generals-ii", "the-menagerie-ii", "three-trumps-ii", "titania"),
)
"""One for each deck."""
EFFORT = 300_000


def compose_for(day: date, catalog: Catalog) -> Puzzle:
    turn, place = divmod((day - FIRST_COMPOSED).days, len(GAMES))
    games = shuffled(GAMES, turn + 1)
    for attempt in count():
        level = catalog.level(games[(place + attempt // 2 * 5) % len(games)])
        seed = day.toordinal() * 1000 + attempt
        if composed := compose(level.rules, seed, WEEK[day.weekday()], effort=EFFORT):
            return as_puzzle(puzzle_of(day), level.id, level.rules, composed)
    raise AssertionError


def main() -> None:
    catalog = Catalog()
    for first in range(0, FILES * DAYS_A_FILE, DAYS_A_FILE):
        days = [FIRST_COMPOSED + timedelta(first + later) for later in range(DAYS_A_FILE)]
        path = COMPOSED_FOLDER / f"{series_of(puzzle_of(days[0]))}{SUFFIX}"
        if not path.exists():
            lines = "".join(f"{format_line(compose_for(day, catalog))}\n" for day in days)
            path.write_text(lines, encoding="utf-8", newline="\n")
            print(path.name, flush=True)


if __name__ == "__main__":
    main()
