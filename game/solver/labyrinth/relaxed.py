"""Easier games, for proving losses: what is lost in one of them is lost in the real game.

- With optional refills, every card goes home at once, so each column is part of the real one, and is empty
  whenever the real one refills. That game can copy any real line. It is used after a deal, when nothing is
  built before the talon is empty and no deal can meet a full column.
- Otherwise the talon is in hand: undealt cards count as in play and open to building, while covering nothing
  and filling no column. That too can copy any real line.
"""

from collections.abc import Callable

from game.solver.labyrinth.board import COLUMNS, DRAWN, WANTED, Board, Column, Columns, Node
from game.solver.labyrinth.endgame import Endgame
from game.solver.search.budget import MAX_POSITIONS, Budget


def hope_test(board: Board, endgame: Endgame, budget: Budget) -> Callable[[Node], bool]:
    """Gives a test that fails only on lost positions."""
    if is_orderly(board):
        return _OptionalRefills(board, endgame, budget).is_winnable

    def wins_with_the_talon_in_hand(node: Node) -> bool:
        loose = sum(card for (card,) in board.talon[node[DRAWN] :])
        return endgame.parkings(node[COLUMNS], node[WANTED], loose) is not None

    return wins_with_the_talon_in_hand


def is_orderly(board: Board) -> bool:
    """Nothing is built before the talon is empty, and no deal can skip a full column."""
    return board.rules.building != "always" and has_room(board, board.root)


def has_room(board: Board, node: Node) -> bool:
    """Whether no deal from here on can meet a full column."""
    columns = node[COLUMNS]
    deals = -((node[DRAWN] - len(board.talon)) // len(columns))
    return max(1, *map(len, columns)) + deals <= board.rules.rows


def send_all_home(columns: list[Column], wanted: int) -> int:
    """Makes every foundation move, in place and with no refill. Gives the cards then wanted."""
    before = 0
    while before != wanted:
        before = wanted
        for index, column in enumerate(columns):
            while column:
                if card := column[-1] & wanted:
                    left = column[-1] ^ card
                    columns[index] = column = (*column[:-1], left) if left else column[:-1]
                elif card := column[0] & wanted:
                    left = column[0] ^ card
                    columns[index] = column = (left, *column[1:]) if left else column[1:]
                else:
                    break
                wanted += card
    return wanted


class _OptionalRefills:
    """An emptied column refills only when the player likes. That makes every foundation move safe."""

    def __init__(self, board: Board, endgame: Endgame, budget: Budget) -> None:
        self._board = board
        self._endgame = endgame
        self._budget = budget
        self._known: dict[tuple[Columns, int], bool] = {}

    def is_winnable(self, node: Node) -> bool:
        if node is self._board.root:
            # In the opening every foundation move draws a card, so this game would only add choices.
            return True
        if len(self._known) > MAX_POSITIONS // 4:
            self._known.clear()
        return self._search(list(node[COLUMNS]), node[WANTED], node[DRAWN])

    def _search(self, columns: list[Column], wanted: int, drawn: int) -> bool:
        talon = self._board.talon
        wanted = send_all_home(columns, wanted)
        key = (tuple(columns), drawn)
        winnable = self._known.get(key)
        if winnable is not None:
            return winnable
        self._budget.tick(len(self._known))
        if drawn == len(talon):
            winnable = self._endgame.parkings(key[0], wanted) is not None
        else:
            row = talon[drawn : drawn + len(columns)]
            dealt = [*map(tuple.__add__, columns, row), *columns[len(row) :]]
            winnable = self._search(dealt, wanted, drawn + len(row))
            if not winnable and self._board.rules.refill == "always" and not all(columns):
                for index, column in enumerate(columns):
                    if not column and not winnable:
                        refilled = columns.copy()
                        refilled[index] = talon[drawn]
                        winnable = self._search(refilled, wanted, drawn + 1)
        self._known[key] = winnable
        return winnable
