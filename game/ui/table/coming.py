"""Where the cards of a face-up talon will be dealt, and where they are shown until then."""

from functools import lru_cache
from typing import NamedTuple

from game.engine.cards import Card
from game.engine.events import Happening
from game.engine.moves import DEAL, Move
from game.engine.rules import Rules
from game.engine.state import State
from game.ui.table.geometry import Geometry, Seat
from game.ui.table.spots import Spot, Zone

AT_ONCE = -1
"""The row of a card that an emptied column would draw."""


class Destination(NamedTuple):
    column: int
    row: int
    """How many deals come before the one that brings it."""


@lru_cache(maxsize=8)
def destinations(rules: Rules, state: State, after: Move | None = None) -> dict[Card, Destination]:
    """If nothing but deals follow, and perhaps one move first. Cards with no room to go to come last."""
    found = {}
    if after:
        state, events = rules.apply(state, after)
        found = {
            each.cards[0]: Destination(each.pile, AT_ONCE)
            for each in events
            if each.kind is Happening.REFILLED
        }
    row = 0
    while rules.refusal(state, DEAL) is None:
        state, events = rules.apply(state, DEAL)
        found |= {
            each.cards[0]: Destination(each.pile, row) for each in events if each.kind is Happening.DEALT
        }
        row += 1
    for index, card in enumerate(state.stock):
        found[card] = Destination(index % len(state.columns), row + index // len(state.columns))
    return found


class Wells:
    """The room under each column in which coming cards lie, each shown by its strip."""

    def __init__(self, geometry: Geometry, state: State, rows: int, whole: bool) -> None:
        """Where the columns leave too little room, only the next rows show, unless `whole`."""
        self._lanes = geometry.rooms(Zone.COLUMN)
        self.pad = max(2, round(geometry.card[0] * 0.035))
        self.step: float = geometry.strip + self.pad
        lowest = min(lane.height for lane in self._lanes)
        longest = max(sum(map(len, column)) for column in state.columns)
        spare = lowest - geometry.card[1] - max(0, longest - 1) * geometry.strip * 0.88 - 3 * self.pad
        self.rows = min(rows, max(1, int(spare // (geometry.strip * 0.94))))
        self.step = min(self.step, max(geometry.strip * 0.94, spare / max(1, self.rows)))
        self.reserve = self.height + 2 * self.pad if rows else 0
        """What the columns give up."""
        # The wells start a row below where the columns usually end by now, so that they keep still in play.
        usual = geometry.card[1] + (max(longest, geometry.rows - rows) - 1) * geometry.loose_step(lowest)
        self._usual_top = usual + self.step + 3 * self.pad
        if whole and rows > self.rows:
            self.rows, self.step = rows, min(self.step, (lowest - self.pad) / rows)
        self.hidden = rows - self.rows

    @property
    def height(self) -> float:
        return self.rows * self.step + self.pad

    def top(self, column: int) -> float:
        lane = self._lanes[column]
        return round(lane.y + min(self._usual_top, lane.height - self.height))

    def seat(self, to: Destination) -> Seat:
        down = to.row * self.step + (self.pad if to.row >= 0 else -2 * self.pad)
        return Seat(self._lanes[to.column].x, round(self.top(to.column) + down), Spot(Zone.COLUMN, to.column))
