"""The moves that charms add, and how an aimed one is written: `hook@3.2` is the second card of column 3."""

import re
from collections.abc import Callable, Iterator

from game.descent.table.position import Pack, Position
from game.engine.moves import FOOT, Move, Place, parse_move
from game.solver.labyrinth.board import AT_FOOT, AT_HEAD, Column, Play, highest_card

_NOTATION = re.compile(r"([a-z]+)@([1-9][0-9]{0,2})\.([1-9][0-9]{0,2})")


class Cast(Move):
    """A charm, or the pry bar, aimed at a card. Any card of a stack stands for the whole."""

    @classmethod
    def at(cls, charm: str, column: int, depth: int) -> "Cast":
        return cls(Place(charm, column), Place(FOOT, column), depth + 1)

    @property
    def charm(self) -> str:
        return self.source.kind

    def __str__(self) -> str:
        return f"{self.charm}@{self.target.column + 1}.{self.size}"


def read_move(text: str) -> Move:
    """An ordinary move or a cast."""
    match = _NOTATION.fullmatch(text.strip().lower())
    return Cast.at(match[1], int(match[2]) - 1, int(match[3]) - 1) if match else parse_move(text)


def drop_to_foot(position: Position, index: int, at: int) -> Position | None:
    column = position.columns[index]
    if _is_end(column, at):
        return None
    return position.changed({index: (*column[:at], *column[at + 1 :], column[at])})


def change_ends(position: Position, index: int, at: int) -> Position | None:
    column = position.columns[index]
    if len(column) < 2 or not _is_end(column, at):
        return None
    return position.changed({index: (*column[1:], column[0]) if at == 0 else (column[-1], *column[:-1])})


def cut_above(position: Position, index: int, at: int) -> Position | None:
    column = position.columns[index]
    return position.changed({index: column[at:] + column[:at]}) if at else None


def cut_off(position: Position, index: int, at: int) -> Position | None:
    if at == 0 or () not in position.columns:
        return None
    column = position.columns[index]
    return position.changed({index: column[:at], position.columns.index(()): column[at:]})


def join_upward(position: Position, index: int, at: int) -> Position | None:
    column = position.columns[index]
    return _join(position, highest_card(column[at])) if _is_end(column, at) else None


def join_downward(position: Position, index: int, at: int) -> Position | None:
    column = position.columns[index]
    return _join(position, _lowest(column[at]) >> 1) if _is_end(column, at) else None


def onto_heads(pack: Pack, position: Position) -> Iterator[Play]:
    for play in pack.joins_on_either_end(position):
        *_, end = play
        if end == AT_HEAD:
            yield play


def onto_any_higher(pack: Pack, position: Position) -> Iterator[Play]:
    def fits(top: int, below: int) -> bool:
        return below > top << 1 and any(suit & top and suit & below for suit in pack.suits)

    return _onto_feet(position, fits)


def onto_any_suit(pack: Pack, position: Position) -> Iterator[Play]:
    def fits(top: int, below: int) -> bool:
        return below != top << 1 and pack.card(below).rank == pack.card(top).rank + 1

    return _onto_feet(position, fits)


def _onto_feet(position: Position, fits: Callable[[int, int], bool]) -> Iterator[Play]:
    """`fits` is given the highest card that moves and the card that it would lie on."""
    feet = [(index, _lowest(column[-1])) for index, column in enumerate(position.columns) if column]
    for source, column in enumerate(position.columns):
        for end in (AT_FOOT, AT_HEAD)[: len(column)]:
            cards = column[end]
            while cards:
                for target, below in feet:
                    if (target, AT_FOOT) != (source, end) and fits(highest_card(cards), below):
                        yield cards, source, end, target, AT_FOOT
                cards ^= highest_card(cards)


def _lowest(stack: int) -> int:
    return stack & -stack


def _is_end(column: Column, at: int) -> bool:
    return at in (0, len(column) - 1)


def _join(position: Position, lower: int) -> Position | None:
    """The stack that `lower` leads joins the one that ends in the next card up, wherever they lie."""
    stacks = [stack for column in position.columns for stack in column]
    moved = next((stack for stack in stacks if highest_card(stack) == lower), 0)
    taker = next((stack for stack in stacks if _lowest(stack) == lower << 1), 0)
    if not (moved and taker):
        return None
    columns = tuple(
        tuple(stack | moved if stack == taker else stack for stack in column if stack != moved)
        for column in position.columns
    )
    return position._replace(columns=columns)
