import math
from random import Random

import pytest

from game.engine.labyrinth import LabyrinthRules
from game.engine.moves import DEAL
from game.solver.grading.difficulty import ATTEMPTS, DIFFICULTIES, Scale, plain_wins
from game.solver.grading.winnable import find_deals
from game.solver.search.budget import Budget
from game.solver.search.plan import wins
from game.solver.solve import solve
from game.solver.strategy import strategy_for
from tests.solver.exhaustive import LABYRINTH_VARIANTS, THIEVES_VARIANTS, small_labyrinth, small_thieves
from tests.support.conformance import reference_rules


@pytest.mark.parametrize(
    ("make_rules", "variants"), [(small_labyrinth, LABYRINTH_VARIANTS), (small_thieves, THIEVES_VARIANTS)]
)
def test_plain_play_ends_and_never_wins_a_lost_deal(make_rules, variants):
    random, won = Random(2), set()
    for deal, variant in enumerate(variants * 4, 1):
        rules = make_rules(random, *variant)
        if plain_wins(rules, deal, Budget(60)):
            won.add(solve(rules, rules.start(deal), 60).verdict)
    assert won == {"winnable"}


@pytest.mark.parametrize("game_id", ["open-labyrinth", "napoleons-forty", "triple-line"])
def test_plain_play_cannot_see_the_stock(game_id):
    rules = reference_rules(game_id)
    state = rules.apply(rules.start(3), DEAL)[0]
    plain_moves = strategy_for(rules).plain_moves
    assert plain_moves(rules, state) == plain_moves(rules, state._replace(stock=state.stock[::-1])) != []


@pytest.mark.parametrize(
    "sample", [range(ATTEMPTS + 1), [0] * 90 + [1, 1, 2, 9, 20], [ATTEMPTS] * 95 + [ATTEMPTS - 1, 30]]
)
def test_a_fitted_scale_uses_every_grade(sample):
    assert set(map(Scale.fitted(sample).grade, sample)) == set(DIFFICULTIES)


def test_found_deals_win_and_have_the_wanted_grade():
    rules, scale = reference_rules("the-generals"), Scale()
    found = find_deals(rules, scale, ("hard",), 3, 1, Budget(60))
    assert len(found) == 3
    for deal, difficulty, moves, *_ in found:
        assert wins(rules, rules.start(deal), moves)
        assert difficulty == "hard" == scale.grade(plain_wins(rules, deal, Budget(math.inf)))


def test_finding_deals_gives_up_on_hopeless_rules():
    assert find_deals(LabyrinthRules((40,), 1, 2, "never"), Scale(), DIFFICULTIES, 1, 1, Budget(0.05)) == []
