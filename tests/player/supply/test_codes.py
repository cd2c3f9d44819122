import string

import pytest

from game.engine.errors import UserError
from game.engine.shuffle import MAX_DEAL
from game.player.supply.codes import DealCode, SeedCode, decode, encode, read_code
from tests.player.tables import SHELF
from tests.support.conformance import GAMES
from tests.support.sample_games import BUILT_IN


@pytest.mark.parametrize("deal", [1, 1234, MAX_DEAL])
def test_every_game_comes_back_however_its_code_is_pasted(deal):
    for game_id in GAMES:
        code = encode(game_id, deal)
        sloppy = code.lower().replace("-", " – ").replace("0", "o").replace("1", "l")
        assert decode(code, GAMES) == decode(f' "{sloppy}"\r\n', GAMES) == (game_id, deal)


def test_one_wrong_character_never_gives_another_deal():
    code = encode("oberon", 77).replace("-", "")
    for place in range(len(code)):
        for wrong in set(string.digits + string.ascii_uppercase) - set("OIL") - {code[place]}:
            with pytest.raises(UserError, match=r"has a mistake|is not a deal code"):
                decode(code[:place] + wrong + code[place + 1 :], GAMES)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "not a deal code"),
        ("迷" * 12, "not a deal code"),
        ("0" * 12, "mistake"),
        (encode("own", 5), "do not have"),
    ],
)
def test_refusals(text, message):
    with pytest.raises(UserError, match=message):
        decode(text, GAMES)


def wide(text):
    return "".join(chr(ord(each) + 0xFEE0) for each in text)


def read(text):
    return read_code(text, BUILT_IN.level_ids(), SHELF, ["sprint", "descent/2"])


@pytest.mark.parametrize("text", ["1001", "１００１", "१००१", "1,001", " #1001\n"])
def test_a_number_is_read_as_people_type_it(text):
    assert read(text) == DealCode(None, 1001)


@pytest.mark.parametrize("typed", [str, str.lower, wide, lambda code: f" {code.replace('-', ' ')}\r\n"])
def test_one_field_takes_every_kind_of_code(typed):
    position = "PB2XSZ8J2XE2HA49K11MN9KSF7AVT"
    assert read(typed(encode("oberon", 7))) == DealCode("oberon", 7)
    assert read(typed(encode("descent/2", 7))) == SeedCode("descent/2", 7)
    assert read(typed(position)) == DealCode("relaxed-labyrinth", position)
    for puzzle in ("oberon-03", "punjabi-11", "learn-01"):
        assert read(typed(puzzle)).id == puzzle


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("0", "not a deal number"),
        ("99999999999", "not a deal number"),
        ("oberon-999", "puzzle"),
        ("PB2XSZ8J2XE2HA49K11MN9KSF7AVV", "mistake"),
        ("hello", "not a deal code"),
        ("", "not a deal code"),
    ],
)
def test_what_is_no_code_gets_its_cause(text, cause):
    with pytest.raises(UserError, match=cause):
        read(text)
