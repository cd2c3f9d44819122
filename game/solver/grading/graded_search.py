"""Finding deals that keep their grade's promises, without grading every shuffle."""

from bisect import insort
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import count as count_up
from itertools import islice
from math import inf
from random import Random

from game.engine.rules import Rules
from game.engine.shuffle import MAX_DEAL
from game.solver.grading.difficulty import DIFFICULTIES, Difficulty, ProvedDeal
from game.solver.grading.grades import assess
from game.solver.search.budget import Budget, OutOfBudgetError
from game.solver.search.casual import Win
from game.solver.strategy import casual_player

_SHORT_ENDGAME = 10
"""An endgame of up to this many builds is never too long for an easy or medium deal."""
_SHORTEST_SHARE = 0.1
_COSTLIEST_SHARE = 0.02
_WASTEFUL_BUILDS = 4
"""A shorter endgame is nearly always played at par."""


class Sieve:
    """Picks the grades that a deal might earn, from one casual try and how it compares with earlier ones."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._costs: list[float] = []
        self._endgames: list[int] = []

    def grades(self, deal: int, wanted: tuple[Difficulty, ...]) -> tuple[Difficulty, ...]:
        win = casual_player(self._rules, self._rules.start(deal)).attempt(Random(deal + MAX_DEAL))
        cost = win.builds if win else inf
        insort(self._costs, cost)
        likely = self._gentle_grades(win) if win else []
        if cost and cost >= self._costs[int(len(self._costs) * (1 - _COSTLIEST_SHARE))]:
            likely.append("hard")
        return tuple(grade for grade in likely if grade in wanted)

    def _gentle_grades(self, win: Win) -> list[Difficulty]:
        endgames, builds = self._endgames, win.endgame_builds
        insort(endgames, builds)
        if not endgames[-1]:
            return ["easy", "medium"]
        # Where there is building, even an easy deal should ask for some.
        if not 0 < builds <= max(_SHORT_ENDGAME, endgames[int(len(endgames) * _SHORTEST_SHARE)]):
            return []
        return ["easy", "medium"] if builds >= _WASTEFUL_BUILDS else ["easy"]


def find_graded_deals(
    rules: Rules, wanted: tuple[Difficulty, ...], count: int, seed: int, budget: Budget
) -> list[ProvedDeal]:
    """Up to `count` deals of the wanted grades, drawn at random."""
    random, sieve = Random(seed), Sieve(rules)
    deals = (random.randint(1, MAX_DEAL) for _ in count_up())
    return list(islice(_graded(rules, ((deal, sieve.grades(deal, wanted)) for deal in deals), budget), count))


def regrade(rules: Rules, deals: Iterable[int], budget: Budget) -> list[ProvedDeal]:
    """Those of the deals that earn a grade."""
    return list(_graded(rules, ((deal, DIFFICULTIES) for deal in deals), budget))


def _graded(
    rules: Rules, candidates: Iterable[tuple[int, tuple[Difficulty, ...]]], budget: Budget
) -> Iterator[ProvedDeal]:
    with suppress(OutOfBudgetError):
        for deal, grades in candidates:
            budget.check()
            if grades and (proved := assess(rules, deal, grades, budget)):
                yield proved
