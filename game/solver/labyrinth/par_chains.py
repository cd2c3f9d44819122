"""Chains of joins: the least that must be joined, with no empty column, to free a card or empty a column."""

from collections.abc import Iterator

from game.solver.labyrinth.board import AT_FOOT, AT_HEAD, Columns
from game.solver.search.budget import Budget

_MOST_FORKS = 300
_FORKS_PER_POSITION = 4
"""So many take about as long as the search spends on a position."""

Join = tuple[int, int]
"""The column and the end that a stack leaves."""
_Chain = tuple[int, tuple[Join, ...]]
"""The stacks that join, each as the bit of its lowest card, and the joins in an order that can be played."""


def chains(columns: Columns, wanted: int, longest: int, budget: Budget) -> list[tuple[Join, ...]] | None:
    """Every chain of at most `longest` joins that holds no shorter one; None if they are too many to list.

    Only feet may accept building.
    """
    return _Finder(columns, wanted, longest, budget).run()


class _Finder:
    """Works back from each aim to the joins that it needs."""

    def __init__(self, columns: Columns, wanted: int, longest: int, budget: Budget) -> None:
        self._columns = columns
        self._wanted = wanted
        self._longest = longest
        self._budget = budget
        self._forks = 0
        self._found: dict[int, tuple[Join, ...]] = {}
        self._feet = sum([column[-1] for column in columns])
        self._from_head = [0] * len(columns)
        """How many stacks could leave each column from its head, by joins alone."""
        self._from_foot = [0] * len(columns)
        self._places: dict[int, tuple[int, int]] = {}
        """The column and the place of each stack that could become a foot, by its lowest card."""

    def run(self) -> list[tuple[Join, ...]] | None:
        self._join_everything()
        found = self._found
        for stacks, index, heads in sorted(self._aims()):
            if stacks <= self._longest:
                for chain in self._extended((0, ()), index, AT_HEAD, heads, 0):
                    for joined, joins in self._extended(chain, index, AT_FOOT, stacks - heads, 0):
                        found[joined] = joins
        if self._forks > _MOST_FORKS:
            return None
        return [
            joins
            for joined, joins in found.items()
            if not any(other & joined == other != joined for other in found)
        ]

    def _join_everything(self) -> None:
        """Finds which stacks could join. A chain has ended before it would move one that can go home."""
        from_head, from_foot, wanted = self._from_head, self._from_foot, self._wanted
        feet, before = self._feet, 0
        while feet != before:
            before = feet
            for index, column in enumerate(self._columns):
                size, gone = len(column), from_head[index]
                while (
                    gone < size and (stack := column[gone]) + (stack & -stack) & feet and not stack & wanted
                ):
                    feet |= stack
                    self._places[stack & -stack] = index, gone
                    from_head[index] = gone = gone + 1
                gone = from_foot[index]
                while (
                    gone < size and (stack := column[~gone]) + (stack & -stack) & feet and not stack & wanted
                ):
                    from_foot[index] = gone = gone + 1
                    if gone < size:
                        feet |= (stack := column[~gone])
                        self._places[stack & -stack] = index, size - 1 - gone

    def _aims(self) -> Iterator[tuple[int, int, int]]:
        """How many stacks must leave a column, the column, and how many of them leave from its head."""
        for index, column in enumerate(self._columns):
            heads, feet = self._from_head[index], self._from_foot[index]
            if heads or feet:
                size = len(column)
                if heads < size and column[heads] & self._wanted:
                    yield heads, index, heads
                if feet < size and column[~feet] & self._wanted:
                    yield feet, index, 0
                for split in range(size - feet, heads + 1):
                    yield size, index, split

    def _extended(self, chain: _Chain, index: int, end: int, stacks: int, waiting: int) -> Iterator[_Chain]:
        """Each way to go on until so many stacks have left one end of a column.

        The `waiting` stacks need those gone first, so they cannot help.
        """
        if not stacks:
            yield chain
            return
        stack = self._columns[index][stacks - 1 if end == AT_HEAD else -stacks]
        lowest = stack & -stack
        if lowest & chain[0]:
            yield from self._extended(chain, index, end, stacks - 1, waiting)
        elif not lowest & waiting and self._is_promising(chain[0] | waiting | lowest):
            waiting |= lowest
            for uncovered in self._extended(chain, index, end, stacks - 1, waiting):
                for joined, joins in self._with_foot(uncovered, stack + lowest, waiting):
                    yield joined | lowest, (*joins, (index, end))

    def _is_promising(self, joined: int) -> bool:
        """Whether a chain with these stacks could be short enough, and hold none that is found already."""
        for other in self._found:
            if other & joined == other:
                return False
        return joined.bit_count() <= self._longest

    def _with_foot(self, chain: _Chain, card: int, waiting: int) -> Iterator[_Chain]:
        """Each way to go on until a card's stack is a foot: by being uncovered, or by joining as a head."""
        if card & (self._feet | chain[0]):
            yield chain
            return
        self._forks += 1
        if self._forks > _MOST_FORKS:
            return
        if not self._forks % _FORKS_PER_POSITION:
            self._budget.tick(0)
        index, place = self._places[card]
        below = len(self._columns[index]) - 1 - place
        if below <= self._from_foot[index]:
            yield from self._extended(chain, index, AT_FOOT, below, waiting)
        if place < self._from_head[index]:
            yield from self._extended(chain, index, AT_HEAD, place + 1, waiting)
