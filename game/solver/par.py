"""Par: the fewest builds that win from a position of either family."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from game.engine.forty_thieves import FortyThievesRules
from game.engine.labyrinth import LabyrinthRules
from game.engine.moves import Move, is_build
from game.engine.rules import Rules
from game.engine.state import State
from game.solver.budget import Budget, OutOfBudgetError
from game.solver.fewest import Course, FewestBuilds
from game.solver.forty_thieves.course import ThievesCourse
from game.solver.labyrinth.course import LabyrinthCourse
from game.solver.plan import shorten, trace, wins
from game.solver.solve import room_to_search
from game.solver.strategy import strategy_for

_COURSES: dict[str, Callable[[Any, State, Budget], Course[Any, Any]]] = {
    LabyrinthRules.family: LabyrinthCourse,
    FortyThievesRules.family: ThievesCourse,
}
_NO_LIMIT = 10**6
_FIRST_WIN_SHARE = 0.6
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


def count_builds(moves: Iterable[Move]) -> int:
    return sum(map(is_build, moves))


def find_par(rules: Rules, state: State, seconds: float, known: Sequence[Move] = ()) -> Par:
    return par_within(rules, state, known, Budget(seconds))


def par_within(rules: Rules, state: State, known: Sequence[Move], budget: Budget) -> Par:
    """Never worse than `known`, if that is a winning line."""
    strategy = strategy_for(rules)
    line = list(known) if wins(rules, state, known) else None
    with room_to_search(rules):
        if line is None:
            with suppress(OutOfBudgetError):
                line = strategy.search(rules, state, budget.share(_FIRST_WIN_SHARE))
                if line is None:
                    return Par(None, True, (), budget.used)
                line = [leg.move for leg in shorten(rules, state, trace(rules, state, line))]
        limit = _NO_LIMIT if line is None else count_builds(line)
        search = FewestBuilds(_COURSES[rules.family](rules, state, budget), limit, budget)
        proved = False
        with suppress(OutOfBudgetError):
            search.run()
            proved = True
        line = search.line or line
        del search
    if line is None:
        return Par(None, proved, (), budget.used)
    if not wins(rules, state, line):
        raise AssertionError("the line for par does not win")
    return Par(count_builds(line), proved, tuple(line), budget.used)
