"""The search for the fewest builds, the same for both families.

There is a queue for each stage of the game, and they are served in turn. The first sweep is a greedy game,
later ones widen it like a beam, and when every queue is empty no better line exists.

A position is dropped if it was reached before with no more builds, since the same lines follow from both; or
if its builds so far and its course's lower bound equal the best win's, since it cannot do better.
"""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Sequence
from contextlib import suppress
from heapq import heappop, heappush
from itertools import count
from typing import Generic, NamedTuple, Protocol, TypeVar

from game.engine.moves import Move, is_build
from game.solver.search.budget import MAX_POSITIONS, Budget, OutOfBudgetError
from game.solver.search.trail import Trail, unwind

Node = TypeVar("Node")
Play = TypeVar("Play")

_WIDENING = 1.3
_NO_LIMIT = 10**5


class Course(Protocol[Node, Play]):
    """One family's positions, as the search for par sees them."""

    root: Node

    def steps(self, node: Node, allowance: int) -> Iterable[tuple[Play, int, Node]]:
        """Each play worth trying, its builds and where it leads. Wins within `allowance` builds are kept."""

    def key(self, node: Node) -> Hashable:
        """The same for positions that play alike."""

    def judge(self, node: Node) -> tuple[int, float]:
        """The builds that are certainly still needed, and a guess at them that only orders the search."""

    def stage(self, node: Node, builds: int) -> int:
        """Positions of one stage compete with each other. No play leads to an earlier one."""

    def is_won(self, node: Node) -> bool: ...

    def moves(self, plays: list[Play]) -> list[Move]:
        """The engine's moves for a line that starts at the root."""


class Best(NamedTuple):
    line: Sequence[Move] | None
    is_proved: bool = False
    """Whether the course holds no better line."""


def count_builds(moves: Iterable[Move]) -> int:
    return sum(map(is_build, moves))


def fewest_builds(course: Course[Node, Play], line: Sequence[Move] | None, budget: Budget) -> Best:
    """The winning `line`, or a better one."""
    search = _Search(course, _NO_LIMIT if line is None else count_builds(line), budget)
    is_finished = search.run()
    return Best(line if search.best is None else course.moves(search.best), is_finished)


class _Search(Generic[Node, Play]):
    """Looks for wins of fewer than `limit` builds, and lowers the limit with each that it finds."""

    def __init__(self, course: Course[Node, Play], limit: int, budget: Budget) -> None:
        self._course = course
        self._limit = limit
        self._budget = budget
        self.best: list[Play] | None = None
        self._cheapest: dict[Hashable, int] = {}
        self._queues: list[list[tuple[float, int, int, int, Node, Trail[Play]]]] = []
        self._order = count(0, -1)

    def run(self) -> bool:
        """Whether the search finished within its budget."""
        width = 1.0
        with suppress(OutOfBudgetError):
            self._reach(self._course.root, 0, None)
            while any(self._queues):
                for queue in self._queues:
                    turns = int(width)
                    while queue and turns:
                        turns -= self._expand(*heappop(queue)[2:])
                width = min(width * _WIDENING, MAX_POSITIONS)
            return True
        return False

    def _expand(self, builds: int, needed: int, node: Node, trail: Trail[Play]) -> bool:
        course = self._course
        if builds + needed >= self._limit or self._cheapest[course.key(node)] < builds:
            return False
        self._budget.tick(len(self._cheapest))
        for play, cost, child in course.steps(node, self._limit - builds - 1):
            self._reach(child, builds + cost, (play, trail))
        return True

    def _reach(self, node: Node, builds: int, trail: Trail[Play]) -> None:
        course = self._course
        key = course.key(node)
        if builds >= min(self._limit, self._cheapest.get(key, self._limit)):
            return
        self._budget.tick(len(self._cheapest))
        if course.is_won(node):
            self._limit, self.best = builds, unwind(trail)
            return
        needed, guess = course.judge(node)
        if builds + needed < self._limit:
            self._cheapest[key] = builds
            stage = course.stage(node, builds)
            while len(self._queues) <= stage:
                self._queues.append([])
            heappush(self._queues[stage], (builds + guess, next(self._order), builds, needed, node, trail))
