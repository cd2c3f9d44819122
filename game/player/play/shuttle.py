"""Moves a run of cards one at a time, by way of the empty piles, in games where cards move singly."""

from functools import cache
from math import inf

from game.engine.moves import FOOT, Move, Place
from game.engine.rules import Rules
from game.engine.state import State


def run_length(rules: Rules, state: State, column: int) -> int:
    """How many of a pile's last cards are each built on the one before."""
    stacks = state.columns[column]
    for length in range(1, len(stacks)):
        pair = state._replace(columns=((stacks[-length],), (stacks[-length - 1],)))
        if rules.refusal(pair, Move(Place(FOOT, 0), Place(FOOT, 1))):
            return length
    return len(stacks)


def lead_move(state: State, run: Move) -> tuple[State, Move]:
    """The move of the run's highest card, and the position with the cards on it out of the way."""
    columns = list(state.columns)
    columns[run.source.column] = columns[run.source.column][: 1 - run.size]
    return state._replace(columns=tuple(columns)), run._replace(size=1)


def shuttle(rules: Rules, state: State, run: Move) -> list[Move] | None:
    """The fewest single moves that carry `run.size` cards to the target; None if there is not the room."""
    source, target = run.source.column, run.target.column
    if min(source, target) < 0 or not 1 < run.size <= run_length(rules, state, source):
        return None
    spaces = [index for index, column in enumerate(state.columns) if not column and index != target]
    if rules.refusal(*lead_move(state, run)) or _split(run.size, len(spaces))[0] == inf:
        return None
    return _carry(run.size, source, target, spaces)


def _carry(size: int, source: int, target: int, spaces: list[int]) -> list[Move]:
    if size == 1:
        return [Move(Place(FOOT, source), Place(FOOT, target))]
    (aside, *others), parked = spaces, _split(size, len(spaces))[1]
    return [
        *_carry(parked, source, aside, others),
        *_carry(size - parked, source, target, others),
        *_carry(parked, aside, target, others),
    ]


@cache
def _split(size: int, spaces: int) -> tuple[float, int]:
    """The fewest moves, and how many cards to park in the first space to make them."""
    if size == 1 or not spaces:
        return (1 if size == 1 else inf, 0)
    return min(
        (2 * _split(parked, spaces - 1)[0] + _split(size - parked, spaces - 1)[0], parked)
        for parked in range(1, size)
    )
