"""Finding deals that can be won."""

from random import Random
from typing import NamedTuple

from game.engine.moves import Move
from game.engine.rules import Rules
from game.engine.shuffle import MAX_DEAL
from game.solver.budget import Budget, OutOfBudgetError
from game.solver.difficulty import Difficulty, grade
from game.solver.solve import solve_within

_SHARE_FOR_ONE_DEAL = 0.4


class ProvedDeal(NamedTuple):
    deal: int
    difficulty: Difficulty
    moves: tuple[Move, ...]


def find_deals(
    rules: Rules, wanted: tuple[Difficulty, ...], count: int, seed: int, budget: Budget
) -> list[ProvedDeal]:
    """Up to `count` deals of the wanted difficulties, drawn at random."""
    random = Random(seed)
    found: list[ProvedDeal] = []
    while len(found) < count and not budget.spent:
        deal = random.randint(1, MAX_DEAL)
        result = solve_within(rules, rules.start(deal), budget.share(_SHARE_FOR_ONE_DEAL))
        try:
            if result.verdict == "winnable" and (difficulty := grade(rules, deal, budget, wanted)):
                found.append(ProvedDeal(deal, difficulty, result.moves))
        except OutOfBudgetError:
            break
    return found
