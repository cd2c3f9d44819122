import pytest

from game.composer.compose import compose
from game.composer.ideas import TESTS, prove_idea, prove_ideas
from game.composer.promises import blind_rules_at_par, broken_promises
from game.composer.puzzles import as_puzzle, compose_near
from game.composer.recipe import Recipe
from game.composer.study import Study
from game.content.catalog import Catalog
from game.content.puzzles.ideas import IDEAS, trick_words
from game.content.puzzles.puzzle_file import format_line, parse_line
from game.engine.position import read_position, write_position
from game.solver.search.budget import Budget
from game.solver.search.plan import wins
from tests.support.conformance import GAMES, reference_rules

RULES = reference_rules("relaxed-labyrinth")
ONE_A_DECK = {game["deck"]: name for name, game in GAMES.items() if game.get("building") == "after-talon"}


def test_a_seed_gives_the_same_table_everywhere():
    composed = compose(RULES, 1, Recipe(4))
    assert (write_position(composed.table.state), composed.rating) == (
        "b12 c10 b11 a12 | c9 a11 | a9 c11 | a10 a8 b13 | a13 a7 c8 c13 c12",
        1650,
    )


@pytest.mark.parametrize("game", [*ONE_A_DECK.values(), "oberon", "napoleons-forty"])
def test_every_deck_gives_tables_that_keep_the_promises(game):
    rules = reference_rules(game)
    composed = compose(rules, 2, Recipe(3, cards=13))
    state, moves = composed.table
    assert len(state.cards) == 13 and wins(rules, state, moves)
    assert broken_promises(Study(rules, state), state, 3) == []
    puzzle = as_puzzle("any-01", game, rules, composed)
    assert parse_line(format_line(puzzle), "any", 1) == puzzle


def test_a_foresight_table_defeats_every_rule_that_ignores_the_talon():
    rules = reference_rules("the-antiquarians")
    composed = compose(rules, 1, Recipe(2, 8, "hold-back", has_talon=True, sight=1, first_builds=2))
    state = composed.table.state
    assert state.stock and wins(rules, *composed.table)
    assert blind_rules_at_par(Study(rules, state), state) == 0


def test_what_cannot_be_made_ends_in_none():
    assert compose(RULES, 1, Recipe(12, cards=8), effort=5000) is None
    assert compose(RULES, 1, Recipe(4), Budget(0)) is None
    assert compose(reference_rules("labyrinth"), 1, Recipe(3)) is None


@pytest.mark.parametrize(("rating", "idea"), [(600, None), (1000, "bind"), (1400, None)])
def test_a_puzzle_comes_near_a_rating_and_with_the_idea_wanted(rating, idea):
    composed = compose_near(RULES, rating, 1, idea, Budget(60))
    assert abs(composed.rating - rating) <= 200
    assert idea is None or next(iter(composed.ideas)) == idea


def test_an_idea_is_needed_only_if_every_par_line_shows_it():
    either_end, head = (read_position(RULES, text) for text in ("a13 a11 a12 |", "a13 a10 a11 a12 |"))
    assert prove_idea(Study(RULES, either_end), either_end, "head") == ()
    assert list(map(str, prove_idea(Study(RULES, head), head, "head"))) == ["a13"]


def test_the_trick_names_the_cards_that_do_it():
    state = read_position(RULES, "a12 a13 a9 a11 a10 | b10 c13 c10 b9 c9 c12 b13 | b12 | c11 b11")
    ideas = prove_ideas(Study(RULES, state), state)
    assert {"there-and-back", "bind", "twice", "make-room"} <= set(ideas)
    words = trick_words("there-and-back", ideas["there-and-back"], Catalog().level("labyrinth").deck)
    assert words.startswith("The 10 of Clubs stepped aside") and "Jack" in words


def test_every_idea_has_both_a_proof_and_words():
    assert set(TESTS) == set(IDEAS)
