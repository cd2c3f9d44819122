"""How many builds a column will cost, judged by itself."""

from collections.abc import Sequence

from game.solver.labyrinth.board import Board, Column


class Disorder(dict[Column, tuple[int, float]]):
    """For each column, the stacks that must move, and a guess at its share of all the builds."""

    def __init__(self, board: Board) -> None:
        self._places = [
            (suit, rank) for suit, length in enumerate(board.rules.suits) for rank in range(1, length + 2)
        ]

    def rank(self, stack: int) -> int:
        return self._places[stack.bit_length() - 1][1]

    def __missing__(self, column: Column) -> tuple[int, float]:
        places = [self._places[stack.bit_length() - 1] for stack in column]
        suits: dict[int, list[int]] = {}
        for suit, rank in places:
            suits.setdefault(suit, []).append(rank)
        valleys = sum(_out_of_order(ranks) for ranks in suits.values())
        mess = _out_of_order([rank for _, rank in places])
        judged = self[column] = valleys, 0.5 * valleys + 0.5 * mess + 0.15 * len(column)
        return judged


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
