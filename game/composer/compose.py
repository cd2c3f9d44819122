"""Composing: a random table is changed card by card until it fits a recipe.

The top ranks of two to four suits are shuffled into columns. One card at a time is then swapped or moved, and
a change is kept if it leaves the table no further from the promises, and from a line that passes a wrong turn
at nearly every build. Work is counted in moves tried, so a seed gives the same tables on every machine.
"""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from game.composer.dice import Dice
from game.composer.ideas import Named, prove_ideas
from game.composer.layouts import random_table, varied
from game.composer.promises import LOWEST_PAR, MOST_CARDS
from game.composer.rating import rate
from game.composer.recipe import Recipe, shortfall
from game.composer.study import Study
from game.composer.undealing import undealt
from game.engine.errors import UserError
from game.engine.moves import Move, is_build
from game.engine.rules import Rules
from game.engine.state import State
from game.solver.search.budget import Budget, OutOfBudgetError
from game.solver.solve import room_to_search

# Work is counted in moves tried, so that the same seed gives the same table, or none, on every machine.
EFFORT = 1_000_000
_WORK_A_TABLE = 1500
_WORK_TO_LAY = 8
_WORK_A_START = 60_000
_PATIENCE = 2400
"""The changes with no gain that end a start are this many, divided by how far short its best table falls."""
_FAR = 12
_UNDEALINGS = 300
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


def compose(
    rules: Rules, seed: int, recipe: Recipe, budget: Budget | None = None, effort: int = EFFORT
) -> Composed | None:
    """None if no table fits within the effort. The budget can only stop the work, with the same answer."""
    dice = Dice(seed)
    while effort > 0 and rules.allows_building and not (budget and budget.spent):
        cards = recipe.cards or min(MOST_CARDS, min(recipe.par + 10, 3 * recipe.par + 2) + dice.below(3))
        state = random_table(rules, dice, cards)
        study = Study(rules, state)
        with room_to_search(rules):
            found = _climb(
                study, state, recipe._replace(idea=None) if recipe.has_talon else recipe, dice, budget
            )
            if found and recipe.has_talon:
                found = _with_a_talon(study, found, recipe, dice)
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


def _climb(study: Study, state: State, recipe: Recipe, dice: Dice, budget: Budget | None) -> State | None:
    """Keeps each change that is no worse. Starting again has proved quicker than accepting worse ones."""
    graph, best, idle = study.graph, _ANYTHING, 0
    while (
        idle < _PATIENCE // min(best + 1, _FAR)
        and graph.work < _WORK_A_START
        and not (budget and budget.spent)
    ):
        changed, score = varied(state, dice), None
        idle += 1
        graph.work += _WORK_TO_LAY
        graph.work_limit = graph.work + _WORK_A_TABLE
        with suppress(OutOfBudgetError):
            score = None if changed == state else shortfall(study, changed, recipe, best)
        if score == 0:
            return changed
        if score is not None or best == _ANYTHING:
            state = changed
        if score is not None and score < best:
            best, idle = score, 0
    return None


def _with_a_talon(study: Study, endgame: State, recipe: Recipe, dice: Dice) -> State | None:
    graph = study.graph
    for _ in range(_UNDEALINGS):
        state = undealt(study.rules, endgame, dice)
        graph.work += _WORK_TO_LAY
        graph.work_limit = graph.work + _WORK_A_TABLE
        with suppress(OutOfBudgetError):
            if state and len(state.cards) <= MOST_CARDS and shortfall(study, state, recipe, 0) == 0:
                return state
    return None
