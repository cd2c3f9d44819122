import re
from dataclasses import replace

import pytest

from game.content.rulebook import rules_text, summary
from tests.support.sample_games import BUILT_IN


def words(level):
    return " ".join(text for _, text in rules_text(level))


def test_every_game_has_rules_of_its_own_that_name_no_other_game():
    levels = BUILT_IN.levels()
    assert len({words(level) for level in levels}) == len({level.rules for level in levels})
    for level in levels:
        assert not any(other.name in words(level) for other in levels)


@pytest.mark.parametrize(
    ("game_id", "change", "phrase"),
    [
        ("relaxed-labyrinth", {"rows": 9}, "9 dealt cards"),
        ("relaxed-labyrinth", {"empty_rank": 12}, "Only a Queen"),
        ("relaxed-labyrinth", {"refill": "opening"}, "Until your first deal"),
        ("relaxed-labyrinth", {"build_on": "ends"}, "onto a head or a foot"),
        ("triple-line", {"redeals": 3}, "3 times"),
        ("triple-line", {"base": "dealt"}, "a King goes on an Ace"),
    ],
)
def test_the_rules_follow_the_levels_properties(game_id, change, phrase):
    level = BUILT_IN.level(game_id)
    assert phrase not in words(level)
    assert phrase in words(replace(level, rules=replace(level.rules, **change)))


def test_a_summary_is_one_short_sentence_and_the_rules_use_one_word_for_each_thing():
    for level in BUILT_IN.levels():
        assert summary(level).endswith(".") and len(summary(level)) <= 75
        assert not {"stock", "foundation", "foundations"} & set(re.findall(r"\w+", words(level)))
