from random import Random

import pytest

from game.engine.forty_thieves import FortyThievesRules
from game.engine.moves import parse_move
from game.solver.search.plan import adapt, shorten, trace, wins
from game.solver.solve import solve
from tests.solver.exhaustive import (
    LABYRINTH_VARIANTS,
    THIEVES_VARIANTS,
    small_labyrinth,
    small_thieves,
    wandered,
)
from tests.support.conformance import reference_rules

FAMILIES = [(small_labyrinth, LABYRINTH_VARIANTS), (small_thieves, THIEVES_VARIANTS)]


@pytest.mark.parametrize(("make_rules", "variants"), FAMILIES)
def test_a_line_survives_any_safe_move(make_rules, variants):
    random, adapted = Random(1), 0
    for variant in variants * 8:
        rules = make_rules(random, *variant)
        state = wandered(rules, random)
        line = solve(rules, state, 60).moves
        while line:
            safe = rules.safe_move(state) if random.random() < 0.7 else None
            after = rules.apply(state, safe or line[0])[0]
            line = adapt(rules, state, line, after) if safe and not after.won else line[1:]
            assert wins(rules, after, line)
            state, adapted = after, adapted + bool(safe)
    assert adapted > 200


def test_a_line_is_not_carried_into_a_lost_position():
    rules = reference_rules("labyrinth")
    start = rules.start(7)
    line = solve(rules, start, 60).moves
    dealt_out = trace(rules, start, [parse_move("d")] * 5)[-1].after
    assert solve(rules, dealt_out, 60).verdict == "lost"
    assert adapt(rules, start, line, dealt_out) is None


def test_shortening_strikes_out_aimless_moves():
    rules = FortyThievesRules((4,), columns=4, depth=1, packs=1)
    start = rules.start(1)
    assert [str(column[0][0]) for column in start.columns] == ["a3", "a1", "a4", "a2"]
    aimless = "t2-t4 t4-t2 t2-t4 t1-t3 t4-t1 t1-f t4-t2 t2-f t3-f t3-f"
    legs = shorten(rules, start, trace(rules, start, map(parse_move, aimless.split())))
    assert [str(leg.move) for leg in legs] == ["t2-f", "t4-f", "t1-f", "t3-f"]


def test_an_illegal_or_unfinished_line_does_not_win():
    rules = reference_rules("five-trumps")
    line = solve(rules, rules.start(1), 60).moves
    assert wins(rules, rules.start(1), line)
    assert not wins(rules, rules.start(1), line[:-1])
    assert not wins(rules, rules.start(1), [parse_move("t9-f"), *line])
