"""The endgames that the rest of the talon can lead to when nothing is built on the way."""

from typing import NamedTuple

from game.solver.labyrinth.board import COLUMNS, DRAWN, WANTED, Board, Column, Columns, Node
from game.solver.labyrinth.disorder import Disorder
from game.solver.labyrinth.endgame import Endgame
from game.solver.labyrinth.relaxed import send_all_home
from game.solver.search.budget import MAX_POSITIONS, Budget

_HOPELESS = 10**6


class Outlook(NamedTuple):
    needed: int
    """No endgame takes fewer builds."""
    guess: float
    may_empty: int = 0
    """A bit for each column that could yet be emptied and draw a card."""


class Outlooks:
    """Plays the game with optional refills, which can copy any real line while every column has room."""

    def __init__(self, board: Board, disorder: Disorder, budget: Budget) -> None:
        self._board = board
        self._disorder = disorder
        self._budget = budget
        self._endgame = Endgame(board, budget)
        self._known: dict[tuple[Columns, int], Outlook] = {}

    def of(self, node: Node) -> Outlook:
        if len(self._known) > MAX_POSITIONS // 8:
            self._known.clear()
        return self._explore(list(node[COLUMNS]), node[WANTED], node[DRAWN])

    def _explore(self, columns: list[Column], wanted: int, drawn: int) -> Outlook:
        wanted = send_all_home(columns, wanted)
        key = (tuple(columns), drawn)
        if key not in self._known:
            self._budget.tick(len(self._known))
            over = drawn == len(self._board.talon)
            self._known[key] = self._ending(key[0], wanted) if over else self._onward(columns, wanted, drawn)
        return self._known[key]

    def _ending(self, columns: Columns, wanted: int) -> Outlook:
        if self._endgame.parkings(columns, wanted) is None:
            return Outlook(_HOPELESS, _HOPELESS)
        return Outlook(*self._disorder.of_endgame(columns))

    def _onward(self, columns: list[Column], wanted: int, drawn: int) -> Outlook:
        talon = self._board.talon
        row = talon[drawn : drawn + len(columns)]
        dealt = [*map(tuple.__add__, columns, row), *columns[len(row) :]]
        needed, guess, may_empty = self._explore(dealt, wanted, drawn + len(row))
        if self._board.rules.refill == "always":
            for index, column in enumerate(columns):
                if not column:
                    refilled = columns.copy()
                    refilled[index] = talon[drawn]
                    other = self._explore(refilled, wanted, drawn + 1)
                    needed, guess = min(needed, other.needed), min(guess, other.guess)
                    may_empty |= other.may_empty | 1 << index
        return Outlook(needed, guess, may_empty)
