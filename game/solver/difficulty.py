"""How hard a winnable deal is for a person, measured by how often plain play wins it."""

from itertools import islice
from random import Random
from typing import Literal, get_args

from game.engine.rules import Rules
from game.solver.budget import Budget, OutOfBudgetError
from game.solver.strategy import strategy_for

Difficulty = Literal["easy", "medium", "hard"]
DIFFICULTIES: tuple[Difficulty, ...] = get_args(Difficulty)

ATTEMPTS = 20
_FEWEST_WINS: dict[Difficulty, int] = {"easy": 10, "medium": 2, "hard": 0}


def grade(
    rules: Rules, deal: int, budget: Budget, wanted: tuple[Difficulty, ...] = DIFFICULTIES
) -> Difficulty | None:
    """The same on every run. None as soon as the grade cannot be a wanted one."""
    wins = 0
    games = strategy_for(rules).plain_games(rules, rules.start(deal), Random(deal))
    for played, won in enumerate(islice(games, ATTEMPTS), 1):
        if budget.spent:
            raise OutOfBudgetError
        wins += won
        possible = {_grade_for(total) for total in range(wins, wins + ATTEMPTS - played + 1)}
        if possible.isdisjoint(wanted):
            return None
        if len(possible) == 1:
            break
    return _grade_for(wins)


def _grade_for(wins: int) -> Difficulty:
    return next(difficulty for difficulty, fewest in _FEWEST_WINS.items() if wins >= fewest)
