"""Names for everything on the table that can be pointed at, and what the rules call each."""

from collections.abc import Mapping
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

from game.engine.cards import Card
from game.engine.moves import FOOT, HEAD, HOME, STOCK, WASTE, Move, Place
from game.engine.rules import Rules
from game.engine.state import State
from game.player.play.shuttle import run_length


class Zone(IntEnum):
    """The kinds of pile."""

    STOCK = 0
    WASTE = 1
    FOUNDATION = 2
    COLUMN = 3


class Spot(NamedTuple):
    """A card by its place in a pile, counted from the one drawn first. An empty pile has depth 0."""

    zone: Zone
    pile: int = 0
    depth: int = 0

    @property
    def base(self) -> "Spot":
        return Spot(self.zone, self.pile)


class Hold(NamedTuple):
    """The lowest `size` cards of a stack in play, or of a run that can be shuttled."""

    source: Place
    size: int

    def cards(self, state: State) -> tuple[Card, ...]:
        stack = state.stack_at(self.source)
        return (stack if self.size <= len(stack) else sum(state.columns[self.source.column], ()))[
            -self.size :
        ]

    def to(self, target: Place) -> Move:
        return Move(self.source, target, self.size)


def cards_in(state: State, spot: Spot) -> tuple[Card, ...]:
    """The whole pile that a spot is in."""
    if spot.zone is Zone.COLUMN:
        return sum(state.columns[spot.pile], ())
    if spot.zone is Zone.FOUNDATION:
        return state.foundations[spot.pile]
    return state.waste if spot.zone is Zone.WASTE else state.stock[::-1]


def top_of(state: State, spot: Spot) -> Spot:
    return spot._replace(depth=max(0, len(cards_in(state, spot)) - 1))


def card_at(state: State, spot: Spot) -> Card | None:
    """The card there, if it is face up."""
    cards = cards_in(state, spot)
    return cards[spot.depth] if spot.zone is not Zone.STOCK and spot.depth < len(cards) else None


def spot_of(state: State, place: Place, size: int = 1) -> Spot:
    """The highest of a place's lowest `size` cards."""
    if place in (STOCK, WASTE):
        return top_of(state, Spot(Zone.STOCK if place == STOCK else Zone.WASTE))
    column = state.columns[place.column]
    end = len(column[0]) if place.kind == HEAD else sum(map(len, column))
    return Spot(Zone.COLUMN, place.column, max(0, end - size))


def landing(rules: Rules, state: State, move: Move) -> Spot:
    """The spot that a legal move's cards are put on."""
    if move.target != HOME:
        return spot_of(state, move.target)
    foundation = rules.foundation_for(state, state.stack_at(move.source)[-1])
    return top_of(state, Spot(Zone.FOUNDATION, foundation or 0))


@lru_cache(maxsize=2)
def holds(rules: Rules, state: State, runs: bool = False) -> Mapping[Spot, Hold]:
    """Every card in play, with what picking it up would lift. With `runs`, those that head a run too."""
    shuttles = runs and not all(state.columns)

    def most(source: Place) -> int:
        return (
            run_length(rules, state, source.column)
            if shuttles and source != WASTE
            else len(state.stack_at(source))
        )

    return {
        spot_of(state, source, size): Hold(source, size)
        for source in rules.sources(state)
        for size in range(1, most(source) + 1)
    }


def place_at(rules: Rules, state: State, spot: Spot) -> Place | None:
    """Where a card put down on a spot is meant to go."""
    if spot.zone is Zone.FOUNDATION:
        return HOME
    if spot.zone is not Zone.COLUMN:
        return None
    there = holds(rules, state).get(spot)
    return there.source if there else Place(FOOT, spot.pile)
