"""A player who digs for the nearest card that can go home, as most people do at first sight.

The greedy player misses any card that is two deep, so beating it alone leaves many dull positions.
"""

from collections.abc import Iterator
from random import Random

from game.engine.labyrinth import LabyrinthRules
from game.engine.moves import DEAL, FOOT, HEAD, WASTE, Move, Place, is_build
from game.engine.rules import Rules
from game.engine.state import State

_TRIES = 8


def digger_share(rules: Rules, state: State, par: int) -> float:
    """The share of its tries that make par."""
    random = Random(0)
    return sum(_makes_par(rules, state, par, random) for _ in range(_TRIES)) / _TRIES


def digger_move(rules: Rules, state: State, random: Random) -> Move | None:
    if homes := rules.home_moves(state):
        return random.choice(homes)
    may_deal = rules.refusal(state, DEAL) is None
    if may_deal and state.stock and random.random() < 0.5:
        return DEAL
    for _, _, source in sorted((depth, random.random(), place) for depth, place in _digs(rules, state)):
        size = len(state.stack_at(source))
        builds = [Move(source, Place(FOOT, column), size) for column in range(rules.columns)]
        if builds := [move for move in builds if rules.refusal(state, move) is None]:
            return random.choice([move for move in builds if state.columns[move.target.column]] or builds)
    return DEAL if may_deal else None


def _makes_par(rules: Rules, state: State, par: int, random: Random) -> bool:
    while (move := digger_move(rules, state, random)) and (par := par - is_build(move)) >= 0:
        state = rules.apply(state, move)[0]
    return state.won


def _digs(rules: Rules, state: State) -> Iterator[tuple[int, Place]]:
    """Each end that has a wanted card behind it, after how many stacks are in the way."""
    ends = {WASTE: list(state.waste[::-1])}
    for index, column in enumerate(state.columns):
        ends[Place(FOOT, index)] = [stack[-1] for stack in reversed(column)]
        if isinstance(rules, LabyrinthRules):
            ends[Place(HEAD, index)] = [stack[-1] for stack in column]
    wanted = {card for pile in range(rules.foundation_count) for card in rules.wanted_by(state, pile)}
    for place, cards in ends.items():
        depth = next((at for at, card in enumerate(cards) if (card.suit, card.rank) in wanted), 0)
        if depth:
            yield depth, place
