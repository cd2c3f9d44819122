"""Finding deals that can be won."""

from random import Random
from typing import NamedTuple

from game.engine.moves import Move
from game.engine.rules import Rules
from game.engine.shuffle import MAX_DEAL
from game.solver.grading.difficulty import Difficulty, Scale, plain_wins
from game.solver.search.budget import Budget, OutOfBudgetError
from game.solver.solve import solve_within

_SHARE_FOR_ONE_DEAL = 0.4


class ProvedDeal(NamedTuple):
    deal: int
    difficulty: Difficulty
    moves: tuple[Move, ...]
    face_up: bool = False
    par: int | None = None
    """For a face-up deal, the builds that `moves` makes."""
    par_proved: bool = False


def find_deals(
    rules: Rules, scale: Scale, wanted: tuple[Difficulty, ...], count: int, seed: int, budget: Budget
) -> list[ProvedDeal]:
    """Up to `count` deals of the wanted difficulties, drawn at random and graded by `scale` alone.

    They can be won, but may need a guess. `honest_search` finds the deals that players are offered.
    """
    random = Random(seed)
    found: list[ProvedDeal] = []
    while len(found) < count and not budget.spent:
        deal = random.randint(1, MAX_DEAL)
        result = solve_within(rules, rules.start(deal), budget.share(_SHARE_FOR_ONE_DEAL))
        if result.verdict == "winnable":
            try:
                difficulty = scale.grade(plain_wins(rules, deal, budget))
            except OutOfBudgetError:
                break
            if difficulty in wanted:
                found.append(ProvedDeal(deal, difficulty, result.moves))
    return found
