import gc
import json
from random import Random

import pytest

from game.engine.cards import Card
from game.engine.forty_thieves import FortyThievesRules
from game.engine.labyrinth import LabyrinthRules
from game.engine.moves import parse_move
from game.engine.state import State
from game.solver.search import budget
from game.solver.search.budget import Budget, PositionBudget
from game.solver.search.plan import trace, wins
from game.solver.solve import solve, solve_within
from tests.solver.exhaustive import (
    LABYRINTH_VARIANTS,
    THIEVES_VARIANTS,
    is_winnable,
    small_endgame,
    small_labyrinth,
    small_thieves,
    wandered,
)
from tests.support.conformance import DATA, GAMES, reference_rules
from tests.support.sample_games import traces

VERDICTS = json.loads((DATA / "verdicts.json").read_text("utf-8"))
AMPLE = 60


def compare_with_exhaustive_search(make_position, seed, losses):
    """A win proves itself, so the work goes into positions that the solver calls lost."""
    random, confirmed, won = Random(str(seed)), 0, 0
    for _ in range(5000):
        rules, state = make_position(random)
        result = solve(rules, state, AMPLE)
        if result.verdict == "winnable":
            assert wins(rules, state, result.moves)
            won += 1
        else:
            truth = is_winnable(rules, state, limit=1500)
            assert result.verdict == "lost" and truth is not True, (rules, state)
            confirmed += truth is False
        if confirmed >= losses and won:
            return
    pytest.fail("the sample has too few wins or losses to show anything")


@pytest.mark.parametrize("game_id", VERDICTS)
def test_reference_verdicts(game_id):
    rules = reference_rules(game_id)
    for verdict, deals in VERDICTS[game_id].items():
        assert [deal for deal in deals if solve(rules, rules.start(deal), AMPLE).verdict != verdict] == []


@pytest.mark.parametrize("variant", LABYRINTH_VARIANTS, ids="-".join)
def test_labyrinth_agrees_with_a_search_without_pruning(variant):
    def position(random):
        rules = small_labyrinth(random, *variant)
        return rules, wandered(rules, random)

    compare_with_exhaustive_search(position, variant, losses=40)


@pytest.mark.parametrize("build_on", ["foot", "ends"])
@pytest.mark.parametrize("filler", ["any", "top", "middle"])
def test_endgames_with_empty_columns_agree_with_a_search_without_pruning(filler, build_on):
    compare_with_exhaustive_search(lambda random: small_endgame(random, filler, build_on), filler, losses=40)


@pytest.mark.parametrize("variant", THIEVES_VARIANTS, ids=str)
def test_forty_thieves_agrees_with_a_search_without_pruning(variant):
    def position(random):
        rules = small_thieves(random, *variant)
        return rules, wandered(rules, random)

    compare_with_exhaustive_search(position, variant, losses=25)


def test_a_head_is_split_when_only_its_lower_part_may_fill_a_column():
    """Parking a6 makes a foot for a5, which frees a2."""
    rules = LabyrinthRules((10,), columns=3, rows=9, empty_rank=6)
    columns = [[[7, 6], [3], [9], [10]], [[5], [2], [8], [4]], []]
    stacks = tuple(tuple(tuple(Card(0, rank) for rank in stack) for stack in column) for column in columns)
    result = solve(rules, State(stacks, ((Card(0, 1),),), ()), AMPLE)
    assert str(result.moves[0]) == "h1-t3"


def test_no_position_of_a_won_reference_game_is_called_lost():
    won = [each for each in traces() if each["end"]["status"] == "won"]
    assert won
    for each in won:
        rules = reference_rules(each["game"], **each.get("changed", {}))
        legs = trace(rules, rules.start(each["deal"]), map(parse_move, each["moves"].split()))
        verdicts = [solve_within(rules, leg.after, PositionBudget(5000)).verdict for leg in legs[::20]]
        assert "lost" not in verdicts and verdicts[-1] == "winnable"


@pytest.mark.parametrize("game_id", GAMES)
def test_a_line_wins_and_repeats_no_position(game_id):
    rules = reference_rules(game_id)
    results = ((deal, solve(rules, rules.start(deal), 0.5)) for deal in range(1, 2000))
    deal, result = next(each for each in results if each[1].verdict == "winnable")
    states = [rules.start(deal), *(leg.after for leg in trace(rules, rules.start(deal), result.moves))]
    assert states[-1].won and len(set(states)) == len(states)
    assert solve(rules, states[-1], 1)[:2] == ("winnable", ())


@pytest.mark.parametrize(
    ("rules", "verdict"),
    [
        (LabyrinthRules((1,), 1, 1), "winnable"),
        (LabyrinthRules((2, 1, 3), 64, 1, "always"), "winnable"),
        (LabyrinthRules((99,) * 10, 64, 99, "always", 50, "opening", "ends"), "unknown"),
        (LabyrinthRules((38,) * 26, 1, 99), "lost"),
        (LabyrinthRules((38,) * 26, 64, 99), "lost"),
        (FortyThievesRules((1,), 1, 1, packs=8, base="dealt"), "winnable"),
        (FortyThievesRules((2,), 2, 1, packs=8, base="dealt", spaces="waste", redeals=99), "winnable"),
        (FortyThievesRules((99,) * 5, 64, 7, build="any-suit", redeals=99), "unknown"),
        (FortyThievesRules((13,) * 4, 13, 4, packs=1), "winnable"),
    ],
)
def test_rules_at_the_limits_of_a_level(rules, verdict):
    """The two largest are beyond this budget, and must say so instead of guessing or breaking."""
    result = solve_within(rules, rules.start(1), PositionBudget(6000))
    assert result.verdict == verdict
    assert wins(rules, rules.start(1), result.moves) == (result.verdict == "winnable")
    assert result.verdict != "lost" or not is_winnable(rules, rules.start(1), 200)


@pytest.mark.parametrize("limit", ["time", "interruption", "memory"])
def test_a_search_cut_short_is_unknown_not_lost(limit, monkeypatch):
    if limit == "memory":
        monkeypatch.setattr(budget, "MAX_POSITIONS", 10)
    for rules in (reference_rules("quadrangle"), reference_rules("open-santali")):
        cut_short = Budget(0 if limit == "time" else AMPLE, lambda: limit == "interruption")
        assert solve_within(rules, rules.start(1), cut_short)[:2] == ("unknown", ())
    assert gc.isenabled()
