"""Composed tables as puzzles: one of an asked par for the Daily, and one near a rating for Training."""

from game.composer.compose import Composed, compose
from game.composer.dice import Dice
from game.composer.ideas import Named
from game.composer.rating import difficulty_of
from game.composer.recipe import Recipe
from game.content.puzzles.puzzle_file import Kind, Puzzle
from game.engine.position_code import position_code
from game.engine.rules import Rules
from game.engine.state import State
from game.solver.search.budget import Budget

TALON_IDEAS = ("hold-back", "draw-early")
_LOWEST_PARS = {"head": 1, "own-foot": 1, "kings": 1, "twins": 1, "bury": 1, "there-and-back": 3, "gather": 4}
"""The fewest builds that can show an idea, where that is not two."""
_BY_RATING = (
    (600, Recipe(1, 7, sight=0, first_builds=2)),
    (850, Recipe(2, 9, sight=0, first_builds=2)),
    (1050, Recipe(2, 11, sight=1)),
    (1200, Recipe(3, 12, sight=1)),
    (1350, Recipe(3, has_lure=True)),
    (1550, Recipe(4, has_lure=True)),
    (1700, Recipe(5, has_lure=True)),
    (1850, Recipe(6, has_lure=True)),
    (2000, Recipe(7, has_lure=True)),
    (2100, Recipe(8, has_lure=True)),
    (2200, Recipe(9)),
)
"""Each recipe, after the rating that it usually gives."""
_FOR_A_TALON = 300
_TRIES = 4
_NEAR = 75
_EFFORT_A_TRY = 250_000


def kind_of(rules: Rules, state: State) -> Kind:
    if rules.packs > 1:
        return "two-packs"
    return "foresight" if state.stock else "endgame"


def trick_cards(ideas: dict[str, Named]) -> Named:
    """Those of the main idea, with no telling of twins apart."""
    return tuple(card._replace(pack=0) for card in next(iter(ideas.values()), ()))


def as_puzzle(puzzle_id: str, game_id: str, rules: Rules, composed: Composed) -> Puzzle:
    table = composed.table
    return Puzzle(
        id=puzzle_id,
        game=game_id,
        deal=position_code(game_id, table.state),
        setup=(),
        par=table.par,
        moves=table.moves,
        kind=kind_of(rules, table.state),
        difficulty=difficulty_of(composed.rating),
        rating=composed.rating,
        ideas=tuple(composed.ideas),
        trick_cards=trick_cards(composed.ideas),
    )


def compose_near(rules: Rules, rating: int, seed: int, idea: str | None, budget: Budget) -> Composed | None:
    """The nearest of a few tries; None if none needs the idea. Low ratings keep only some of the promises."""
    dice, best, has_talon = Dice(seed), None, idea in TALON_IDEAS
    lowest_par = _LOWEST_PARS.get(idea, 2) if idea else 1
    steps = [(usual, recipe) for usual, recipe in _BY_RATING if recipe.par >= lowest_par]
    step = min(range(len(steps)), key=lambda step: abs(steps[step][0] + _FOR_A_TALON * has_talon - rating))
    for _ in range(_TRIES):
        recipe = steps[step][1]._replace(idea=idea, has_talon=has_talon)
        found = compose(rules, dice.below(2**64), recipe, budget, _EFFORT_A_TRY)
        if found and (best is None or abs(found.rating - rating) < abs(best.rating - rating)):
            best = found
        if best and abs(best.rating - rating) <= _NEAR:
            break
        step = min(step + 1, len(steps) - 1) if found and found.rating < rating else max(step - 1, 0)
    return best
