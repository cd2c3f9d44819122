"""The charms that are aimed at a card, and their moves: `hook@3.2` is the second card of column 3."""

import re
from collections.abc import Callable
from typing import NamedTuple

from game.content.language import msg
from game.engine.cards import Card
from game.engine.moves import FOOT, Move, Place, parse_move
from game.engine.state import Column, Stack, State

_NOTATION = re.compile(r"([a-z]+)@([1-9][0-9]{0,2})\.([1-9][0-9]{0,2})")


class Cast(Move):
    """A charm aimed at a card. Its target is the card's column, so that it counts as a build."""

    @classmethod
    def at(cls, charm: str, column: int, depth: int) -> "Cast":
        return cls(Place(charm, column), Place(FOOT, column), depth + 1)

    @property
    def charm(self) -> str:
        return self.source.kind

    def __str__(self) -> str:
        return f"{self.charm}@{self.target.column + 1}.{self.size}"


class Effect(NamedTuple):
    columns: tuple[Column, ...]
    cards: Stack
    column: int | None
    """Where the cards went; None for home."""


class Spell(NamedTuple):
    work: Callable[[State, int, int], Effect | None]
    """Given a column and the index of a stack in it. None if it can do nothing there."""
    prompt: str


def read_move(text: str) -> Move:
    """An ordinary move or a cast."""
    match = _NOTATION.fullmatch(text.strip().lower())
    if match and match[1] in SPELLS:
        return Cast.at(match[1], int(match[2]) - 1, int(match[3]) - 1)
    return parse_move(text)


def effect_of(state: State, cast: Cast) -> Effect | None:
    """Any card of a stack stands for the whole."""
    index = cast.target.column
    column = state.columns[index] if 0 <= index < len(state.columns) else ()
    stack_of_card = [at for at, stack in enumerate(column) for _ in stack]
    if not 1 <= cast.size <= len(stack_of_card):
        return None
    return SPELLS[cast.charm].work(state, index, stack_of_card[cast.size - 1])


def _with(state: State, changed: dict[int, Column]) -> tuple[Column, ...]:
    return tuple(changed.get(index, column) for index, column in enumerate(state.columns))


def _is_end(column: Column, at: int) -> bool:
    return at in (0, len(column) - 1)


def _hook(state: State, index: int, at: int) -> Effect | None:
    column = state.columns[index]
    *rest, card = column[at]
    if _is_end(column, at) or len(state.foundations[card.suit]) + 1 != card.rank:
        return None
    left = (*column[:at], *([tuple(rest)] if rest else []), *column[at + 1 :])
    return Effect(_with(state, {index: left}), (card,), None)


def _plumb(state: State, index: int, at: int) -> Effect | None:
    column = state.columns[index]
    if _is_end(column, at):
        return None
    return Effect(_with(state, {index: (*column[:at], *column[at + 1 :], column[at])}), column[at], index)


def _wheel(state: State, index: int, at: int) -> Effect | None:
    column = state.columns[index]
    if len(column) < 2 or not _is_end(column, at):
        return None
    turned = (*column[1:], column[0]) if at == 0 else (column[-1], *column[:-1])
    return Effect(_with(state, {index: turned}), column[at], index)


def _shears(state: State, index: int, at: int) -> Effect | None:
    if at == 0 or () not in state.columns:
        return None
    column, space = state.columns[index], state.columns.index(())
    return Effect(_with(state, {index: column[:at], space: column[at:]}), sum(column[at:], ()), space)


def _needle(state: State, index: int, at: int) -> Effect | None:
    column = state.columns[index]
    top = column[at][0]
    return _join(state, Card(top.suit, top.rank + 1), top) if _is_end(column, at) else None


def _lodestone(state: State, index: int, at: int) -> Effect | None:
    column = state.columns[index]
    low = column[at][-1]
    return _join(state, low, Card(low.suit, low.rank - 1)) if _is_end(column, at) else None


def _join(state: State, upper: Card, lower: Card) -> Effect | None:
    """The stack that `lower` leads joins the one that `upper` ends, wherever they lie."""
    stacks = [(index, stack) for index, column in enumerate(state.columns) for stack in column]
    moved = next((stack for _, stack in stacks if stack[0] == lower), None)
    target = next((index for index, stack in stacks if stack[-1] == upper), None)
    if moved is None or target is None:
        return None
    columns = tuple(
        tuple(stack + moved if stack[-1] == upper else stack for stack in column if stack != moved)
        for column in state.columns
    )
    return Effect(columns, moved, target)


SPELLS = {
    "hook": Spell(_hook, msg("Pick a buried card that its foundation needs.")),
    "plumb": Spell(_plumb, msg("Pick a buried card to drop to the foot.")),
    "wheel": Spell(_wheel, msg("Pick a head or a foot to send to the other end.")),
    "needle": Spell(_needle, msg("Pick a head or a foot to join to the next card up.")),
    "shears": Spell(_shears, msg("Pick the card to cut above. It needs an empty column.")),
    "lodestone": Spell(_lodestone, msg("Pick a head or a foot to draw the next card down.")),
}
