"""Par for a two-pack game. A long one is beyond proof, so its line is bettered piece by piece."""

from collections.abc import Sequence
from itertools import cycle

from game.engine.forty_thieves import FortyThievesRules
from game.engine.moves import Move
from game.engine.state import State
from game.solver.forty_thieves.course import ThievesCourse
from game.solver.forty_thieves.search import search
from game.solver.search.budget import Budget, OutOfBudgetError
from game.solver.search.fewest import Best, count_builds, fewest_builds
from game.solver.search.plan import shorten, trace

_GLANCE_SHARE = 0.05
_PROVABLE_CARDS = 40
_PROVABLE_BUILDS = 8
"""Within either limit, most of the time goes on the proof."""
_FIRST_BUILD_COST = {"any-suit": 45, "same-suit": 170}
_BOLDER, _WARIER = 1.35, 0.8
_MOST_BUILD_COST = 2000
_CUTS = (0, 0, 0.7, 0.15, 0, 0.5, 0.3)
"""How much of the best line each try keeps."""
_LATE = 0.3
"""From here on few enough cards are left for the slower, more careful search."""
_TRY_SHARE = 0.2


def improve(rules: FortyThievesRules, state: State, line: Sequence[Move] | None, budget: Budget) -> Best:
    line, is_proved = fewest_builds(ThievesCourse(rules, state), line, budget.share_of_rest(_GLANCE_SHARE))
    if is_proved:
        return Best(line, True)
    if line:
        is_small = rules.card_count - state.home <= _PROVABLE_CARDS or count_builds(line) <= _PROVABLE_BUILDS
        line = _bettered(rules, state, line, budget.share_of_rest(0.15 if is_small else 0.85))
    return fewest_builds(ThievesCourse(rules, state), line, budget)


def _bettered(rules: FortyThievesRules, start: State, line: Sequence[Move], budget: Budget) -> Sequence[Move]:
    """Plays the rest of the game again from points along the line, grudging builds more while that wins."""
    build_cost = float(_FIRST_BUILD_COST[rules.build])
    legs = trace(rules, start, line)
    if not budget.spent:
        legs = shorten(rules, start, legs)
    line, states = [leg.move for leg in legs], [start, *(leg.after for leg in legs)]
    for cut in cycle(_CUTS):
        if budget.spent:
            break
        kept = int(len(line) * cut)
        state, share = states[kept], budget.share(_TRY_SHARE * (1 - cut))
        if cut >= _LATE:
            rest = fewest_builds(ThievesCourse(rules, state), line[kept:], share).line
        else:
            rest = _short_win(rules, state, share, round(build_cost))
            build_cost = min(_MOST_BUILD_COST, build_cost * (_BOLDER if rest else _WARIER))
        if rest and count_builds(rest) < count_builds(line[kept:]):
            line = [*line[:kept], *rest]
            states[kept + 1 :] = [leg.after for leg in trace(rules, state, rest)]
    return line


def _short_win(rules: FortyThievesRules, state: State, budget: Budget, build_cost: int) -> list[Move] | None:
    try:
        line = search(rules, state, budget, build_cost)
    except OutOfBudgetError:
        return None
    return line and [leg.move for leg in shorten(rules, state, trace(rules, state, line))]
