"""Composing: tables found at random, and deep ones found by annealing."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from game.composer.dice import Dice
from game.composer.ideas import Named, prove_ideas
from game.composer.layouts import random_table, varied
from game.composer.promises import FIRST_BUILDS, LOWEST_PAR, MOST_CARDS, count_first_builds
from game.composer.rating import rate
from game.composer.recipe import Recipe, shortfall
from game.composer.study import Study
from game.engine.errors import UserError
from game.engine.moves import Move, is_build
from game.engine.rules import Rules
from game.engine.state import State
from game.solver.search.budget import Budget, OutOfBudgetError

# Work is counted in moves tried, so that the same seed gives the same table, or none, on every machine.
EFFORT = 1_500_000
_WORK_A_TABLE = 1500
_WORK_TO_LAY = 8
_WORK_A_START = 60_000
_PATIENCE = 250
"""So many changes with no gain end a start."""
_SHUFFLES = 60
_HEAT = 3
_ANYTHING = 10**6
PARS = range(LOWEST_PAR, 13)
_USUAL_PARS = range(3, 8)
_SPARE_CARDS = 4
"""A table needs at least this many more cards than builds."""
_MOST_REPEATS = 20


class Table(NamedTuple):
    state: State
    moves: tuple[Move, ...]
    """A line that makes par, moves home included."""

    @property
    def par(self) -> int:
        return sum(map(is_build, self.moves))


class Composed(NamedTuple):
    table: Table
    ideas: dict[str, Named]
    """The main one first, each with the cards that show it."""
    rating: int


def quick_table(
    rules: Rules, seed: int, cards: int, pars: range, first_builds: int = FIRST_BUILDS, effort: int = EFFORT
) -> Table | None:
    """The first random endgame with one of these pars. It may have several solutions, and no depth."""
    dice = Dice(seed)
    while effort > 0 and rules.allows_building:
        state = random_table(rules, dice, cards)
        study = Study(rules, state)
        graph = study.graph
        graph.work_limit = 4 * _WORK_A_TABLE
        for _ in range(_SHUFFLES):
            root = graph.spot_of(state)
            with suppress(OutOfBudgetError):
                is_open = root.cards == len(state.cards) and count_first_builds(graph, root) >= first_builds
                if is_open and graph.par(root, pars[-1]) in pars:
                    graph.work_limit = None
                    return Table(state, study.line(state))
            state = varied(varied(state, dice), dice)
            effort -= _WORK_TO_LAY
        effort -= graph.work
    return None


def compose(
    rules: Rules, seed: int, recipe: Recipe, budget: Budget | None = None, effort: int = EFFORT
) -> Composed | None:
    """None if no table fits within the effort. The budget can only stop the work, with the same answer."""
    dice = Dice(seed)
    while effort > 0 and rules.allows_building and not (budget and budget.spent):
        cards = recipe.cards or min(
            MOST_CARDS, 3 * recipe.par // 2 + dice.between(6, 8) + 4 * recipe.has_talon
        )
        state = random_table(rules, dice, cards, recipe.has_talon)
        study = Study(rules, state)
        found = _anneal(study, state, recipe, dice, budget)
        effort -= study.graph.work
        if found:
            study.graph.work_limit = None
            composed = appraise(study, found, recipe.idea)
            if composed.ideas or recipe.sight == 0:
                return composed
    return None


def compose_endgames(rules: Rules, seed: int, par: int | None, cards: int | None) -> Iterator[Composed]:
    """Different ones without end, which keep the promises. Raises a `UserError` when it can make no more."""
    if not rules.allows_building:
        raise UserError("this game has no building, so it has no endgames to compose")
    if par is not None and par not in PARS:
        raise UserError(
            f"par should be from {PARS[0]} to {PARS[-1]}, not {par}"
            + (": with fewer builds, looking two ahead always makes par" if par < PARS[0] else "")
        )
    fewest, most = (par or PARS[0]) + _SPARE_CARDS, min(MOST_CARDS, len(rules.start(1).cards))
    if cards is not None and not fewest <= cards <= most:
        raise UserError(f"such a table of this game needs from {fewest} to {most} cards, not {cards}")
    dice, seen = Dice(seed), set()
    highest = max(_USUAL_PARS[0], min(_USUAL_PARS[-1], (cards or MOST_CARDS) // 3))
    repeats = 0
    while repeats < _MOST_REPEATS:
        recipe = Recipe(par or dice.between(_USUAL_PARS[0], highest), cards)
        composed = compose(rules, dice.below(2**64), recipe)
        if composed is None:
            break
        shape = tuple(sorted(composed.table.state.columns))
        repeats = repeats + 1 if shape in seen else 0
        if not repeats:
            seen.add(shape)
            yield composed
    raise UserError("no such table turned up. Try a lower par, more cards or another seed")


def appraise(study: Study, state: State, idea: str | None = None) -> Composed:
    """A winnable position's line, ideas and rating."""
    return Composed(Table(state, study.line(state)), prove_ideas(study, state, idea), rate(study, state))


def _anneal(study: Study, state: State, recipe: Recipe, dice: Dice, budget: Budget | None) -> State | None:
    graph, current, best, idle = study.graph, _ANYTHING, _ANYTHING, 0
    while idle < _PATIENCE and graph.work < _WORK_A_START and not (budget and budget.spent):
        changed, score = varied(state, dice), None
        graph.work += _WORK_TO_LAY
        graph.work_limit = graph.work + _WORK_A_TABLE
        with suppress(OutOfBudgetError):
            score = shortfall(study, changed, recipe, current + dice.below(_HEAT) * dice.below(_HEAT) // 2)
        if score == 0:
            return changed
        if score is not None:
            state, current = changed, score
        elif current == _ANYTHING:
            state = changed
        idle = 0 if current < best else idle + 1
        best = min(best, current)
    return None
