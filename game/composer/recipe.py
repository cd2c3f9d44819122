"""What is asked of a table, and how near a table comes to it."""

from typing import NamedTuple

from game.composer.ideas import prove_idea
from game.composer.players import Foresight
from game.composer.promises import (
    FIRST_BUILDS,
    RARELY,
    blind_rules_at_par,
    count_first_builds,
    count_solutions,
    sight_to_defeat,
)
from game.composer.study import Study
from game.engine.state import State
from game.solver.search.graph import Graph, Spot

_PER_BUILD = 8
_PER_SOLUTION = 7
_PER_FIRST_BUILD = 5
_PER_CHOICE = 2
_MOST_LEAD = 10
_PER_BLIND_RULE = 4
_FOR_A_LURE = 3
_FOR_THE_IDEA = 8
_UNTESTED = 16
_CHOICES_A_BUILD = 2
"""More wrong turns than this at one build count for no more, so that choices are spread along the line."""


class Recipe(NamedTuple):
    """By default, a table that keeps the promises."""

    par: int
    cards: int | None = None
    """None for a number that suits the par. A talon adds a few."""
    idea: str | None = None
    has_talon: bool = False
    sight: int | None = None
    """Players who see this many builds must miss par; None for as the promises say.

    With 0 no player need miss it, and a rule that ignores the talon may keep it.
    """
    luck: int = RARELY
    """The greatest chance of par that those players may have."""
    first_builds: int = FIRST_BUILDS
    choices: int | None = None
    """How many wrong turns the line must pass; None for one a build but the last."""
    has_lure: bool = False
    """Whether a wrong build must somewhere look better than the right one, and not only as good."""


def shortfall(study: Study, state: State, recipe: Recipe, most: int) -> int | None:
    """0 for a table that fits. None if it is of no use, or as soon as it is seen to be above `most`."""
    graph = study.graph
    root = graph.spot_of(state)
    if root.cards != study.rules.card_count - state.home:
        return None
    first_moves = min(len(graph.edges(root)), count_first_builds(graph, root))
    total = _PER_FIRST_BUILD * max(0, recipe.first_builds - first_moves)
    # Any win that is too short is found far sooner than the shortest.
    too_short = recipe.par - 1 - max(0, most - total - _UNTESTED) // _PER_BUILD
    if total > most or graph.wins_within(root, too_short):
        return None
    par = graph.par(root, recipe.par)
    if par is None:
        return None
    total += _PER_BUILD * (recipe.par - par) + _UNTESTED * (par < recipe.par)
    if total > most:
        return None
    total += _PER_SOLUTION * (count_solutions(graph, root, par, 4) - 1)
    wanted = par - 1 if recipe.choices is None else recipe.choices - (recipe.par - par)
    total += _PER_CHOICE * max(0, wanted - count_choices(graph, root, par))
    if total <= most and recipe.sight != 0:
        total += _PER_BLIND_RULE * blind_rules_at_par(study, state)
    if par < recipe.par or total > most:
        return total if total <= most else None
    foresight, sight = Foresight(graph), sight_to_defeat(par) if recipe.sight is None else recipe.sight
    for each in range(min(sight, 2) or 1, sight + 1):
        chance = foresight.steady_chance(root, par, each)
        if chance > recipe.luck:
            total += max(1, (chance // RARELY).bit_length())
            total += min(_MOST_LEAD, _lead_of_par(graph, foresight, root, par, each))
    if recipe.has_lure and total <= most and not count_lures(foresight, root, par):
        total += _FOR_A_LURE + min(_MOST_LEAD, _lead_of_par(graph, foresight, root, par, 1))
    if total <= most and recipe.idea and not prove_idea(study, state, recipe.idea):
        total += _FOR_THE_IDEA
    return total if total <= most else None


def _lead_of_par(graph: Graph, foresight: Foresight, spot: Spot, par: int, sight: int) -> int:
    """By how many cards the right build looks better than the best wrong one, where they are closest."""
    lead = spot.cards
    for left in range(par, sight, -1):
        looks = sorted(foresight.builds(spot), key=lambda child: foresight.fewest_cards(child, sight - 1))
        right = next(child for child in looks if graph.wins_within(child, left - 1))
        for wrong in [child for child in looks if not graph.wins_within(child, left - 1)][:1]:
            lead = min(
                lead, foresight.fewest_cards(wrong, sight - 1) - foresight.fewest_cards(right, sight - 1)
            )
        spot = right
    return max(0, lead)


def count_lures(foresight: Foresight, root: Spot, par: int) -> int:
    """How many of the players who see one, two and three builds are always led astray."""
    return sum(not foresight.steady_chance(root, par, sight) for sight in (1, 2, 3))


def count_choices(graph: Graph, spot: Spot, par: int) -> int:
    """The wrong turns along a par line that do not show themselves at once by leaving no move."""
    choices = 0
    while par > 1:
        right = graph.keeping_par(spot, par)
        wrong = [child for name, child in graph.edges(spot) if (name, child) not in right]
        choices += min(_CHOICES_A_BUILD, sum(bool(graph.edges(child)) for child in wrong))
        name, spot = right[0]
        par -= bool(name)
    return choices
