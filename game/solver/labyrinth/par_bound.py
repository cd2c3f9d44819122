"""A lower bound on an endgame's builds: what it would need if there were always an empty column.

That game, with unlimited free cells, can copy any line, by setting a stack aside when it first moves. It is
solved exactly, where a column is empty and at most five builds are left to spend.
"""

from collections.abc import Iterator

from game.solver.labyrinth.board import Board, Column, Columns, highest_card
from game.solver.labyrinth.disorder import Valleys
from game.solver.search.budget import MAX_POSITIONS, Budget

_MOST_BUILDS = 5
_MOST_KEPT = MAX_POSITIONS // 8


class FreeCells:
    """In this game a build takes a head or a foot off the table, where it stays in play.

    A stack counts as its highest card, and only columns that bury a stack are kept.
    """

    def __init__(self, board: Board, budget: Budget) -> None:
        self._cards, self._aces = board.cards, board.aces
        self._budget = budget
        self._valleys = Valleys(board)
        self._highest: dict[Column, Column] = {}
        self._buried: dict[Column, int] = {}
        self._needs: dict[Columns, int] = {}
        """Each table takes at least so many builds."""
        self._suffices: dict[Columns, int] = {(): 0}

    def allow(self, columns: Columns, builds: int) -> bool:
        """False only if no win has so few builds. It looks only where it outruns the real search."""
        return builds > _MOST_BUILDS or all(columns) or self.wins_within(columns, builds)

    def wins_within(self, columns: Columns, builds: int) -> bool:
        if len(self._needs) + len(self._highest) > _MOST_KEPT:
            for kept in (self._needs, self._highest, self._buried, self._valleys):
                kept.clear()
            self._suffices = {(): 0}
        known = self._highest
        table = [
            known.get(column) or known.setdefault(column, tuple(map(highest_card, column)))
            for column in columns
            if len(column) > 2
        ]
        return self._search(*self._settled(table, sum(map(self._buried_in, table))), builds)

    def _search(self, table: Columns, buried: int, builds: int) -> bool:
        if self._suffices.get(table, builds + 1) <= builds:
            return True
        needs = self._needs.get(table)
        if needs is None:
            needs = self._needs[table] = sum(map(self._valleys.__getitem__, table)) or 1
        if needs > builds:
            return False
        for cost, index, rest in sorted(self._digs(table, buried, builds)):
            self._budget.tick(0)
            changed = list(table)
            changed[index] = rest
            left = buried ^ self._buried_in(table[index]) ^ self._buried_in(rest)
            if self._search(*self._settled(changed, left), builds - cost):
                self._suffices[table] = builds
                return True
        self._needs[table] = builds + 1
        return False

    def _digs(self, table: Columns, buried: int, builds: int) -> Iterator[tuple[int, int, Column]]:
        """Each way to uncover a card that can go home: its builds, its column, and what is left of that."""
        wanted = (self._cards ^ buried) + self._aces & buried
        for index, column in enumerate(table):
            if self._buried_in(column) & wanted:
                last = len(column) - 1
                for place, card in enumerate(column):
                    if card & wanted:
                        if place <= builds:
                            yield place, index, column[place:]
                        if last - place <= builds:
                            yield last - place, index, column[: place + 1]

    def _settled(self, table: list[Column], buried: int) -> tuple[Columns, int]:
        """After every move home."""
        before = None
        while before != buried:
            before, in_play = buried, self._cards ^ buried
            # The carry runs up each suit as far as its first buried card.
            ready = (in_play + self._aces ^ in_play) & in_play
            for index, column in enumerate(table):
                if column[0] & ready and len(column) > 2:
                    table[index] = column = column[1:]
                    buried &= ~column[0]
                if column[-1] & ready and len(column) > 2:
                    table[index] = column = column[:-1]
                    buried &= ~column[-1]
        return tuple([column for column in table if len(column) > 2]), buried

    def _buried_in(self, column: Column) -> int:
        buried = self._buried.get(column)
        if buried is None:
            buried = self._buried[column] = sum(column[1:-1])
        return buried
