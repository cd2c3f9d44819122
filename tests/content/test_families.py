import pytest

from game.content.families import FAMILIES, family_of
from game.content.wording import refusal_words
from game.engine.refusals import Reason, Refusal
from game.engine.rules import Rules
from game.solver import strategy
from tests.support.sample_games import BUILT_IN


def test_the_engine_the_content_and_the_solver_know_the_same_families():
    assert set(FAMILIES) == set(strategy._STRATEGIES) == {each.family for each in Rules.__subclasses__()}


def test_a_game_has_a_place_for_the_waste_if_its_family_has_one():
    for level in BUILT_IN.levels():
        assert family_of(level.rules).has_waste == (level.layout.waste is not None)


@pytest.mark.parametrize(
    ("game", "expected"),
    [
        ("labyrinth", ("lock", "No building")),
        ("relaxed-labyrinth", ("lock", "Building unlocks when the talon is empty")),
        ("open-labyrinth", ("open", "Build down in suit")),
        ("triple-line", ("redeal", "Build down in suit · 1 redeal left")),
        ("napoleons-forty", ("open", "Build down in any suit")),
    ],
)
def test_the_rule_in_force_at_the_start(game, expected):
    level = BUILT_IN.level(game)
    assert family_of(level.rules).rule_in_force(level, level.rules.start(1)) == expected


def test_a_refusal_speaks_in_the_decks_own_ranks():
    deck = BUILT_IN.deck("french")
    assert refusal_words(Refusal(Reason.WRONG_RANK, 12, 0), deck) == "Only a Queen goes on that card"
    assert refusal_words(Refusal(Reason.COLUMNS_FULL), deck) == "Every column is full"


def test_the_rule_in_force_names_the_rank_that_fills_an_empty_column():
    level = BUILT_IN.level("kings-down-labyrinth")
    state = level.rules.start(1)._replace(stock=())
    assert family_of(level.rules).rule_in_force(level, state)[1] == "Only a King fills an empty column"
