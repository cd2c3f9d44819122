import json
from math import inf
from random import Random

import pytest

from game.engine.cards import Card
from game.engine.labyrinth import LabyrinthRules
from game.engine.moves import DEAL, parse_move
from game.engine.state import State
from game.solver.par import find_par, par_within
from game.solver.search.budget import Budget
from game.solver.search.fewest import count_builds
from game.solver.search.plan import hasten, trace, wins
from game.solver.solve import solve
from tests.solver.exhaustive import (
    LABYRINTH_VARIANTS,
    THIEVES_VARIANTS,
    fewest_builds,
    small_endgame,
    small_labyrinth,
    small_thieves,
    wandered,
)
from tests.support.conformance import DATA, reference_rules

PARS = json.loads((DATA / "pars.json").read_text("utf-8"))
AMPLE = 60
POSITIONS = 400
CHECKS = 60


def budget_of(checks):
    """Spent after so many looks at it, however fast the machine."""
    looks = iter(range(checks))
    return Budget(AMPLE, lambda: next(looks, None) is None)


def compare_with_exhaustive_search(make_position, seed, wanted):
    """Until `wanted` positions that need building, or are lost where nothing is built, have agreed."""
    random, telling = Random(str(seed)), 0
    for _ in range(300 * wanted):
        rules, state = make_position(random)
        can_build = getattr(rules, "building", "always") != "never"
        # Most positions are lost or need no build, and the search without pruning is slow.
        par = par_within(rules, state, (), budget_of(CHECKS))
        if not par.proved or (can_build and not par.builds):
            continue
        truth = fewest_builds(rules, state, POSITIONS)
        if truth is None:
            continue
        assert par.builds == (None if truth == inf else truth), (rules, state)
        if truth != inf:
            assert wins(rules, state, par.moves) and count_builds(par.moves) == truth
            if safe := rules.safe_move(state):
                assert find_par(rules, rules.apply(state, safe)[0], AMPLE).builds == truth, (rules, state)
        telling += truth > 0
        if telling == wanted:
            return
    pytest.fail("the sample has too few builds to show anything")


@pytest.mark.parametrize("case", PARS, ids=lambda case: f"{case['game']}-{case['deal']}")
def test_reference_pars(case):
    rules = reference_rules(case["game"])
    start = rules.start(case["deal"])
    legs = trace(rules, start, map(parse_move, case["setup"]))
    state = legs[-1].after if legs else start
    par = find_par(rules, state, AMPLE)
    assert (par.builds, par.proved) == (case["par"], True)
    assert wins(rules, state, par.moves) and count_builds(par.moves) == case["par"]


@pytest.mark.parametrize("variant", LABYRINTH_VARIANTS, ids="-".join)
def test_labyrinth_par_agrees_with_a_search_without_pruning(variant, wanted=4):
    def position(random):
        rules = small_labyrinth(random, *variant)
        return rules, wandered(rules, random)

    compare_with_exhaustive_search(position, variant, wanted)


@pytest.mark.parametrize("build_on", ["foot", "ends"])
@pytest.mark.parametrize("filler", ["any", "top", "middle"])
def test_endgame_par_agrees_with_a_search_without_pruning(filler, build_on, wanted=3):
    compare_with_exhaustive_search(lambda random: small_endgame(random, filler, build_on), filler, wanted)


@pytest.mark.parametrize("variant", THIEVES_VARIANTS, ids=lambda variant: "-".join(map(str, variant)))
def test_two_pack_par_agrees_with_a_search_without_pruning(variant, wanted=4):
    def position(random):
        rules = small_thieves(random, *variant)
        return rules, wandered(rules, random)

    compare_with_exhaustive_search(position, variant, wanted)


def test_a_lost_deal_is_proved_to_have_no_par():
    rules = reference_rules("labyrinth")
    lost = json.loads((DATA / "verdicts.json").read_text("utf-8"))["labyrinth"]["lost"][0]
    assert find_par(rules, rules.start(lost), AMPLE)[:3] == (None, True, ())


def test_a_won_game_has_a_par_of_nothing():
    rules = reference_rules("five-trumps")
    start = rules.start(1)
    won = trace(rules, start, solve(rules, start, AMPLE).moves)[-1].after
    assert find_par(rules, won, AMPLE)[:3] == (0, True, ())


@pytest.mark.parametrize("game_id", ["santali-plus", "open-santali", "napoleons-guards", "triple-line"])
@pytest.mark.parametrize("checks", [0, 3, 40])
def test_a_search_cut_short_is_no_worse_than_the_known_line(game_id, checks):
    rules = reference_rules(game_id)
    start = rules.start(1002)
    known = solve(rules, start, AMPLE).moves
    par = par_within(rules, start, known, budget_of(checks))
    assert wins(rules, start, par.moves) and not par.proved
    assert par.builds == count_builds(par.moves) <= count_builds(known)


def test_a_search_cut_short_before_any_win_claims_nothing():
    rules = reference_rules("quadrangle")
    assert par_within(rules, rules.start(1), (), budget_of(0))[:3] == (None, False, ())


def test_a_known_line_that_does_not_win_is_ignored():
    rules = reference_rules("relaxed-labyrinth")
    start = rules.start(1001)
    assert find_par(rules, start, AMPLE, [DEAL] * 30)[:2] == find_par(rules, start, AMPLE)[:2]


def test_a_card_waits_only_when_going_home_would_change_the_deal():
    rules = LabyrinthRules((4,), 1, 3, "never")
    two, three, four = (Card(0, rank) for rank in (2, 3, 4))
    start = State((((two,),),), ((Card(0, 1),),), (three, four))
    late = trace(rules, start, map(parse_move, ["d", "d", "h1-f", "h1-f", "t1-f"]))
    assert " ".join(str(leg.move) for leg in hasten(rules, start, late)) == "d h1-f d h1-f t1-f"
