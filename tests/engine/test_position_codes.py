from random import Random

import pytest

from game.engine.cards import Card
from game.engine.deal import check_game, parse_deal
from game.engine.errors import UserError
from game.engine.flaws import Flaw, PositionError
from game.engine.position import describe, read_position, write_position
from game.engine.position_code import DIGITS, game_of_code, position_code
from game.engine.state import State
from game.library import Catalog, find_par
from tests.support.conformance import reference_rules

GAME = "relaxed-labyrinth"
EXAMPLE = "a12 a13 a9 a11 a10 | b10 c13 c10 b9 c9 c12 b13 | b12 | c11 b11"
CODE = "PB2XSZ8J2XE2HA49K11MN9KSF7AVT"


def test_a_code_never_changes_and_the_solver_takes_its_four_columns():
    rules = reference_rules(GAME)
    assert position_code(GAME, read_position(rules, EXAMPLE)) == CODE
    assert write_position(rules.start(CODE)) == EXAMPLE
    assert find_par(rules, rules.start(CODE), 30)[:2] == (6, True)


@pytest.mark.parametrize("game", ["open-santali", "three-trumps-ii", "triple-line", "quadrangle"])
def test_every_position_of_a_game_comes_back_from_its_code(game):
    rules, random = reference_rules(game), Random(game)
    state = rules.start(5)
    for _ in range(90):
        again = rules.start(position_code(game, state))
        assert describe(rules, again) == describe(rules, state)
        assert (
            write_position(again)
            == write_position(state)
            == write_position(read_position(rules, write_position(state)))
        )
        assert len({*again.cards, *sum(again.foundations, ())}) == rules.card_count
        if moves := rules.legal_moves(state):
            state = rules.apply(state, random.choice(moves))[0]


def test_a_code_may_be_typed_carelessly():
    wide = "".join(chr(ord(each) + 0xFEE0) for each in CODE)
    for typed in (
        CODE.lower(),
        f" {CODE[:9]}-\r\n{CODE[9:]}.",
        CODE.replace("0", "o").replace("1", "l"),
        wide,
    ):
        assert parse_deal(typed) == CODE


def test_every_small_slip_is_noticed():
    slips = set()
    for at in range(len(CODE)):
        before, after = CODE[:at], CODE[at + 1 :]
        slips |= {before, before + after, before + after[:1] + CODE[at] + after[1:]}
        slips |= {text for digit in DIGITS for text in (before + digit + after, CODE + digit)}
    for slip in slips - {CODE}:
        with pytest.raises(UserError, match="position code"):
            parse_deal(slip)


def test_a_code_finds_its_game_and_no_other():
    games = [level.id for level in Catalog().levels()]
    state = reference_rules(GAME).start(CODE)
    assert [game_of_code(position_code(game, state), games) for game in games] == games
    with pytest.raises(PositionError, match="another game"):
        check_game(CODE, "labyrinth")
    with pytest.raises(PositionError, match="do not have"):
        game_of_code(CODE, ["labyrinth"])


@pytest.mark.parametrize(
    ("game", "text", "flaw"),
    [
        (GAME, "a13 a12 | a13", Flaw.REPEATED),
        (GAME, "a13 | a11", Flaw.GAP),
        (GAME, "a13" + " |" * 12, Flaw.COLUMNS),
        (GAME, "e13 |", Flaw.NOT_IN_DECK),
        (GAME, "a14 |", Flaw.NOT_IN_DECK),
        (GAME, "a12+a13 |", Flaw.NOT_A_STACK),
        (GAME, "a13 | / talon a12", Flaw.UNFILLED),
        (GAME, "a13 / waste a12", Flaw.OTHER_RULES),
        (GAME, "|", Flaw.NO_CARDS),
        ("three-trumps", "d1 d2 d3 |", Flaw.ALWAYS_HOME),
        ("triple-line", "a13 a13 a13 |", Flaw.REPEATED),
        ("triple-line", "a13 a12 | a12", Flaw.GAP),
        ("triple-line", "a13+a12 |", Flaw.NOT_A_STACK),
        ("triple-line", "a13 / base 4", Flaw.OTHER_RULES),
        ("quadrangle", "a13 / base 4", Flaw.GAP),
    ],
)
def test_an_impossible_position_is_refused_with_its_cause(game, text, flaw):
    with pytest.raises(PositionError) as caught:
        read_position(reference_rules(game), text)
    assert caught.value.flaw is flaw


def test_a_sound_code_of_an_impossible_position_is_refused():
    king = ((Card(0, 13),),)
    with pytest.raises(PositionError, match="a13 more often"):
        reference_rules(GAME).start(position_code(GAME, State((king, king), (), ())))


@pytest.mark.parametrize(
    "text", ["１００１", "१००१", "1,001", "#1001", " # 1.001 ", "1 001", "1'001", "01001"]
)
def test_numbers_are_read_as_people_type_them(text):
    assert parse_deal(text) == 1001


@pytest.mark.parametrize("text", ["", "0", "1.5", "1,00", "10²", "-4", "1,000.000", "4294967296", "9" * 5000])
def test_what_is_no_deal_number_is_refused(text):
    with pytest.raises(UserError, match="not a deal number"):
        parse_deal(text)
