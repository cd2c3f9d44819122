"""Lines restated card by card, so that they survive being shortened or started from elsewhere.

Loops are struck out, and each move of a card that could have waited for its next move. The same form carries
a line over an autodrop or a move made out of order, so following hints never needs a new search.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game.engine.cards import Card
from game.engine.errors import IllegalMoveError
from game.engine.moves import DEAL, FOOT, HEAD, HOME, STOCK, WASTE, Move, Place
from game.engine.rules import Rules
from game.engine.state import State


class Intent(NamedTuple):
    """Take `card`, with the cards built on it, to `target`."""

    card: Card | None
    """For a deal, the first card dealt; None for a redeal."""
    target: Place
    onto: Card | None = None
    """The card to build on, wherever it has got to."""


class Leg(NamedTuple):
    intent: Intent
    move: Move
    after: State


def trace(rules: Rules, state: State, moves: Iterable[Move]) -> list[Leg]:
    """Replay moves through the engine, which raises if one is illegal."""
    legs = []
    for move in moves:
        after = rules.apply(state, move)[0]
        legs.append(Leg(_intent_of(state, move), move, after))
        state = after
    return legs


def wins(rules: Rules, state: State, moves: Iterable[Move]) -> bool:
    try:
        for move in moves:
            state = rules.apply(state, move)[0]
    except IllegalMoveError:
        return False
    return state.won


def adapt(rules: Rules, origin: State, line: Sequence[Move], state: State) -> tuple[Move, ...] | None:
    """A winning line from `state` that does what `line` does from `origin`, if that still works."""
    legs = _follow(rules, state, (leg.intent for leg in trace(rules, origin, line)))
    if not legs or not legs[-1].after.won:
        return None
    return tuple(leg.move for leg in _without_loops(state, legs))


def shorten(rules: Rules, state: State, legs: list[Leg]) -> list[Leg]:
    """Strike out each move of a card that could as well have waited for its next move."""
    legs = _without_loops(state, legs)
    # Backwards, because striking out a move often frees the ones that prepared it.
    for first in range(len(legs) - 1, -1, -1):
        card, target, _ = legs[first].intent
        if target in (HOME, STOCK):
            continue
        last = next(index for index in range(first + 1, len(legs)) if legs[index].intent.card == card)
        before = legs[first - 1].after if first else state
        shortcut = _follow(rules, before, (leg.intent for leg in legs[first + 1 : last + 1]))
        if shortcut is not None and (shortcut[-1].after if shortcut else before) == legs[last].after:
            legs[first : last + 1] = shortcut
    return _without_loops(state, legs)


def hasten(rules: Rules, state: State, legs: list[Leg]) -> list[Leg]:
    """Send each card home as early as changes nothing else, so that a card waits only for a reason."""
    legs, index = legs.copy(), 0
    while index < len(legs):
        for move in [] if legs[index].move.target == HOME else rules.home_moves(state):
            intent = _intent_of(state, move)
            last = next(at for at in range(index, len(legs)) if legs[at].intent == intent)
            early = _follow(rules, state, [intent, *(leg.intent for leg in legs[index:last])])
            if early and len(early) == last + 1 - index and _in_play(early[-1]) == _in_play(legs[last]):
                legs[index : last + 1] = early
                break
        state = legs[index].after
        index += 1
    return legs


def _in_play(leg: Leg) -> State:
    """Twins may take each other's foundations, which changes no later move."""
    return leg.after._replace(foundations=())


def _intent_of(state: State, move: Move) -> Intent:
    if move == DEAL:
        return Intent(state.stock[0] if state.stock else None, STOCK)
    below = state.stack_at(move.target)
    return Intent(state.stack_at(move.source)[-move.size], move.target, below[-1] if below else None)


def _follow(rules: Rules, state: State, intents: Iterable[Intent]) -> list[Leg] | None:
    """Carry out the intents that are not met already; None if one cannot be."""
    legs = []
    for intent in intents:
        move = _move_for(state, intent)
        if move is None:
            if _is_met(state, intent):
                continue
            return None
        try:
            state = rules.apply(state, move)[0]
        except IllegalMoveError:
            if _is_met(state, intent):
                continue
            return None
        legs.append(Leg(intent, move, state))
    return legs


def _move_for(state: State, intent: Intent) -> Move | None:
    card, target, onto = intent
    if target == STOCK or card is None:
        return DEAL if card == (state.stock[0] if state.stock else None) else None
    source = _place_of(state, card)
    place = target if onto is None else _place_of(state, onto)
    if source is None or place is None or (onto is None and state.stack_at(place)):
        return None
    stack = state.stack_at(source)
    return Move(source, place, len(stack) - stack.index(card))


def _is_met(state: State, intent: Intent) -> bool:
    card, target, onto = intent
    if card is None:
        return not state.waste
    if target == STOCK:
        return card not in state.stock
    if any(card in pile for pile in state.foundations):
        return True
    source = None if target == HOME else _place_of(state, card)
    if source is None or source == WASTE:
        return False
    cards = [each for stack in state.columns[source.column] for each in stack]
    index = cards.index(card)
    return cards[index - 1] == onto if index else onto is None and source == target


def _place_of(state: State, card: Card) -> Place | None:
    for index, column in enumerate(state.columns):
        if column:
            if card in column[-1]:
                return Place(FOOT, index)
            if card in column[0]:
                return Place(HEAD, index)
    return WASTE if card in state.waste[-1:] else None


def _without_loops(state: State, legs: list[Leg]) -> list[Leg]:
    kept: list[Leg] = []
    # Deals and foundation moves cannot be taken back, so a loop lies between two of them.
    run = [state.columns]
    for leg in legs:
        if leg.move.target in (HOME, STOCK) or len(leg.after.waste) + len(leg.after.stock) != _unplayed(
            state
        ):
            run.clear()
        if leg.after.columns in run:
            length = len(run) - 1 - run.index(leg.after.columns)
            del kept[len(kept) - length :], run[len(run) - length :]
        else:
            kept.append(leg)
            run.append(leg.after.columns)
        state = leg.after
    return kept


def _unplayed(state: State) -> int:
    return len(state.waste) + len(state.stock)
