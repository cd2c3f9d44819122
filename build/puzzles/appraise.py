"""Gives ideas and a rating to each puzzle of the library that has none and is small enough to study.

python -m build.puzzles.appraise
"""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from game.composer.ideas import prove_ideas
from game.composer.puzzles import trick_cards
from game.composer.rating import rate
from game.composer.study import Study
from game.content.catalog import Catalog
from game.content.levels.level import Level
from game.content.puzzles.library import PuzzleShelf, position
from game.content.puzzles.puzzle_file import SUFFIX, Puzzle, built_in_folder, format_line
from game.solver.search.budget import OutOfBudgetError

_WORK = 12_000


def appraised(puzzle: Puzzle, level: Level) -> Puzzle:
    """The simulated players choose only among builds, so a puzzle with a talon keeps its usual rating."""
    state = position(puzzle, level.rules)
    study = Study(level.rules, state)
    study.graph.work_limit = _WORK
    with suppress(OutOfBudgetError):
        ideas = prove_ideas(study, state)
        puzzle = replace(puzzle, ideas=tuple(ideas), trick_cards=trick_cards(ideas))
        if not state.stock:
            study.graph.work_limit += _WORK
            puzzle = replace(puzzle, rating=rate(study, state))
    return puzzle


def main() -> None:
    shelf = PuzzleShelf()
    for level in Catalog(home=Path(__file__).parent).levels():
        puzzles = [each if each.ideas else appraised(each, level) for each in shelf.of_game(level.id)]
        lines = "".join(f"{format_line(puzzle)}\n" for puzzle in puzzles)
        (built_in_folder() / f"{level.id}{SUFFIX}").write_text(lines, encoding="utf-8", newline="\n")
        print(level.id, sum(bool(puzzle.ideas) for puzzle in puzzles), flush=True)


if __name__ == "__main__":
    main()
