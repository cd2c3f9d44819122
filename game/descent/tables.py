"""The positions that runs draw on. Each line is `shelf | game | deal | par | setup | moves`.

A seed picks by place on a shelf, so any change to the file changes every run.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

from game.content.files.errors import DataError
from game.content.files.reading import decode_text, read_bytes
from game.content.language import tr
from game.content.paths import data_root
from game.engine.errors import UserError
from game.engine.moves import Move, parse_move
from game.engine.rules import Rules
from game.engine.shuffle import parse_deal
from game.engine.state import State

PLAIN, RUSH = "plain", "rush"
TIERS = 4
"""One for each floor, and one below them for the harder runs."""


@dataclass(frozen=True)
class RoomTable:
    """A position with a proved par, which `moves` makes under its room's twist."""

    game: str
    deal: int
    par: int
    setup: tuple[Move, ...]
    moves: tuple[Move, ...]

    def position(self, rules: Rules) -> State:
        """Under the game's own rules."""
        return _position(rules, self.deal, self.setup)


def played(rules: Rules, state: State, moves: Iterable[Move]) -> State:
    for move in moves:
        state = rules.apply(state, move)[0]
    return state


@lru_cache(maxsize=32)
def _position(rules: Rules, deal: int, setup: tuple[Move, ...]) -> State:
    return played(rules, rules.start(deal), setup)


def tables_path() -> Path:
    return data_root() / "levels" / "descent" / "tables.txt"


def shelf_name(use: str, tier: int) -> str:
    """`use` is PLAIN, RUSH or a twist's id."""
    return f"{use}-{tier}"


def format_line(shelf: str, table: RoomTable) -> str:
    setup, moves = (" ".join(map(str, line)) for line in (table.setup, table.moves))
    return " | ".join(map(str, (shelf, table.game, table.deal, table.par, setup, moves)))


def shelf(name: str) -> list[str]:
    """Its lines, for `read_table`."""
    if name not in _shelves():
        raise DataError(tables_path(), name, tr("is missing"))
    return _shelves()[name]


def shelf_names() -> list[str]:
    return list(_shelves())


@cache
def read_table(line: str) -> RoomTable:
    try:
        _, game, deal, par, setup, moves = (field.strip() for field in line.split("|"))
        before, after = (tuple(map(parse_move, part.split())) for part in (setup, moves))
        return RoomTable(game, parse_deal(deal), int(par), before, after)
    except (ValueError, UserError):
        raise DataError(tables_path(), line[:40], tr("is damaged")) from None


@cache
def _shelves() -> dict[str, list[str]]:
    shelves: dict[str, list[str]] = {}
    for line in decode_text(read_bytes(tables_path()), tables_path()).splitlines():
        shelves.setdefault(line.partition("|")[0].strip(), []).append(line)
    return shelves
