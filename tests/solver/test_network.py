from random import Random

import pytest

from game.engine.moves import DEAL
from game.solver.budget import Budget
from game.solver.forty_thieves.board import Board
from game.solver.forty_thieves.features import Features
from game.solver.forty_thieves.guided import GuidedSearch, is_familiar
from game.solver.forty_thieves.network import POINTS, ZERO, badness
from game.solver.plan import trace, wins
from tests.conformance import reference_rules

QUADRANGLE = reference_rules("quadrangle")
AMPLE = 60


def test_badness_adds_up_the_positive_units():
    random = Random(1)
    units = [random.randint(-200, 200) for _ in range(ZERO.bit_count())]
    total = ZERO + sum(value << 16 * index for index, value in enumerate(units))
    assert badness(total) == sum(max(0, value) * (1 if at % 8 >= 4 else -1) for at, value in enumerate(units))


def test_the_network_wins_most_deals_with_little_search():
    won = 0
    for deal in range(2001, 2021):
        board = Board(QUADRANGLE, QUADRANGLE.start(deal))
        if plays := GuidedSearch(board, Budget(AMPLE)).advance(2000):
            assert wins(QUADRANGLE, board.state, board.as_moves(plays))
            won += 1
    assert won > 10


def test_a_move_changes_the_total_to_that_of_the_next_position():
    board = Board(QUADRANGLE, QUADRANGLE.start(1001))
    search, features, node = GuidedSearch(board, Budget(AMPLE)), Features(board), board.root
    for played in GuidedSearch(board, Budget(AMPLE)).advance(20_000):
        for _, _, play, total, _ in search._children(node, features.total(node), board.plays(node)):
            assert total == features.total(board.after(node, play))
        node = board.after(node, played)


def test_a_game_that_is_only_dealt_looks_lost():
    state = QUADRANGLE.start(1001)

    boards = [
        Board(QUADRANGLE, each)
        for each in (state, trace(QUADRANGLE, state, [DEAL] * len(state.stock))[-1].after)
    ]
    fresh, spoilt = (badness(Features(board).total(board.root)) for board in boards)
    assert spoilt > fresh + 3 * POINTS


@pytest.mark.parametrize("changed", [{"redeals": 1}, {"spaces": "any"}, {"packs": 1}, {"base": "ace"}])
def test_other_rules_do_not_use_the_network(changed):
    rules = reference_rules("quadrangle", **changed)
    assert not is_familiar(Board(rules, rules.start(1)))
