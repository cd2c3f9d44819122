"""Par for a two-pack game. A long one is beyond proof, so its line is bettered piece by piece."""

from collections.abc import Sequence
from itertools import cycle

from game.engine.forty_thieves import FortyThievesRules
from game.engine.moves import Move
from game.engine.state import State
from game.solver.forty_thieves.course import ThievesCourse
from game.solver.forty_thieves.par_beam import beam_line
from game.solver.search.budget import Budget
from game.solver.search.fewest import Best, count_builds, fewest_builds

_GLANCE_SHARE = 0.03
_PROVABLE_CARDS = 40
_PROVABLE_BUILDS = 8
"""Within either limit, most of the time goes on the proof."""
_TRIES = ((0, 0.4), (0.2, 0.2), (0.45, 0.12), (0.1, 0.2), (0.6, 0.06), (0.3, 0.15), (0.7, 0.04))
"""How much of the best line each pass of the beam keeps, and its share of the time."""
_BUILD_PRICES = (1, 1, 1.3, 0.8, 1.6, 1.15, 0.65, 2, 0.9, 1.45)
"""For the passes in turn, so that no pass soon repeats another."""


def improve(rules: FortyThievesRules, state: State, line: Sequence[Move] | None, budget: Budget) -> Best:
    line, is_proved = fewest_builds(ThievesCourse(rules, state), line, budget.share_of_rest(_GLANCE_SHARE))
    if is_proved:
        return Best(line, True)
    if line:
        is_small = rules.card_count - state.home <= _PROVABLE_CARDS or count_builds(line) <= _PROVABLE_BUILDS
        line = _bettered(rules, state, line, budget.share_of_rest(0.15 if is_small else 0.95))
    return fewest_builds(ThievesCourse(rules, state), line, budget)


def _bettered(rules: FortyThievesRules, start: State, line: Sequence[Move], budget: Budget) -> Sequence[Move]:
    """Plays the rest of the game again from points along the line."""
    for (cut, share), price in zip(cycle(_TRIES), cycle(_BUILD_PRICES)):
        if budget.spent:
            break
        kept = line[: int(len(line) * cut)]
        limit = count_builds(line) - count_builds(kept)
        if rest := beam_line(rules, rules.replay(start, kept), limit, price, budget.share(share)):
            line = [*kept, *rest]
    return line
