"""`puzzles`."""

import json
from argparse import Namespace

from game.cli.output import complain
from game.content.catalog import Catalog
from game.content.puzzles.ideas import IDEAS
from game.content.puzzles.library import PuzzleShelf, position
from game.content.puzzles.puzzle_file import Puzzle
from game.content.puzzles.teaching import LESSONS
from game.engine.errors import UserError
from game.engine.position import table_json
from game.engine.state import State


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
            start = position(puzzle, catalog.level(puzzle.game).rules)
        except UserError as error:
            problems.append(str(error))
        else:
            print(_as_json(puzzle, start) if args.json else _as_text(puzzle))
    if problems:
        more = f" (and {len(problems) - 1} more)" if problems[1:] else ""
        raise UserError(problems[0] + more)
    if args.game is not None and not listed:
        complain(f"{level.name} has no puzzles; they come with the built-in games")


def _as_json(puzzle: Puzzle, start: State) -> str:
    table = table_json(puzzle.game, puzzle.deal, puzzle.setup, puzzle.moves, start)
    about = {
        "teaching": puzzle.teaching,
        "kind": puzzle.kind,
        "difficulty": puzzle.difficulty,
        "ideas": puzzle.ideas,
        "rating": puzzle.rating,
        "chapter": puzzle.chapter,
    }
    return json.dumps({"id": puzzle.id} | table | about)


def _as_text(puzzle: Puzzle) -> str:
    if puzzle.id in LESSONS:
        about = LESSONS[puzzle.id].title
    else:
        about = f"difficulty {puzzle.difficulty}, rating {puzzle.rating}"
        about += f": {IDEAS[puzzle.ideas[0]].name}" if puzzle.ideas else ""
    return f"{puzzle.id:<23} {puzzle.kind:<9}  par {puzzle.par:<2}  {about}"
