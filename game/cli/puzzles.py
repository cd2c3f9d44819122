"""`puzzles`."""

import json
from argparse import Namespace

from game.cli.common import warn
from game.content.catalog import Catalog
from game.content.puzzles.library import PuzzleShelf, position
from game.content.puzzles.puzzle_file import Puzzle
from game.engine.errors import UserError


def puzzles(args: Namespace) -> None:
    catalog, shelf = Catalog(), PuzzleShelf()
    if args.game is None:
        listed = shelf.all()
    else:
        level = catalog.level(args.game)
        listed = shelf.with_teaching(level.id)
    problems = shelf.take_problems()
    for puzzle in listed:
        try:
            position(puzzle, catalog.level(puzzle.game).rules)
        except UserError as error:
            problems.append(str(error))
        else:
            print(_as_json(puzzle) if args.json else _as_text(puzzle))
    if problems:
        more = f" (and {len(problems) - 1} more)" if problems[1:] else ""
        raise UserError(problems[0] + more)
    if args.game is not None and not listed:
        warn(f"{level.name} has no puzzles; they come with the built-in games")


def _as_json(puzzle: Puzzle) -> str:
    return json.dumps(
        {
            "id": puzzle.id,
            "game": puzzle.game,
            "deal": puzzle.deal,
            "setup": [str(move) for move in puzzle.setup],
            "par": puzzle.par,
            "moves": [str(move) for move in puzzle.moves],
            "teaching": puzzle.teaching,
            "kind": puzzle.kind,
            "difficulty": puzzle.difficulty,
        }
    )


def _as_text(puzzle: Puzzle) -> str:
    about = puzzle.title or f"difficulty {puzzle.difficulty}"
    return f"{puzzle.id:<23} {puzzle.kind:<9}  par {puzzle.par:<2}  {about}"
