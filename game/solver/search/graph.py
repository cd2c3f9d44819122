"""Small positions as a graph that grows as it is asked about, and keeps all that it has proved.

Unlike the search for par, it drops only moves that are in no par line, so it can tell how many there are.

For that it also parks the lower part of a head. It deepens one build at a time under a simple lower bound.
"""

from __future__ import annotations

from collections.abc import Hashable
from typing import Any, Protocol, TypeVar

from game.engine.moves import Move
from game.engine.state import State
from game.solver.search.budget import OutOfBudgetError

Node = TypeVar("Node")
Play = TypeVar("Play")

LOST = 99
"""Stands for the builds that a lost position needs."""
FREE = 0
"""In place of a build's name, for a deal or a move home."""


class SmallTables(Protocol[Node, Play]):
    """One family's positions, as the graph sees them."""

    def node_of(self, state: State) -> Node: ...

    def settled(self, node: Node) -> Node:
        """After the moves home that cannot cost a build."""

    def steps(self, node: Node) -> list[tuple[Play, int, Node]]:
        """Each play, its name and the settled node that it leads to.

        Builds have one name if they move the same cards to the same kind of place. Other plays are `FREE`.
        """

    def key(self, node: Node) -> Hashable:
        """The same for positions that play alike."""

    def measure(self, node: Node) -> tuple[int, int]:
        """The cards that are not home, and the builds that are certainly still needed."""

    def has_talon(self, node: Node) -> bool: ...

    def has_free_plays(self, node: Node) -> bool:
        """False only if every play is a build."""

    def move(self, state: State, play: Play) -> Move: ...


class Spot:
    """A settled position. The builds that it needs are known to lie from `least` to `most`."""

    __slots__ = ("cards", "edges", "least", "most", "node")

    def __init__(self, node: object, cards: int, least: int) -> None:
        self.node, self.cards, self.least = node, cards, least
        self.most = LOST if cards else 0
        self.edges: list[Edge] | None = None


Edge = tuple[int, Spot]
"""A play's name, and where it leads."""


class Graph:
    def __init__(self, tables: SmallTables[Any, Any]) -> None:
        self.tables = tables
        self._spots: dict[Hashable, Spot] = {}
        self.work = 0
        """How many moves have been tried."""
        self.work_limit: int | None = None
        """Past this, questions raise `OutOfBudgetError`. Nothing that was learnt is spoilt."""

    def __len__(self) -> int:
        return len(self._spots)

    def spot_of(self, state: State) -> Spot:
        return self.spot(self.tables.settled(self.tables.node_of(state)))

    def spot(self, node: object) -> Spot:
        key = self.tables.key(node)
        spot = self._spots.get(key)
        if spot is None:
            spot = self._spots[key] = Spot(node, *self.tables.measure(node))
        return spot

    def edges(self, spot: Spot) -> list[Edge]:
        if spot.edges is None:
            if self.work_limit is not None and self.work > self.work_limit:
                raise OutOfBudgetError
            spot.edges = [(name, self.spot(node)) for _, name, node in self.tables.steps(spot.node)]
            spot.edges.sort(key=_promise)
            self.work += len(spot.edges) + 1
        return spot.edges

    def wins_within(self, spot: Spot, builds: int) -> bool:
        if spot.most <= builds:
            return True
        if spot.least > builds:
            return False
        least = LOST
        for name, child in spot.edges or self.edges(spot):
            cost = 1 if name else 0
            if child.least + cost <= builds and self.wins_within(child, builds - cost):
                spot.most = child.most + cost
                return True
            if child.least + cost < least:
                least = child.least + cost
        spot.least = least
        return False

    def par(self, spot: Spot, most: int = LOST - 1) -> int | None:
        """None if no win has at most so many builds."""
        while spot.least <= most:
            if self.wins_within(spot, spot.least):
                return spot.least
        return None

    def keeping_par(self, spot: Spot, par: int) -> list[Edge]:
        return [edge for edge in self.edges(spot) if self.wins_within(edge[1], par - bool(edge[0]))]


def _promise(edge: Edge) -> tuple[int, int]:
    """Trying the likeliest first finds a win sooner."""
    return edge[1].least, edge[1].cards
