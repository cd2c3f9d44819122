"""Whether a position has anything left but pointless moves."""

from game.engine.moves import DEAL, HOME
from game.engine.rules import Rules
from game.engine.state import State
from game.solver.search.budget import Budget


def is_dead_end(rules: Rules, state: State, budget: Budget) -> bool:
    """True once it is proved that no card can ever again be dealt or go home."""
    seen = {_shape(state)}
    waiting = [state]
    while waiting:
        if budget.spent:
            return False
        state = waiting.pop()
        for move in rules.legal_moves(state):
            if move == DEAL or move.target == HOME:
                return False
            after = rules.apply(state, move)[0]
            if len(after.stock) < len(state.stock):
                return False
            if (shape := _shape(after)) not in seen:
                seen.add(shape)
                waiting.append(after)
    return True


def _shape(state: State) -> object:
    """The order of the columns matters only to a deal."""
    return tuple(sorted(state.columns)), len(state.waste)
