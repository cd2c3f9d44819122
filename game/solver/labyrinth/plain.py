"""Plain play: what a person does who takes each move as it comes and does not plan."""

from collections.abc import Callable
from random import Random

from game.engine.labyrinth import LabyrinthRules
from game.engine.moves import Move
from game.engine.state import State
from game.solver.labyrinth.board import DEALING, Board, Node, Play, as_move


def plain_moves(rules: LabyrinthRules, state: State) -> list[Move]:
    """The moves that plain play would choose among."""
    board = Board(rules, state)
    return [as_move(play) for play in _choices(board, board.root)]


def plain_player(rules: LabyrinthRules, state: State) -> Callable[[Random, float], bool]:
    board = Board(rules, state)

    def attempt(random: Random, carelessness: float) -> bool:
        node = board.root
        while choices := _choices(board, node):
            play = choices[int(random.random() * len(choices))]
            if random.random() < carelessness and board.may_deal(node):
                play = DEALING
            node = board.after(node, play)
        return node[2] == len(board.talon) and not any(node[0])

    return attempt


def _choices(board: Board, node: Node) -> list[Play]:
    if plays := board.homes(node) or board.joins(node):
        return plays
    if board.may_deal(node):
        return [DEALING]
    columns = node[0]
    parkings = [
        play
        for play in board.fills(node)
        if len(columns[play[1]]) > 1 and play[0] == columns[play[1]][play[2]]
    ]
    parkings = [play for play in parkings if play[3] == parkings[0][3]]
    return [play for play in parkings if _opens_a_move(board, board.after(node, play))] or parkings


def _opens_a_move(board: Board, node: Node) -> bool:
    return bool(board.homes(node) or board.joins(node))
