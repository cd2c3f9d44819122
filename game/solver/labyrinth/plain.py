"""Plain play: what a person does who takes each move as it comes and does not plan."""

from game.engine.labyrinth import LabyrinthRules
from game.engine.moves import Move
from game.engine.state import State
from game.solver.labyrinth.board import (
    CARDS,
    COLUMNS,
    DEALING,
    SOURCE,
    SOURCE_END,
    TARGET,
    Board,
    Node,
    Play,
    as_move,
)


def plain_moves(rules: LabyrinthRules, state: State) -> list[Move]:
    """The moves that plain play would choose among."""
    board = Board(rules, state)
    return [as_move(play) for play in _choices(board, board.root)]


def _choices(board: Board, node: Node) -> list[Play]:
    if plays := board.homes(node) or board.joins(node):
        return plays
    if board.may_deal(node):
        return [DEALING]
    columns = node[COLUMNS]
    parkings = [
        play
        for play in board.fills(node)
        if len(columns[play[SOURCE]]) > 1 and play[CARDS] == columns[play[SOURCE]][play[SOURCE_END]]
    ]
    parkings = [play for play in parkings if play[TARGET] == parkings[0][TARGET]]
    return [play for play in parkings if _opens_a_move(board, board.after(node, play))] or parkings


def _opens_a_move(board: Board, node: Node) -> bool:
    return bool(board.homes(node) or board.joins(node))
