"""The searches for a verdict take turns, since each is quick on positions that defeat the others.

Turns are counted in positions, so a faster machine finds the same line.
"""

from game.engine.forty_thieves import FortyThievesRules
from game.engine.moves import Move
from game.engine.state import State
from game.solver.forty_thieves.best_first import BestFirst
from game.solver.forty_thieves.board import Board
from game.solver.forty_thieves.refutation import Refutation
from game.solver.forty_thieves.relaxed import can_relax
from game.solver.search.budget import Budget

# Turns are counted in positions, so that the line found does not depend on the machine's speed.
_BEST_FIRST_TURN = 600
_REFUTING_TURN = 500


def search(rules: FortyThievesRules, state: State, budget: Budget) -> list[Move] | None:
    """A winning line, or None if there is none."""
    board = Board(rules, state)
    best_first = BestFirst(board, budget)
    refutation = Refutation(board, budget) if can_relax(board) else None
    while not best_first.is_exhausted:
        if refutation and refutation.advance(_REFUTING_TURN):
            break
        if (plays := best_first.advance(_BEST_FIRST_TURN)) is not None:
            return board.as_moves(plays)
        if refutation and refutation.is_spent:
            refutation = None
    return None
