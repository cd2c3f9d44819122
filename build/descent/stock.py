"""Fills levels/descent/tables.txt with the candidates that mine_puzzles.py found and did not ship.

python -m build.descent.stock POOL

This changes the run of every seed, and saved runs no longer replay.
"""

import argparse
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from build.descent.search import Line, shortest_line
from build.puzzles.mining.choosing import shape
from build.puzzles.mining.pool import Pool
from game.content.catalog import Catalog
from game.content.families import family_of
from game.content.puzzles.library import PuzzleShelf, position
from game.descent.rules import CharmedRules
from game.descent.seeds import draw
from game.descent.tables import PLAIN, RUSH, TIERS, RoomTable, format_line, played, shelf_name, tables_path
from game.descent.twists import GUARDIANS, TWISTS
from game.engine.errors import IllegalMoveError
from game.engine.rules import Rules
from game.engine.state import State

_TIER_STEPS = (7.6, 9.9, 12.4)
"""In the effort by which puzzles are ranked."""
_WANTED = {"minotaur": 28, "janus": 40, "gorgon": 45, "rooted": 18, "narrow": 18, "bowed": 18, "draught": 18}
"""For each shelf, the rarest first."""
_RUSHES = 32
_MOST_A_SHELF = 300
"""The easiest of the rest are left out, to keep the file within the limit for data."""
_WIDTH = 6


class Find(NamedTuple):
    table: RoomTable
    rules: Rules
    state: State
    effort: float

    @property
    def tier(self) -> int:
        return 1 + sum(self.effort >= step for step in _TIER_STEPS)


def unshipped(catalog: Catalog, folder: Path) -> Iterator[Find]:
    puzzles = PuzzleShelf().all()
    deals = {(puzzle.game, puzzle.deal) for puzzle in puzzles}
    shapes = {
        shape(rules, position(each, rules)) for each in puzzles if (rules := catalog.level(each.game).rules)
    }
    for level in catalog.levels():
        family, rules = family_of(level.rules), level.rules
        if not family.deals_rows or family.never_builds(rules):
            continue
        for deal, setup, moves, measures in Pool(level, folder).candidates:
            table = RoomTable(level.id, deal, measures.par, setup, moves)
            state = table.position(rules)
            if measures.par and (level.id, deal) not in deals and shape(rules, state) not in shapes:
                shapes.add(shape(rules, state))
                yield Find(table, rules, state, measures.effort)


def line_under(find: Find, twist: str) -> Line | None:
    """One that makes par."""
    rules = CharmedRules.over(find.rules, (), {}, TWISTS[twist])
    try:
        played(rules, find.state, find.table.moves)
    except IllegalMoveError:
        return shortest_line(rules, find.state, find.table.par, _WIDTH)
    return find.table.moves


def _suits(find: Find, twist: str, tier: int) -> bool:
    """It may be a tier harder than its floor, and needs builds enough for the twist to be felt."""
    least_par = 3 + (tier > 1) + (twist == GUARDIANS[-1].id)
    return min(tier, TIERS - 1) <= find.tier <= tier + 1 and find.table.par >= least_par


def shelve(finds: list[Find]) -> dict[str, list[RoomTable]]:
    shelves: dict[str, list[RoomTable]] = defaultdict(list)
    left = [find for find in finds if not find.state.stock]
    for find in finds:
        if find.state.stock:
            shelves[shelf_name("oracle", find.tier)].append(find.table)
    for twist, wanted in _WANTED.items():
        floors = [floor for floor, guardian in enumerate(GUARDIANS, 1) if guardian.id == twist]
        for tier in [floors[0], floors[0] + 1] if floors else range(TIERS, 0, -1):
            shelf = shelves[shelf_name(twist, tier)]
            for find in [each for each in left if _suits(each, twist, tier)]:
                if len(shelf) < wanted and (line := line_under(find, twist)):
                    table = find.table
                    shelf.append(RoomTable(table.game, table.deal, table.par, table.setup, line))
                    left.remove(find)
    left.sort(key=lambda find: find.effort)
    rushes = left[: 2 * TIERS * _RUSHES : 2]
    for index, find in enumerate(rushes):
        shelves[shelf_name(RUSH, 1 + index // _RUSHES)].append(find.table)
    for find in left:
        if find not in rushes:
            shelves[shelf_name(PLAIN, find.tier)].append(find.table)
    return {name: tables[-_MOST_A_SHELF:] for name, tables in shelves.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("pool", type=Path, metavar="POOL")
    catalog = Catalog(home=Path(__file__).parent)  # A home with no levels leaves only the built-in ones.
    finds = sorted(unshipped(catalog, parser.parse_args().pool), key=lambda find: draw(find.table.deal))
    shelves = sorted(shelve(finds).items())
    lines = [f"{format_line(name, table)}\n" for name, tables in shelves for table in tables]
    tables_path().write_text("".join(lines), "utf-8", newline="\n")
    for name, tables in shelves:
        pars = sum(table.par for table in tables) / max(1, len(tables))
        print(f"{name:<12}{len(tables):>4} tables, mean par {pars:.1f}")


if __name__ == "__main__":
    main()
