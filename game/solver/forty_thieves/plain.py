"""Plain play: what a person does who takes each move as it comes and does not plan."""

from collections.abc import Iterator
from random import Random

from game.engine.forty_thieves import FortyThievesRules
from game.engine.moves import Move
from game.engine.state import State
from game.solver.forty_thieves.board import DEALING, Board, Node, Play


def plain_moves(rules: FortyThievesRules, state: State) -> list[Move]:
    """The moves that plain play would choose among."""
    board = Board(rules, state)
    return [board.as_moves([play])[0] for play in _choices(board, board.root)]


def plain_games(rules: FortyThievesRules, state: State, random: Random) -> Iterator[bool]:
    """Whether each of an endless series of attempts wins."""
    board = Board(rules, state)
    while True:
        node = board.root
        while choices := _choices(board, node):
            node = board.after(node, choices[int(random.random() * len(choices))])
        yield not (node[0][-1] or node[1] or node[2])


def _choices(board: Board, node: Node) -> list[Play]:
    plays = board.plays(node)
    appeals = [_appeal(board, play) for play in plays]
    best = max(appeals, default=0)
    return [play for play, appeal in zip(plays, appeals, strict=True) if appeal == best > 0]


def _appeal(board: Board, play: Play) -> int:
    """0 for a move that undoes a build, so that plain play never goes in circles."""
    if play is DEALING:
        return 2
    source, target = play
    if target is None:
        return 7
    if source is None:
        return 4 if target else 3
    if len(source) > 1 and source[-1] in board.children[source[-2]]:
        return 0
    if not target:
        return 1
    return 6 if len(source) == 1 else 5
