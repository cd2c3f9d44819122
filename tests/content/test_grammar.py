"""Gender and elision, by a catalogue's rules."""

import pytest

from game.content.decks.deck import Deck, Rank, Suit
from game.content.grammar import NO_RULES, Grammar
from game.content.languages import use_language
from game.content.puzzles.ideas import trick_words
from game.content.wording import printed_name
from game.engine.cards import Card
from tests.support.sample_games import BUILT_IN

FRENCH = "le > la, du > de la: Dame, Première classe; le > l’, du > de l’, de > d’: [aeiouéō]*"


@pytest.mark.parametrize(
    ("rules", "template", "value", "text"),
    [
        (FRENCH, "sur le {x}", "Roi de cœur", "sur le Roi de cœur"),
        (FRENCH, "Le {x}, près du {x}", "Dame", "La Dame, près de la Dame"),
        (FRENCH, "(le {x})", "Première classe (3)", "(la Première classe (3))"),
        (FRENCH, "Le {x}", "As de pique", "L’As de pique"),
        (FRENCH, "Roi de {x}", "Épées", "Roi d’Épées"),
        (FRENCH, "Roi de {x}", "Dame", "Roi de Dame"),
        (FRENCH, "le {x}", "Dameret", "le Dameret"),
        (FRENCH, "le {x}", "Roi de Dame", "le Roi de Dame"),
        (FRENCH, "garde {x}", "As", "garde As"),
        (FRENCH, "Joue-le {x}", "ici", "Joue-le ici"),
        (FRENCH, "{x}", "de Isu, le {x}", "de Isu, le {x}"),
        ("का > की: बेगम", "पान का {x}", "बेगम", "पान की बेगम"),
        ("का > की: बेगम", "पान का {x}", "बादशाह", "पान का बादशाह"),
        ("den > die: *-Dame; den > das: *-Ass", "auf den {x}", "Pik-Ass", "auf das Pik-Ass"),
        ("el > la, el otro > la otra: Reina", "¿El otro {x}?", "Reina de Picas", "¿La otra Reina de Picas?"),
        (NO_RULES, "le {x}", "As", "le As"),
    ],
)
def test_the_words_before_a_field_fit_its_value(rules, template, value, text):
    assert Grammar(rules).fitted(template, {"x": value}).format(x=value) == text


@pytest.mark.parametrize("rules", ["aucune", "le > la", "le: Dame", "le > : Dame", "le > la: Dame,, Lune"])
def test_a_rule_that_cannot_be_read_is_refused(rules):
    with pytest.raises(ValueError):
        Grammar(rules)


@pytest.mark.parametrize(
    ("code", "deck", "card", "name"),
    [
        ("en", "french", Card(2, 12), "Queen of Hearts"),
        ("fr", "french", Card(2, 12), "Dame (Q) de Cœur"),
        ("fr", "french", Card(2, 1), "As de Cœur"),
        ("fr", "unsun", Card(1, 3), "3 d’Isu"),
        ("ja", "french", Card(2, 12), "ハートのクイーン"),
    ],
)
def test_a_cards_name_elides_and_gives_an_index_that_its_initial_belies(code, deck, card, name):
    use_language(code)
    assert BUILT_IN.deck(deck).card_name(card) == name


def test_a_players_own_deck_and_a_printed_name_elide_too():
    use_language("fr")
    own = Deck("own", "Own", "poker", (Suit("Épées", (Rank("Roi", "R"),)),), show_numbers=False)
    assert own.card_name(Card(0, 1)) == "Roi d’Épées"
    assert printed_name(BUILT_IN.deck("unsun"), Card(1, 3)) == "3 d’Épées"


def test_a_sentence_agrees_with_the_cards_that_it_names():
    use_language("fr")
    words = trick_words("spare-join", [Card(2, 1), Card(2, 12)], BUILT_IN.deck("french"))
    assert words.startswith("Lier l’As de Cœur à la Dame (Q) de Cœur ")
