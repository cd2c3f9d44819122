"""An immutable position, shared by both families."""

from typing import NamedTuple

from game.engine.cards import Card
from game.engine.moves import FOOT, HEAD, WASTE, Place

Stack = tuple[Card, ...]
"""Highest card first. In Forty Thieves every stack is one card."""

Column = tuple[Stack, ...]
"""Head first, foot last."""


class State(NamedTuple):
    columns: tuple[Column, ...]
    foundations: tuple[tuple[Card, ...], ...]
    stock: tuple[Card, ...]
    """The next card to be dealt comes first."""
    waste: tuple[Card, ...] = ()
    """Bottom to top."""
    redeals: int = 0
    base_rank: int = 1
    opening: bool = True
    """True until a Labyrinth game's first deal move."""

    @property
    def home(self) -> int:
        return sum(map(len, self.foundations))

    @property
    def cards(self) -> list[Card]:
        """Those that are not home."""
        laid = [card for column in self.columns for stack in column for card in stack]
        return [*laid, *self.stock, *self.waste]

    @property
    def won(self) -> bool:
        return not (self.stock or self.waste or any(self.columns))

    def stack_at(self, place: Place) -> Stack:
        """The cards in play at a place; none where the notation names nothing."""
        if place == WASTE:
            return self.waste[-1:]
        if not 0 <= place.column < len(self.columns):
            return ()
        column = self.columns[place.column]
        if place.kind == FOOT and column:
            return column[-1]
        if place.kind == HEAD and len(column) > 1:
            return column[0]
        return ()
