import string

import pytest

from game.engine.errors import UserError
from game.engine.shuffle import MAX_DEAL
from game.player.supply.codes import decode, encode, read_deal
from tests.support.conformance import GAMES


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


def test_a_deal_number_as_typed():
    assert read_deal(" 12 ") == 12
    with pytest.raises(UserError, match="'0' is not a deal number: use a whole number from 1 to 4294967295"):
        read_deal("0")
