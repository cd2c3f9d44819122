"""Fast forward: sends cards home and deals until there is something to decide."""

from collections.abc import Iterator
from enum import Enum, auto
from random import Random
from typing import NamedTuple

from game.content.families import family_of
from game.engine.events import Happening
from game.engine.moves import DEAL, HOME, WASTE, Move, is_build
from game.engine.rules import Rules
from game.engine.state import State
from game.solver.search.budget import PositionBudget
from game.solver.solve import solve_within

ORDERS = 8
"""How many orders of play are tried on a deal that needs no guess, should the first lose it."""
POSITIONS = 3000
"""For the search that checks each."""


class Stop(Enum):
    """Why the chores end where they do."""

    SHIFTS = auto()
    """Sending a card home would change where the talon falls."""
    PLAYS = auto()
    """A card can be played that the next deal would cover, and whether to is a choice."""
    DEALT = auto()
    """There is nothing more to deal."""


class Chores(NamedTuple):
    moves: tuple[Move, ...]
    stop: Stop
    choice: Move | None = None
    """The move that was left to the player."""


def chores(rules: Rules, state: State, needs_no_guess: bool) -> Chores:
    """On a deal that `needs_no_guess` the talon is shifted too, unless that is shown to lose."""
    if not family_of(rules).deals_rows:
        return _turning(rules, state)
    for order in range(ORDERS * (needs_no_guess and bool(state.stock))):
        found = _dealing(rules, state, Random(order))
        end = rules.replay(state, found.moves)
        if solve_within(rules, end, PositionBudget(POSITIONS)).verdict != "lost":
            return found
    return _dealing(rules, state, None)


def shifts_talon(rules: Rules, state: State, move: Move) -> bool:
    """By drawing a card at once, or by making room in a column that a deal would have skipped."""
    after = rules.apply(state, move)[0]
    return after.stock != state.stock or list(_falls(rules, after)) != list(_falls(rules, state))


def _falls(rules: Rules, state: State) -> Iterator[int]:
    """The column that each card of the talon reaches, if nothing but deals follow."""
    while rules.refusal(state, DEAL) is None:
        state, events = rules.apply(state, DEAL)
        yield from (each.pile for each in events if each.kind is Happening.DEALT)


def _dealing(rules: Rules, state: State, freely: Random | None) -> Chores:
    """Where a deal sends a card to each column."""
    moves: list[Move] = []
    while state.stock:
        homes = rules.home_moves(state)
        if freely and homes:
            moves.append(freely.choice(homes))
        elif plain := next((each for each in homes if not _is_a_choice(rules, state, each)), None):
            moves.append(plain)
        elif homes:
            return Chores(tuple(moves), Stop.SHIFTS, homes[0])
        elif build := next(filter(is_build, rules.legal_moves(state)), None):
            return Chores(tuple(moves), Stop.PLAYS, build)
        elif rules.refusal(state, DEAL):
            break
        else:
            moves.append(DEAL)
        state = rules.apply(state, moves[-1])[0]
    return Chores((*moves, *_safe_moves(rules, state)), Stop.DEALT)


def _is_a_choice(rules: Rules, state: State, home: Move) -> bool:
    """Of a column's last two cards, both ready for home, either could be the one that stays to hold it."""
    column = state.columns[home.source.column]
    pair = [card for stack in column for card in stack]
    both_ready = len(pair) == 2 and all(rules.foundation_for(state, card) is not None for card in pair)
    return both_ready or shifts_talon(rules, state, home)


def _turning(rules: Rules, state: State) -> Chores:
    """Where a deal turns one card onto the waste, and covers nothing but the card before."""
    moves: list[Move] = []
    while True:
        moves += (safe := list(_safe_moves(rules, state)))
        state = rules.replay(state, safe)
        if not state.stock:
            return Chores(tuple(moves), Stop.DEALT)
        if choice := _use_for_the_waste(rules, state):
            return Chores(tuple(moves), Stop.PLAYS, choice)
        moves.append(DEAL)
        state = rules.apply(state, DEAL)[0]


def _use_for_the_waste(rules: Rules, state: State) -> Move | None:
    """A move of the waste's top card, or one that lets it move or draws it into an empty pile."""
    legal = [move for move in rules.legal_moves(state) if move != DEAL]
    for move in sorted(legal, key=lambda each: (each.source != WASTE, each.target != HOME)):
        after = rules.apply(state, move)[0]
        if (after.waste, after.stock) != (state.waste, state.stock):
            return move
        if any(each.source == WASTE for each in rules.legal_moves(after)):
            return move
    return None


def _safe_moves(rules: Rules, state: State) -> Iterator[Move]:
    while safe := rules.safe_move(state):
        yield safe
        state = rules.apply(state, safe)[0]
