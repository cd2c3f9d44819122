"""The solver's front door: a verdict on any position of either family."""

import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal, NamedTuple

from game.engine.moves import Move
from game.engine.rules import Rules
from game.engine.state import State
from game.solver.search.budget import Budget, OutOfBudgetError
from game.solver.search.plan import shorten, trace
from game.solver.strategy import strategy_for

Verdict = Literal["winnable", "lost", "unknown"]


class Result(NamedTuple):
    verdict: Verdict
    moves: tuple[Move, ...]
    """The winning line, which the engine has replayed."""
    seconds: float
    """Processor time."""


def solve(rules: Rules, state: State, seconds: float) -> Result:
    return solve_within(rules, state, Budget(seconds))


def solve_within(rules: Rules, state: State, budget: Budget) -> Result:
    with room_to_search(rules):
        try:
            line = strategy_for(rules).search(rules, state, budget)
        except OutOfBudgetError:
            return Result("unknown", (), budget.used)
        if line is None:
            return Result("lost", (), budget.used)
        legs = shorten(rules, state, trace(rules, state, line))
    if not (legs[-1].after if legs else state).won:
        raise AssertionError("the solver's line does not win")
    return Result("winnable", tuple(leg.move for leg in legs), budget.used)


@contextmanager
def room_to_search(rules: Rules) -> Iterator[None]:
    """A search makes no cycles, so the collector would only waste time; and it may recurse once a card."""
    collecting, depth = gc.isenabled(), sys.getrecursionlimit()
    gc.disable()
    sys.setrecursionlimit(depth + 2 * rules.card_count)
    try:
        yield
    finally:
        sys.setrecursionlimit(depth)
        if collecting:
            gc.enable()
