"""Moves, with what each did to which cards."""

from collections.abc import Iterable
from typing import NamedTuple

from game.engine.cards import Card
from game.engine.events import Happening
from game.engine.moves import DEAL, HEAD, WASTE, Move, is_build
from game.engine.rules import Rules
from game.engine.state import Stack, State


class CardMove(NamedTuple):
    """A move, with the cards that it concerns."""

    move: Move
    before: State
    after: State
    cards: Stack
    """Those moved, highest first; none for a deal."""
    onto: Card | None
    uncovered: Card | None
    drawn: Card | None

    @property
    def parks(self) -> bool:
        return is_build(self.move) and self.onto is None


def steps_of(rules: Rules, state: State, moves: Iterable[Move]) -> list[CardMove]:
    steps: list[CardMove] = []
    for move in moves:
        steps.append(_step(rules, steps[-1].after if steps else state, move))
    return steps


def _step(rules: Rules, state: State, move: Move) -> CardMove:
    after, events = rules.apply(state, move)
    if move == DEAL:
        return CardMove(move, state, after, (), None, None, None)
    source, below = move.source, state.stack_at(move.target)
    stack = state.stack_at(source)
    if move.size < len(stack):
        uncovered = stack[-move.size - 1 :][:1]
    elif source == WASTE:
        uncovered = state.waste[-2:-1]
    else:
        column = state.columns[source.column]
        uncovered = column[1 if source.kind == HEAD else -2][-1:] if len(column) > 1 else ()
    drawn = next((event.cards[0] for event in events if event.kind == Happening.REFILLED), None)
    onto = below[-1] if below else None
    return CardMove(move, state, after, stack[-move.size :], onto, next(iter(uncovered), None), drawn)
