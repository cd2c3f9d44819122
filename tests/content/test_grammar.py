"""Gender and elision, by a catalogue's rules."""

import pytest

from game.content.grammar import NO_RULES, Grammar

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
