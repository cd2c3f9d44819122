import subprocess
import sys
from itertools import count
from pathlib import Path

import pytest

from game.solver.par import par_within
from game.solver.search import budget
from game.solver.search.budget import Budget, PositionBudget
from tests.support.conformance import reference_rules


def par_by_count(game):
    rules = reference_rules(game)
    return par_within(rules, rules.start(1002), (), Budget(0).in_positions(6000))[:3]


@pytest.mark.parametrize("game", ["open-labyrinth", "napoleons-guards"])
def test_a_budget_in_positions_ignores_the_clock_and_the_order_of_hashes(game, monkeypatch):
    script = f"from tests.solver.test_budget import par_by_count; print(par_by_count('{game}'))"
    elsewhere = subprocess.check_output(
        [sys.executable, "-c", script], cwd=Path(__file__).parents[2], text=True
    )
    monkeypatch.setattr(budget, "process_time", count(0, 1000).__next__)
    found = par_by_count(game)
    assert found[0] is not None and str(found) == elsewhere.strip()


def test_a_share_is_charged_to_the_whole_and_both_can_be_interrupted():
    whole = PositionBudget(100)
    half = whole.share(0.5)
    assert sum(1 for _ in iter(lambda: half.spent, True)) == 50
    assert sum(1 for _ in iter(lambda: whole.spent, True)) < 50
    assert Budget(9, lambda: True).in_positions(100).share(0.5).spent
