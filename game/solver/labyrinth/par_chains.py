"""Chains of joins: the least that must be joined, with no empty column, to free a card or empty a column."""

from collections.abc import Iterator

from game.solver.labyrinth.board import AT_FOOT, AT_HEAD, Column, Columns
from game.solver.search.budget import Budget

_MOST_FORKS = 300
_FORKS_PER_POSITION = 4
"""So many take about as long as the search spends on a position."""

Join = tuple[int, int]
"""The column and the end that a stack leaves."""
_Chain = tuple[int, tuple[Join, ...]]
"""The cards of the stacks that join, and the joins in an order that can be played."""


def chains(columns: Columns, wanted: int, longest: int, budget: Budget) -> list[tuple[Join, ...]] | None:
    """Every chain of at most `longest` joins that holds no shorter one; None if they are too many to list.

    Only feet may accept building.
    """
    finder = _Finder(columns, longest, budget)
    found: dict[int, tuple[Join, ...]] = {}
    for index, column in enumerate(columns):
        heads, feet, size = finder.from_head[index], finder.from_foot[index], len(column)
        if not (heads or feet):
            continue
        for place, stack in enumerate(column):
            if stack & wanted:
                if place <= heads:
                    found.update(finder.extended((0, ()), index, AT_HEAD, place, 0))
                if size - 1 - place <= feet:
                    found.update(finder.extended((0, ()), index, AT_FOOT, size - 1 - place, 0))
        for split in range(size - feet, min(heads, size - 1) + 1):
            for chain in finder.extended((0, ()), index, AT_HEAD, split, 0):
                found.update(finder.extended(chain, index, AT_FOOT, size - split, 0))
        if heads == size:
            found.update(finder.extended((0, ()), index, AT_HEAD, size, 0))
    if finder.forks > _MOST_FORKS:
        return None
    return [
        joins for cards, joins in found.items() if not any(other & cards == other != cards for other in found)
    ]


class _Finder:
    def __init__(self, columns: Columns, longest: int, budget: Budget) -> None:
        self._budget = budget
        self.forks = 0
        self._columns = columns
        self._longest = longest
        self.from_head = from_head = [0] * len(columns)
        """How many stacks could leave each column from its head, by joins alone."""
        self.from_foot = from_foot = [0] * len(columns)
        self._places: dict[int, tuple[int, int]] = {}
        """The column and the place of each stack that could become a foot, by its lowest card."""
        feet, before = sum([column[-1] for column in columns]), 0
        self._feet = feet
        while feet != before:
            before = feet
            for index, column in enumerate(columns):
                size, gone = len(column), from_head[index]
                while gone < size and (stack := column[gone]) + (stack & -stack) & feet:
                    feet |= stack
                    self._places[stack & -stack] = index, gone
                    from_head[index] = gone = gone + 1
                gone = from_foot[index]
                while gone < size and (stack := column[~gone]) + (stack & -stack) & feet:
                    from_foot[index] = gone = gone + 1
                    if gone < size:
                        feet |= (stack := column[~gone])
                        self._places[stack & -stack] = index, size - 1 - gone

    def extended(self, chain: _Chain, index: int, end: int, stacks: int, waiting: int) -> Iterator[_Chain]:
        """Each way to go on until so many stacks have left one end of a column.

        The `waiting` stacks need those gone first, so they cannot help.
        """
        if not stacks:
            yield chain
            return
        column: Column = self._columns[index]
        stack = column[stacks - 1 if end == AT_HEAD else -stacks]
        if stack & chain[0]:
            yield from self.extended(chain, index, end, stacks - 1, waiting)
        elif not stack & waiting:
            waiting |= stack
            for uncovered in self.extended(chain, index, end, stacks - 1, waiting):
                for cards, joins in self._with_foot(uncovered, stack + (stack & -stack), waiting):
                    if len(joins) < self._longest:
                        yield cards | stack, (*joins, (index, end))

    def _with_foot(self, chain: _Chain, card: int, waiting: int) -> Iterator[_Chain]:
        """Each way to go on until a card's stack is a foot: by being uncovered, or by joining as a head."""
        if card & (self._feet | chain[0]):
            yield chain
            return
        self.forks += 1
        if self.forks > _MOST_FORKS:
            return
        if not self.forks % _FORKS_PER_POSITION:
            self._budget.tick(0)
        index, place = self._places[card]
        below = len(self._columns[index]) - 1 - place
        if below <= self.from_foot[index]:
            yield from self.extended(chain, index, AT_FOOT, below, waiting)
        if place < self.from_head[index]:
            yield from self.extended(chain, index, AT_HEAD, place + 1, waiting)
