from random import Random

import pytest

from game.engine.forty_thieves import FortyThievesRules
from game.player.supply.proved import read_shipped
from game.solver.forty_thieves.board import Board
from game.solver.forty_thieves.refutation import Refutation
from game.solver.forty_thieves.relaxed import Assumptions, can_relax
from game.solver.search.budget import Budget
from game.solver.search.plan import trace
from tests.solver.exhaustive import is_winnable, wandered
from tests.support.conformance import reference_rules

AMPLE = 60


def small_position(random, base):
    suits = random.choice([(2, 2, 2), (3, 3, 3), (4, 4), (5, 5), (7,), (9,)])
    rules = FortyThievesRules(suits, random.randint(2, 4), random.randint(1, 2), spaces="waste", base=base)
    return rules, wandered(rules, random)


@pytest.mark.parametrize("base", ["ace", "dealt"])
def test_refutations_agree_with_a_search_without_pruning(base):
    """Each kind of assumption must have had a part in some of the proofs."""
    random, needed = Random(base), dict.fromkeys(Assumptions._fields, 0)
    for _ in range(20_000):
        rules, state = small_position(random, base)
        if not can_relax(board := Board(rules, state)):
            continue
        refutation = Refutation(board, Budget(AMPLE))
        if refutation.advance(5000):
            truth = is_winnable(rules, state, limit=1500)
            assert truth is not True, (rules, state)
            for split in refutation._merit if truth is False else ():
                for added in split:
                    for name, cards in added._asdict().items():
                        needed[name] += bool(cards)
        if min(needed.values()) >= 60:
            return
    pytest.fail("the sample has too few proofs to show anything")


@pytest.mark.parametrize("index", [0, 1, -1])
def test_no_position_on_a_winning_line_is_refuted(index):
    rules = reference_rules("quadrangle")
    proved = list(read_shipped(rules).values())[index].checked(rules)
    legs = trace(rules, rules.start(proved.deal), proved.moves)
    assert legs[-1].after.won
    boards = list(filter(can_relax, (Board(rules, leg.after) for leg in legs[::6])))
    assert boards and not any(Refutation(board, Budget(AMPLE)).advance(2000) for board in boards)


def test_a_proof_goes_on_from_one_short_turn_to_the_next():
    random, resumed = Random(1), 0
    while resumed < 10:
        board = Board(*small_position(random, "dealt"))
        if can_relax(board) and Refutation(board, Budget(AMPLE)).advance(500):
            in_turns = Refutation(board, Budget(AMPLE))
            resumed += not in_turns.advance(40)
            assert any(in_turns.advance(40) for _ in range(500))


@pytest.mark.parametrize("changed", [{"redeals": 1}, {"spaces": "any"}, {"build": "any-suit"}, {"packs": 3}])
def test_other_rules_are_not_relaxed(changed):
    rules = reference_rules("quadrangle", **changed)
    assert not can_relax(Board(rules, rules.start(1)))
