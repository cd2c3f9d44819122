"""Every legal move of a Labyrinth position, sorted by kind."""

from game.engine.moves import Move
from game.solver.labyrinth.board import (
    AT_HEAD,
    CARDS,
    COLUMNS,
    DEALING,
    DRAWN,
    SOURCE,
    SOURCE_END,
    WANTED,
    Board,
    Node,
    Play,
    as_move,
)
from game.solver.labyrinth.endgame import Endgame
from game.solver.search.budget import Budget, OutOfBudgetError


class LabyrinthTable(Board):
    joins_can_loop = False

    def parkings(self, node: Node) -> list[Play]:
        return self.fills(node)

    def deals(self, node: Node) -> list[Play]:
        return [DEALING] if self.may_deal(node) else []

    def has_talon(self, node: Node) -> bool:
        return node[DRAWN] < len(self.talon)

    def is_won(self, node: Node) -> bool:
        return not (self.has_talon(node) or any(node[COLUMNS]))

    def uncovers(self, node: Node, play: Play) -> bool:
        column = node[COLUMNS][play[SOURCE]]
        return len(column) > 1 and play[CARDS] == column[play[SOURCE_END]]

    def may_free(self, node: Node, play: Play) -> bool:
        column = node[COLUMNS][play[SOURCE]]
        if len(column) == 1:
            return self.has_talon(node)
        return bool(column[1 if play[SOURCE_END] == AT_HEAD else -2] & node[WANTED])

    def as_moves(self, line: list[Play]) -> list[Move]:
        return [as_move(play) for play in line]

    def is_winnable(self, node: Node, line: list[Play], budget: Budget) -> bool:
        try:
            return Endgame(self, budget).parkings(node[COLUMNS], node[WANTED]) is not None
        except OutOfBudgetError:
            return False
