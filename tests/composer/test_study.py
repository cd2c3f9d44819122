from math import inf
from random import Random

import pytest

from game.composer.dice import Dice
from game.composer.layouts import random_table
from game.composer.players import CERTAIN, chance_of_par, choose_move
from game.composer.promises import broken_promises, count_solutions
from game.composer.rating import ladder_chances, rate
from game.composer.study import Study
from game.engine.moves import parse_move
from game.engine.position import read_position
from game.solver.search.fewest import count_builds
from game.solver.search.plan import wins
from tests.composer.unpruned import Unpruned
from tests.solver.exhaustive import fewest_builds, small_endgame, small_labyrinth, small_thieves, wandered
from tests.support.conformance import reference_rules

RULES = reference_rules("relaxed-labyrinth")
DEEP = read_position(RULES, "a12 a13 a9 a11 a10 | b10 c13 c10 b9 c9 c12 b13 | b12 | c11 b11")


def some_position(random, kind):
    if kind == "endgame":
        return small_endgame(random, random.choice(["any", "top", "middle"]), random.choice(["foot", "ends"]))
    if kind == "talon":
        variant = [random.choice(each) for each in (["after-talon", "always"], ["any", "top"])]
        rules = small_labyrinth(random, *variant, random.choice(["always", "opening"]), "foot")
    else:
        choices = (["any-suit", "same-suit"], ["any", "waste"], [0, 1], ["ace", "dealt"])
        rules = small_thieves(random, *map(random.choice, choices))
    return rules, wandered(rules, random)


@pytest.mark.parametrize("kind", ["endgame", "talon", "two packs"])
def test_par_agrees_with_a_search_without_pruning(kind):
    random, compared = Random(kind), 0
    while compared < 25:
        rules, state = some_position(random, kind)
        truth = fewest_builds(rules, state, limit=400)
        if truth is not None:
            study = Study(rules, state)
            assert study.par(state) == (None if truth == inf else truth), (rules, state)
            assert truth == inf or (
                wins(rules, state, study.line(state)) and count_builds(study.line(state)) == truth
            )
            compared += truth > 0


@pytest.mark.parametrize(
    "game", ["relaxed-labyrinth", "kings-down-labyrinth", "napoleons-forty", "quadrangle"]
)
def test_solutions_are_counted_as_a_search_without_pruning_counts_them(game):
    rules, dice, counts = reference_rules(game), Dice(1), []
    while len(counts) < 12 or len(set(counts)) < 2:
        state = random_table(rules, dice, 9)
        study = Study(rules, state)
        state = study.settle(state)[0]
        if (par := study.par(state)) in (2, 3):
            counts.append(count_solutions(study.graph, study.graph.spot_of(state), par, enough=99))
            assert counts[-1] == len(Unpruned(rules).solutions(state, par)), state


def test_each_build_is_judged():
    study = Study(RULES, DEEP)
    assert study.keeps_par(DEEP, parse_move("t3-t2"))
    judged = [(study.keeps_par(DEEP, each.move), each.keeps_par) for each in study.options(DEEP)]
    assert set(judged) == {(True, True), (False, False)}


def test_a_players_exact_chance_is_what_its_tries_show():
    state = read_position(RULES, "a13 a10 b13 | b12 b10 a12 a11 b11 |")
    study, dice, made = Study(RULES, state), Dice(3), 0
    par = study.par(state)
    for _ in range(1000):
        now = state
        for left in range(par, 0, -1):
            move = choose_move(study, now, 0, left, dice)
            now = study.after(now, move) if move else now
        made += now.won
    assert made and made / 1000 == pytest.approx(chance_of_par(study, state, 0) / CERTAIN, abs=0.04)
    assert chance_of_par(study, state, par) == CERTAIN


def test_a_deep_table_is_rated_above_a_shallow_one_and_stronger_players_do_better():
    shallow = read_position(RULES, "a13 a11 a12 |")
    assert rate(Study(RULES, shallow), shallow) < 600 < 1400 < rate(Study(RULES, DEEP), DEEP)
    chances = ladder_chances(Study(RULES, DEEP), DEEP)
    assert chances[0] < CERTAIN // 10 and chances[-1] > CERTAIN * 9 // 10


def test_each_broken_promise_is_named():
    state = read_position(RULES, "a13 a11 a12 |")
    assert broken_promises(Study(RULES, state), state, 2) == ["its par is 1, not 2"]
    assert len(broken_promises(Study(RULES, state), state, 1)) == 4
    talon = read_position(RULES, "a12 | a13 / talon b13 b12")
    assert "a rule that ignores the talon keeps par" in broken_promises(Study(RULES, talon), talon, 0)
