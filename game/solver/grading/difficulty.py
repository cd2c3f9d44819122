"""The grades' names, and the library's ranking of one game's deals by how often plain play wins them.

The deals that players are offered are graded in `honest`, on one scale for every game.
"""

from collections.abc import Sequence
from random import Random
from typing import Literal, NamedTuple, get_args

from game.engine.rules import Rules
from game.solver.search.budget import Budget
from game.solver.strategy import strategy_for

Difficulty = Literal["easy", "medium", "hard"]
DIFFICULTIES: tuple[Difficulty, ...] = get_args(Difficulty)

ATTEMPTS = 40
_CARELESSNESS = [0.8 * (attempt / ATTEMPTS) ** 3 for attempt in range(ATTEMPTS)]
"""For each attempt, the chance of dealing although there is a move to make."""


class Scale(NamedTuple):
    """The fewest wins that earn each grade. The defaults serve rules that have not been measured."""

    medium: int = 12
    easy: int = 26

    def grade(self, wins: int) -> Difficulty:
        return "easy" if wins >= self.easy else "medium" if wins >= self.medium else "hard"

    @staticmethod
    def fitted(sample: Sequence[int]) -> "Scale":
        """About the worst quarter of the sample is hard, and the best third of the rest is easy."""
        ranked = sorted(sample)
        medium = min(max(ranked[len(ranked) // 4], ranked[0] + 1), ATTEMPTS - 1)
        rest = [wins for wins in ranked if wins >= medium] or [medium]
        return Scale(medium, max(rest[len(rest) * 2 // 3], medium + 1))


def plain_wins(rules: Rules, deal: int, budget: Budget, series: int = 0) -> int:
    """Out of ATTEMPTS; the same on every run. Another `series` is an independent measurement."""
    attempt = strategy_for(rules).plain_player(rules, rules.start(deal))
    random = Random(deal + (series << 32))
    wins = 0
    for carelessness in _CARELESSNESS:
        budget.check()
        wins += attempt(random, carelessness)
    return wins
