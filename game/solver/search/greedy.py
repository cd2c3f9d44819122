"""The greedy player, against whom deals and puzzles are measured.

It sends every card home that it can; then it makes the build after which most cards go home, if any do;
else it deals; else it builds at random. It chooses at random among equals.
"""

from random import Random
from typing import Generic

from game.solver.search.table import N, P, Table


class GreedyPlayer(Generic[N, P]):
    """Looks one build ahead.

    A `shrewd` one, left to build at random, joins if it can and makes no pointless move.
    With `deals_first` it builds nothing while it can deal.
    """

    def __init__(self, table: Table[N, P], shrewd: bool = False, deals_first: bool = False) -> None:
        self._table = table
        self._shrewd = shrewd
        self._deals_first = deals_first
        self._known: dict[N, tuple[list[P], bool]] = {}

    def choices(self, node: N, may_build: bool) -> tuple[list[P], bool]:
        """The plays that it chooses among, and whether they are builds."""
        if homes := self._table.homes(node):
            return homes, False
        if not may_build or (self._deals_first and self._table.deals(node)):
            return self._table.deals(node), False
        if node not in self._known:
            self._known[node] = self._weigh_builds(node)
        return self._known[node]

    def attempt(self, random: Random, par: int) -> list[P] | None:
        """The line, if it wins."""
        table, node = self._table, self._table.root
        line: list[P] = []
        while True:
            plays, building = self.choices(node, par > 0)
            if not plays:
                return line if table.is_won(node) else None
            par -= building
            line.append(random.choice(plays))
            node = table.after(node, line[-1])

    def _weigh_builds(self, node: N) -> tuple[list[P], bool]:
        table = self._table
        joins, parkings = table.joins(node), table.parkings(node)
        builds = joins + parkings
        gains = [table.may_free(node, play) and self._cascade(table.after(node, play)) for play in builds]
        if most := max(gains, default=0):
            return [play for play, gain in zip(builds, gains, strict=True) if gain == most], True
        if deals := table.deals(node):
            return deals, False
        if self._shrewd:
            return joins or [play for play in parkings if table.uncovers(node, play)], True
        return builds, True

    def _cascade(self, node: N) -> int:
        """How many cards can go home, one after another."""
        cards = 0
        while homes := self._table.homes(node):
            cards += 1
            node = self._table.after(node, homes[0])
        return cards
