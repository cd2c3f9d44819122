"""Mines puzzles for each game that has no file in levels/puzzles.

python -m build.puzzles.mine POOL [GAME ...] [--longer X]

POOL is a scratch folder for the candidates. Run again with the same one, it goes on where it stopped.
"""

import argparse
from collections import Counter
from collections.abc import Hashable
from pathlib import Path

from build.puzzles.mining.choosing import choose, shape
from build.puzzles.mining.ideas import IDEAS
from build.puzzles.mining.pool import Pool
from build.puzzles.mining.promises import LEAST_A_GAME
from build.puzzles.mining.sources import sources_for
from build.puzzles.mining.teaching import teaching_puzzle
from game.content.catalog import Catalog
from game.content.puzzles.library import PuzzleShelf, position
from game.content.puzzles.puzzle_file import SUFFIX, TEACHING, Puzzle, built_in_folder, format_line
from game.engine.rules import Rules


def seconds_for(rules: Rules) -> float:
    """Finds are rarer in large decks, and much rarer where there are no endgames."""
    return max(10, rules.card_count / 2.5) if "endgame" in sources_for(rules) else 80


def _path(series: str) -> Path:
    return built_in_folder() / f"{series}{SUFFIX}"


def _write(series: str, puzzles: list[Puzzle]) -> None:
    _path(series).write_text("".join(f"{format_line(each)}\n" for each in puzzles), "utf-8", newline="\n")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("pool", type=Path, metavar="POOL")
    parser.add_argument("games", nargs="*", metavar="GAME")
    parser.add_argument("--longer", type=float, default=1, metavar="X", help="mine X times as long")
    args = parser.parse_args()
    catalog = Catalog(home=Path(__file__).parent)  # A home with no levels leaves only the built-in ones.
    if not _path(TEACHING).exists():
        _write(
            TEACHING, [teaching_puzzle(name, catalog.level(idea.game).rules) for name, idea in IDEAS.items()]
        )
    taken: set[Hashable] = set()
    for puzzle in PuzzleShelf().all():
        rules = catalog.level(puzzle.game).rules
        taken.add(shape(rules, position(puzzle, rules)))
    short = False
    for level in [catalog.level(name) for name in args.games] or catalog.levels():
        if _path(level.id).exists():  # Players' progress is kept by these ids.
            continue
        pool = Pool(level, args.pool)
        pool.mine(seconds_for(level.rules) * args.longer)
        puzzles = choose(level, pool.candidates, taken)
        if len(puzzles) < LEAST_A_GAME:
            short = True
            print(f"{level.id:<22} only {len(puzzles)} puzzles; use --longer", flush=True)
            continue
        _write(level.id, puzzles)
        kinds = dict(Counter(puzzle.kind for puzzle in puzzles))
        climb = "".join(str(puzzle.difficulty) for puzzle in puzzles)
        print(f"{level.id:<22} {len(pool.candidates):>4} candidates, difficulty {climb}, {kinds}", flush=True)
    return int(short)


if __name__ == "__main__":
    raise SystemExit(main())
