import os
import subprocess
import sys
from random import Random

import pytest

from game.solver.forty_thieves.par_beam import beam_line
from game.solver.search.budget import PositionBudget
from game.solver.search.fewest import count_builds
from game.solver.search.plan import wins
from game.solver.solve import solve
from tests.solver.exhaustive import THIEVES_VARIANTS, small_thieves, wandered
from tests.support.conformance import reference_rules

AMPLE = 60
POSITIONS = 5000


@pytest.mark.parametrize("game_id", ["napoleons-guards", "napoleons-forty", "triple-line", "quadrangle"])
def test_one_pass_saves_a_third_of_the_first_wins_builds(game_id):
    rules = reference_rules(game_id)
    start = rules.start(2001)
    first = count_builds(solve(rules, start, AMPLE).moves)
    line = beam_line(rules, start, first, 1, PositionBudget(POSITIONS))
    assert wins(rules, start, line) and count_builds(line) < first * 2 / 3


@pytest.mark.parametrize("variant", THIEVES_VARIANTS, ids=lambda variant: "-".join(map(str, variant)))
def test_its_lines_win_within_the_limit_under_any_rules(variant):
    random, won = Random(str(variant)), 0
    for _ in range(30):
        rules = small_thieves(random, *variant)
        state, limit = wandered(rules, random), random.randint(1, 8)
        line = beam_line(rules, state, limit, 1, PositionBudget(POSITIONS))
        if line is not None:
            assert wins(rules, state, line) and count_builds(line) < limit
            won += 1
    assert won


def test_a_search_counted_in_positions_does_not_depend_on_the_order_of_hashes():
    script = """
from game.solver.par import par_within
from game.solver.search.budget import PositionBudget
from tests.support.conformance import reference_rules

for rules in map(reference_rules, ["napoleons-guards", "open-omiya"]):
    print(*par_within(rules, rules.start(2001), (), PositionBudget(6000)).moves)
"""
    first, second = (
        subprocess.check_output(
            [sys.executable, "-c", script], env=os.environ | {"PYTHONHASHSEED": seed}
        ).split()
        for seed in "12"
    )
    assert first == second and len(first) > 200
