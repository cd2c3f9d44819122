"""Checks every shipped puzzle against its promises, with a fresh seed for the greedy player.

Without GAME or --road, it checks the Sprint's tables too.

python -m build.puzzles.check [GAME ...] [--road] [--seed N]
"""

import argparse
import random
from datetime import timedelta
from pathlib import Path
from time import process_time

from build.puzzles.promises import broken_promises, faults_of_road, faults_of_series
from build.sprint.check import faults_of_sprint
from game.content.catalog import Catalog
from game.content.files.reading import read_text
from game.content.puzzles.library import PuzzleShelf
from game.player.supply.puzzle_schedule import DAYS_A_FILE, FILES, FIRST_COMPOSED, find, puzzle_of
from game.player.training.reserve import puzzles_of, spares_file
from game.sprint.tables import FIRST_GAME


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("games", nargs="*", metavar="GAME")
    parser.add_argument("--road", action="store_true", help="only the puzzles of the Journey's road")
    parser.add_argument("--seed", type=int, default=random.randrange(10**9))
    args = parser.parse_args()
    catalog = Catalog(home=Path(__file__).parent)  # A home with no levels leaves only the built-in ones.
    shelf = PuzzleShelf()
    faults = faults_of_road(shelf.chapters(), catalog)
    days = (FIRST_COMPOSED + timedelta(day) for day in range(FILES * DAYS_A_FILE))
    others = [find(puzzle_of(day), shelf) for day in days] + puzzles_of(read_text(spares_file()).splitlines())
    times: list[tuple[float, str]] = []
    for level in [catalog.level(name) for name in args.games] or catalog.levels():
        faults += [f"{level.id}: {fault}" for fault in faults_of_series(shelf.of_game(level.id))]
        for puzzle in (*shelf.with_teaching(level.id), *(each for each in others if each.game == level.id)):
            if puzzle.chapter or not args.road:
                began = process_time()
                broken = broken_promises(puzzle, level.rules, args.seed + len(times))
                times.append((process_time() - began, puzzle.id))
                faults += [f"{puzzle.id}: {promise}" for promise in broken]
    if not (args.games or args.road):
        faults += faults_of_sprint(catalog.level(FIRST_GAME).rules)
    faults += shelf.take_problems()
    for fault in faults:
        print(fault)
    seconds, slowest = max(times, default=(0, "none"))
    print(f"{len(times)} puzzles, seed {args.seed}: {len(faults)} faults; slowest {slowest}, {seconds:.2f} s")
    return int(bool(faults))


if __name__ == "__main__":
    raise SystemExit(main())
