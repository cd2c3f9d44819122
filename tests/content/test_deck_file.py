import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.content.decks.deck import Rank
from game.content.decks.deck_file import load_deck
from game.content.files.errors import DataError
from game.engine.cards import Card
from tests.content.samples import AWKWARD_VALUES, DECK, SAVED_AS, damaged, edited, write


@pytest.fixture(scope="module")
def load(tmp_path_factory):
    path = tmp_path_factory.mktemp("decks") / "My Garden.toml"
    return lambda content: load_deck(write(path, content))


def test_every_way_of_writing_suits_and_ranks(load):
    deck = load(DECK)
    assert (deck.id, deck.name, deck.history, deck.suit_lengths) == (
        "my-garden",
        "Jardín",
        "Two lines.",
        (5, 4),
    )
    assert (deck.suits[0].name, deck.suits[0].meaning) == ("Rosés", "rose")
    assert deck.suits[0].ranks[::2] == (Rank("Seed", "S"), Rank("3", "3"), Rank("Bloom", "5"))
    assert [deck.card_name(Card(suit, 4)) for suit in (0, 1)] == ["4 of Rosés", "月 Full"]


@pytest.mark.parametrize("way", SAVED_AS)
def test_every_encoding_loads_the_same(load, way):
    assert load(SAVED_AS[way](DECK)) == load(DECK)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('"round"', '" Round "'),
        ("shape", "Shape"),
        ("show_numbers = false", 'show-numbers = "No"'),
        ('"2-4"', '2, " 3 ", "4"'),
        ('"2-4"', '"2 – 4"'),
        ("Seed (S)", "Seed( S ) "),
        ("{suit} {rank}", "{Suit} { rank }"),
    ],
)
def test_other_spellings_load_the_same(load, old, new):
    assert load(edited(DECK, old, new)) == load(DECK)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("shape", "shap", "unknown field 'shap'; did you mean 'shape'?"),
        ('"round"', '"rund"', "shape: unknown value 'rund'; did you mean 'round'?"),
        ("false", '"perhaps"', "show_numbers: should be true or false"),
        ("false", "-1", "show_numbers: should be true or false"),
        ("card_name", "cardname", "suit 2: unknown field 'cardname'; did you mean 'card_name'?"),
        ("{rank}", "{rank.__class__}", "suit 2, card_name: "),
        ('"2-4"', '"3-4"', "ranks: '3-4' is out of order: rank 2 comes next"),
        ('"2-4"', '"2-999999999999"', "ranks: a suit may have at most 99 ranks"),
        ('"1-3", ', "", "suit 2, ranks: a suit needs at least 2 ranks"),
        ("Bloom", "Sprout (S)", "ranks: 'S' appears twice"),
        ("月", "Rosés", "suits: 'Rosés' appears twice"),
        ('"Rosés (rose)",', '"x",' * 26, "suits: has 27 entries; the limit is 26"),
        ("Jardín", "x" * 81, "name: is longer than the limit"),
        ('"Jardín"', "Jardín", "is not valid TOML: Invalid value (at line 1"),
    ],
    ids=lambda text: text[:24],
)
def test_a_mistake_is_named_with_its_file_and_field(load, old, new, message):
    with pytest.raises(DataError, match=f"My Garden.toml: {re.escape(message)}"):
        load(edited(DECK, old, new))


def toml(value):
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key} = {toml(each)}" for key, each in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(toml, value)) + "]"
    return repr(value) if isinstance(value, float) else json.dumps(value, ensure_ascii=False)


@st.composite
def with_an_awkward_value(draw):
    spot = draw(st.sampled_from(list(re.finditer(r'"[^"]*"|false', DECK))))
    return DECK[: spot.start()] + toml(draw(AWKWARD_VALUES)) + DECK[spot.end() :]


@settings(max_examples=300)
@given(content=damaged(DECK.encode()) | with_an_awkward_value())
def test_a_damaged_deck_gives_a_usable_deck_or_a_clear_error(load, content):
    try:
        deck = load(content)
    except DataError as error:
        assert "My Garden.toml: " in str(error) and str(error).isprintable() and len(error.cause) < 500
    else:
        assert deck.name and deck.aspect > 0
        assert all(
            deck.card_name(card) and deck.a_rank(card.rank) and deck.rank_of(card).label
            for card in deck.cards
        )
