"""How many builds a column will cost, judged by itself.

Stacks are struck out until each suit's ranks rise and then fall, and each costs a build. A stack between two
higher ones of its suit is shut in until one is moved, and a build moves only one stack for the first time.
"""

from collections.abc import Iterable, Sequence

from game.solver.labyrinth.board import Board, Column, Columns

_PER_MISFIT = 0.7
"""The guess for a stack that is out of order among all the suits, which tend to rise together."""
_PER_STACK = 0.4


class Disorder(dict[Column, tuple[int, float]]):
    """For each column, the stacks that must move, and a guess at its share of all the builds."""

    def __init__(self, board: Board) -> None:
        self._places = _places(board)

    def rank(self, stack: int) -> int:
        return self._places[stack.bit_length() - 1][1]

    def of_table(self, columns: Iterable[Column]) -> tuple[int, float]:
        needed, guess = 0, 0.0
        for valleys, share in map(self.__getitem__, columns):
            needed += valleys
            guess += share
        return needed, guess

    def of_endgame(self, columns: Columns) -> tuple[int, float]:
        """With every foundation move made, any card that is left means another build."""
        needed, guess = self.of_table(columns)
        return needed or int(any(columns)), guess

    def __missing__(self, column: Column) -> tuple[int, float]:
        places = [self._places[stack.bit_length() - 1] for stack in column]
        valleys = _valleys(places)
        misfits = _out_of_order([rank for _, rank in places])
        judged = self[column] = valleys, valleys + _PER_MISFIT * misfits + _PER_STACK * len(column)
        return judged


class Valleys(dict[Column, int]):
    """For each column, only the stacks that must move, which is quicker to work out."""

    def __init__(self, board: Board) -> None:
        self._places = _places(board)

    def __missing__(self, column: Column) -> int:
        valleys = self[column] = _valleys([self._places[stack.bit_length() - 1] for stack in column])
        return valleys


def _places(board: Board) -> list[tuple[int, int]]:
    """The suit and the rank of each bit."""
    return [(suit, rank) for suit, length in enumerate(board.rules.suits) for rank in range(1, length + 2)]


def _valleys(places: list[tuple[int, int]]) -> int:
    suits: dict[int, list[int]] = {}
    for suit, rank in places:
        suits.setdefault(suit, []).append(rank)
    return sum(map(_out_of_order, suits.values()))


def _out_of_order(ranks: Sequence[int]) -> int:
    """The fewest to strike out so that the rest rise and then fall, and so can leave by the two ends."""
    if len(ranks) < 3:
        return 0
    rising: list[int] = []
    falling: list[int] = []
    for rank in ranks:
        up = down = 0
        for earlier, rise, fall in zip(ranks, rising, falling, strict=False):
            if earlier <= rank and rise > up:
                up = rise
            if earlier >= rank and fall > down:
                down = fall
        rising.append(up + 1)
        falling.append(max(up, down) + 1)
    return len(ranks) - max(falling)
