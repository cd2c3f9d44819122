"""Fast forward does what needs no thought, and nothing else."""

import pytest

from game.engine.moves import DEAL, WASTE, is_build
from game.engine.position import read_position
from game.player.play.chores import Stop, chores
from game.player.supply.proved import read_shipped
from game.solver.solve import solve
from tests.support.sample_games import BUILT_IN

LEVELS = [BUILT_IN.level(each) for each in BUILT_IN.level_ids()]
AFTER_TALON = [level.id for level in LEVELS if getattr(level.rules, "building", "") == "after-talon"]


def rules_of(game_id):
    return BUILT_IN.level(game_id).rules


@pytest.mark.parametrize("game_id", AFTER_TALON)
def test_a_medium_deal_reaches_its_endgame_in_one_press_and_can_still_be_won(game_id):
    rules = rules_of(game_id)
    for deal in [each.deal for each in read_shipped(rules).values() if each.difficulty == "medium"][:2]:
        found = chores(rules, rules.start(deal), needs_no_guess=True)
        end = rules.replay(rules.start(deal), found.moves)
        assert (found.stop, end.stock, rules.home_moves(end)) == (Stop.DEALT, (), [])
        assert not any(map(is_build, found.moves))
        assert solve(rules, end, 60).verdict == "winnable"


@pytest.mark.parametrize("game_id", ["relaxed-labyrinth", "five-trumps", "open-labyrinth"])
def test_any_other_deal_falls_as_if_only_dealt(game_id):
    """Five Trumps skips full columns, so there a card that leaves one shifts the talon too."""
    rules, stops = rules_of(game_id), set()
    for deal in range(1, 40):
        state = rules.start(deal)
        found = chores(rules, state, needs_no_guess=False)
        dealt_only = rules.replay(state, [DEAL] * found.moves.count(DEAL))
        end = rules.replay(state, found.moves)
        assert end.stock == dealt_only.stock
        for column, plain in zip(end.columns, dealt_only.columns, strict=True):
            assert set(column) <= set(plain)
        assert found.choice is None or rules.refusal(end, found.choice) is None
        stops.add(found.stop)
    assert Stop.SHIFTS in stops


def test_it_stops_before_a_draw_and_before_the_choice_of_which_card_holds_a_column():
    rules = rules_of("relaxed-labyrinth")
    for text in ("a12 | b13 b12 c13 / talon a13", "a12 c13 | b13 b12 d13 d12 / talon a13"):
        state = read_position(rules, text)
        found = chores(rules, state, needs_no_guess=False)
        assert found.stop is Stop.SHIFTS
        assert rules.replay(state, found.moves).columns[0] == state.columns[0]


def test_an_open_game_stops_where_a_card_can_be_built():
    rules = rules_of("open-labyrinth")
    state = read_position(rules, "a13 | a12 / talon a10 a11")
    assert chores(rules, state, needs_no_guess=True)[:2] == ((), Stop.PLAYS)


@pytest.mark.parametrize("game_id", ["quadrangle", "triple-line", "napoleons-forty"])
def test_two_packs_are_turned_until_the_waste_has_a_use_and_never_turned_over(game_id):
    rules, turns = rules_of(game_id), 0
    for deal in range(1, 9):
        state = rules.replay(rules.start(deal), [DEAL] * deal)
        for move in chores(rules, state, needs_no_guess=False).moves:
            if move == DEAL:
                assert state.stock and not any(each.source == WASTE for each in rules.legal_moves(state))
                turns += 1
            else:
                assert move == rules.safe_move(state)
            state = rules.apply(state, move)[0]
    assert turns
