import pytest

from game.engine.moves import DEAL
from game.solver.strategy import strategy_for
from tests.support.conformance import reference_rules


@pytest.mark.parametrize("game_id", ["open-labyrinth", "napoleons-forty", "triple-line"])
def test_plain_play_cannot_see_the_stock(game_id):
    rules = reference_rules(game_id)
    state = rules.apply(rules.start(3), DEAL)[0]
    plain_moves = strategy_for(rules).plain_moves
    assert plain_moves(rules, state) == plain_moves(rules, state._replace(stock=state.stock[::-1])) != []
