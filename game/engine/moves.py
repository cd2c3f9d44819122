"""Moves and their notation: `d`, `h5-f`, `w-t4`, `t3-t7x2`."""

import re
from functools import lru_cache
from typing import NamedTuple

from game.engine.errors import MalformedMoveError

FOOT = "t"
HEAD = "h"


class Place(NamedTuple):
    """One end of a column (counted from 0), or the waste, the stock or the foundations."""

    kind: str
    column: int = -1

    def __str__(self) -> str:
        return self.kind if self.column < 0 else f"{self.kind}{self.column + 1}"


WASTE = Place("w")
STOCK = Place("s")
HOME = Place("f")


class Move(NamedTuple):
    source: Place
    target: Place
    size: int = 1

    def __str__(self) -> str:
        if self.source == STOCK:
            return "d"
        return f"{self.source}-{self.target}" + (f"x{self.size}" if self.size > 1 else "")


DEAL = Move(STOCK, STOCK)


def is_build(move: Move) -> bool:
    """Whether it is a move onto a column, which is what par counts."""
    return move.target.column >= 0


_NUMBER = "[1-9][0-9]{0,3}"
_MOVE = re.compile(f"(w|[th]{_NUMBER})-(f|[th]{_NUMBER})(?:x({_NUMBER}))?")


@lru_cache(maxsize=4096)
def parse_move(text: str) -> Move:
    cleaned = text.strip().lower()
    if cleaned == "d":
        return DEAL
    match = _MOVE.fullmatch(cleaned)
    if match is None:
        raise MalformedMoveError(
            f"'{text[:40]}' is not a move: write d, or SOURCE-TARGET as in h5-f, w-t4 or t3-t7x2"
        )
    source, target, size = match.groups()
    return Move(_parse_place(source), _parse_place(target), int(size or 1))


def _parse_place(text: str) -> Place:
    return Place(text[0], int(text[1:]) - 1 if text[1:] else -1)
