"""The searches for a verdict take turns, since each is quick on positions that defeat the others."""

from game.engine.forty_thieves import FortyThievesRules
from game.engine.moves import Move
from game.engine.state import State
from game.solver.budget import Budget
from game.solver.forty_thieves.best_first import BestFirst
from game.solver.forty_thieves.board import Board
from game.solver.forty_thieves.guided import GuidedSearch, is_familiar
from game.solver.forty_thieves.network import POINTS
from game.solver.forty_thieves.refutation import Refutation
from game.solver.forty_thieves.relaxed import can_relax

# Turns are counted in positions, so that the line found does not depend on the machine's speed.
_GUIDED_TURN = 1000
_HEAD_START = 15_000
"""The guided search's first turn, in a hopeful position."""
_BEST_FIRST_TURN = 600
_REFUTING_TURN = 500
_HOPEFUL, _BLEAK = 3 * POINTS, 5 * POINTS
"""Below the first the network expects a win, and above the second a loss."""


def search(rules: FortyThievesRules, state: State, budget: Budget, thrift: int = 0) -> list[Move] | None:
    """A winning line, or None if there is none. Each build adds `thrift` to a position's cost."""
    board = Board(rules, state)
    best_first = BestFirst(board, budget, thrift)
    # Only the best-first search can grudge builds.
    guided = GuidedSearch(board, budget) if is_familiar(board) and not thrift else None
    refutation = Refutation(board, budget) if can_relax(board) and not thrift else None
    refuting_turn = _refuting_turn(guided.first_badness) if guided else _REFUTING_TURN
    guided_turn = _HEAD_START if guided and guided.first_badness < _HOPEFUL else _GUIDED_TURN
    while not best_first.is_exhausted:
        plays = guided.advance(guided_turn) if guided else None
        guided_turn = _GUIDED_TURN
        if plays is None:
            if refutation and refutation.advance(refuting_turn):
                break
            plays = best_first.advance(_BEST_FIRST_TURN)
        if plays is not None:
            return board.as_moves(plays)
        if guided and guided.is_spent:
            guided = None
        if refutation and refutation.is_spent:
            refutation = None
    return None


def _refuting_turn(badness: int) -> int:
    return 200 if badness < _HOPEFUL else 2000 if badness < _BLEAK else 10_000
