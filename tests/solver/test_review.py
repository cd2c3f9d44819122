from math import inf
from random import Random

import pytest

from game.engine.cards import Card
from game.engine.labyrinth import LabyrinthRules
from game.engine.moves import is_build, parse_move
from game.engine.state import State
from game.solver.labyrinth.knots import Trap, knots
from game.solver.mistakes.cause import Why
from game.solver.par import find_par
from game.solver.review.review import review_game
from game.solver.search.budget import Budget
from game.solver.search.fewest import count_builds
from game.solver.search.plan import wins
from game.solver.solve import solve
from tests.solver.exhaustive import small_thieves
from tests.support.conformance import reference_rules

AMPLE = 600


def careless_game(rules, start, random, length=60):
    states, moves = [start], []
    while len(moves) < length and (legal := rules.legal_moves(states[-1])):
        homes = rules.home_moves(states[-1])
        moves.append(random.choice(homes if homes and random.random() < 0.8 else legal))
        states.append(rules.apply(states[-1], moves[-1])[0])
    return states, moves


def mistakes(rules, states, moves, counts_from):
    """From a par for every single position."""
    pars = [find_par(rules, state, AMPLE).builds for state in states]
    pars = [inf if par is None else par for par in pars]
    found = []
    for index, move in enumerate(moves):
        if pars[index] < pars[index + 1] == inf:
            found.append(("lost", index, 0))
        elif index >= counts_from and (wasted := is_build(move) + pars[index + 1] - pars[index]) > 0:
            found.append(("wasted", index, wasted))
    return found


@pytest.mark.parametrize("game_id", ["labyrinth", "the-generals", "festivities-i", "five-trumps-ii", None])
def test_findings_are_those_of_a_par_for_every_position(game_id):
    random, seen = Random(str(game_id)), 0
    for deal in range(1, 15):
        rules = reference_rules(game_id) if game_id else small_thieves(random, "same-suit", "waste", 0, "ace")
        states, moves = careless_game(rules, rules.start(deal), random, 30)
        counts_from = random.choice([0, len(moves) // 2])
        review = review_game(rules, states[0], moves, counts_from, Budget(AMPLE))
        assert [(each.kind, each.position, each.wasted) for each in review.findings] == mistakes(
            rules, states, moves, counts_from
        )
        assert not review.unplaced
        for finding in review.findings:
            assert finding.proved and finding.better != finding.move == moves[finding.position]
            assert wins(rules, states[finding.position], finding.line)
            assert count_builds(finding.line) == find_par(rules, states[finding.position], AMPLE).builds
            seen += 1
    assert seen


def test_a_game_at_par_has_no_findings_and_one_left_early_can_still_be_won():
    rules = reference_rules("relaxed-labyrinth")
    start = rules.start(1)
    par = find_par(rules, start, AMPLE)
    assert review_game(rules, start, par.moves, 0, Budget(AMPLE)) == ("won", (), 3, 3, True, 0)
    assert review_game(rules, start, (), 0, Budget(AMPLE)) == ("winnable", (), 0, 3, True, 0)


def test_no_move_is_blamed_in_a_deal_that_was_lost_from_the_start():
    rules = reference_rules("labyrinth")
    start = next(s for s in map(rules.start, range(1, 9)) if solve(rules, s, AMPLE).verdict == "lost")
    moves = careless_game(rules, start, Random(1))[1]
    review = review_game(rules, start, moves, 0, Budget(AMPLE))
    assert (review.outcome, review.findings, review.par) == ("lost-from-start", (), None)


def test_a_search_with_no_time_claims_nothing():
    rules = reference_rules("quadrangle")
    review = review_game(rules, rules.start(1), [parse_move("d")] * 3, 0, Budget(0))
    assert (review.outcome, review.findings, review.par) == ("undecided", (), None)


def one_suit(*columns):
    table = tuple(tuple((Card(0, rank),) for rank in column) for column in columns)
    return State(table, ((Card(0, 1),),), ())


def test_the_parking_that_spent_the_column_is_blamed_with_the_knot_that_it_left():
    rules = LabyrinthRules((9,), 3, 9)
    start = one_suit([5, 2, 7], [9, 4, 6, 8, 3], [])
    (finding,) = review_game(rules, start, [parse_move("h2-t3")], 0, Budget(AMPLE)).findings
    assert (finding.kind, finding.cause.why, finding.cause.column) == ("lost", Why.TOOK_SPACE, 2)
    assert {card.rank for card in finding.blocked} == {9, 5, 2, 7}


def test_a_knot_of_two_suits():
    a2, a3, a4, b2, b3, b4 = (Card(suit, rank) for suit in (0, 1) for rank in (2, 3, 4))
    columns = tuple(tuple((card,) for card in column) for column in ([b3, a2, b4], [a3, b2, a4]))
    state = State(columns, ((Card(0, 1),), (Card(1, 1),)), ())
    assert knots(state) == [(Trap(a2, b3, b4), Trap(b2, a3, a4))]
