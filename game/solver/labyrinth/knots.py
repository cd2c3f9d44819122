"""Knots: cards of a Labyrinth table that block each other, so that one of them must be built elsewhere."""

from itertools import combinations
from typing import NamedTuple

from game.engine.cards import Card
from game.engine.labyrinth import LabyrinthRules
from game.engine.moves import DEAL
from game.engine.state import State

_MOST_SUITS = 3
"""Beyond this, only the knot of all the suits is looked for."""


class Trap(NamedTuple):
    """A card with one on each side of it in its column, neither of which can go home before it."""

    card: Card
    headward: Card
    footward: Card


Knot = tuple[Trap, ...]


def dealt_out(rules: LabyrinthRules, state: State) -> State:
    """Where the game leads if every card goes home that draws no other, and nothing is built."""
    while True:
        homes = [
            move
            for move in rules.home_moves(state)
            if not state.stock or sum(map(len, state.columns[move.source.column])) > 1
        ]
        if not homes and rules.refusal(state, DEAL):
            return state
        state = rules.apply(state, homes[0] if homes else DEAL)[0]


def knots(state: State) -> list[Knot]:
    """Smallest first. Each holds the next card of some suits, shut in by cards of those same suits."""
    sides: dict[int, tuple[Card, list[Card], list[Card]]] = {}
    for column in state.columns:
        for index, stack in enumerate(column):
            card = stack[-1]
            if card.rank == len(state.foundations[card.suit]) + 1:
                others = [each[0] for each in column]
                sides[card.suit] = card, others[:index][::-1], others[index + 1 :]
    found: dict[frozenset[int], Knot] = {}
    for size in sorted({*range(1, _MOST_SUITS + 1), len(sides)} - {0}):
        for suits in map(frozenset, combinations(sides, size)):
            traps = [_trap(*sides[suit], suits) for suit in sorted(suits)]
            if all(traps) and not any(smaller < suits for smaller in found):
                found[suits] = tuple(filter(None, traps))
    return list(found.values())


def _trap(card: Card, headward: list[Card], footward: list[Card], suits: frozenset[int]) -> Trap | None:
    blockers = [next((each for each in side if each.suit in suits), None) for side in (headward, footward)]
    return Trap(card, blockers[0], blockers[1]) if blockers[0] and blockers[1] else None
