"""Par: the fewest builds that win from a position of either family.

Part of the time goes on searches that skip more, and never count as proof. An open game is first played with
no building before the talon is empty, then with every card sent home that draws no other. A two-pack game is
played by a beam, from the start and again from points along the best line.

At the end each card is sent home as early as changes nothing else, so it waits in a par line only for a
reason.
"""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from game.engine.moves import Move
from game.engine.rules import Rules
from game.engine.state import State
from game.solver.search.budget import Budget, OutOfBudgetError
from game.solver.search.fewest import Best, count_builds
from game.solver.search.plan import hasten, shorten, trace, wins
from game.solver.solve import room_to_search
from game.solver.strategy import strategy_for

_SEARCH_SHARE = 0.92
"""The rest is for tidying the line and freeing the memory."""
_FIRST_WIN_SHARE = 0.9
"""The most of the budget that goes on finding any win, or proving that there is none."""


class Par(NamedTuple):
    builds: int | None
    """None if no win was found."""
    proved: bool
    """Whether a complete search found nothing better. With no builds, the position is lost."""
    moves: tuple[Move, ...]
    """A line that wins with exactly that many builds, which the engine has replayed."""
    seconds: float
    """Processor time."""


def find_par(rules: Rules, state: State, seconds: float, known: Sequence[Move] = ()) -> Par:
    return par_within(rules, state, known, Budget(seconds))


def par_within(rules: Rules, state: State, known: Sequence[Move], budget: Budget) -> Par:
    """Never worse than `known`, if that is a winning line."""
    with room_to_search(rules):
        line, proved = _search(rules, state, known, budget.share_of_rest(_SEARCH_SHARE))
        if line is None:
            return Par(None, proved, (), budget.used)
        moves = tuple(leg.move for leg in hasten(rules, state, trace(rules, state, line)))
    if not wins(rules, state, moves):
        raise AssertionError("the line for par does not win")
    return Par(count_builds(moves), proved, moves, budget.used)


def _search(rules: Rules, state: State, known: Sequence[Move], budget: Budget) -> Best:
    line = known if wins(rules, state, known) else None
    if line is None:
        with suppress(OutOfBudgetError):
            line = strategy_for(rules).search(rules, state, budget.share(_FIRST_WIN_SHARE))
            if line is None:
                return Best(None, True)
            line = [leg.move for leg in shorten(rules, state, trace(rules, state, line))]
    return strategy_for(rules).improve(rules, state, line, budget)
