import json

import pytest

from game.cli.main import main
from game.library import Catalog, Game, count_builds, parse_move


def printed(capsys, *words):
    assert main(list(words)) == 0
    return capsys.readouterr().out.splitlines()


def test_its_tables_replay_and_a_seed_repeats_them(capsys):
    words = ("compose", "Omiya", "--par", "3", "--cards", "12", "--count", "2", "--json", "--seed")
    lines = printed(capsys, *words, "Owl")
    assert lines == printed(capsys, *words, " owl") and len(set(lines)) == 2
    for table in map(json.loads, lines):
        game, moves = (
            Game(Catalog().level(table["game"]), table["deal"]),
            list(map(parse_move, table["moves"])),
        )
        assert game.rules.replay(game.state, moves).won and count_builds(moves) == table["par"] == 3
        assert len(" ".join(table["position"]["columns"]).split()) == 12
        assert table["setup"] == [] and table["ideas"] and table["rating"] > 0


def test_a_code_works_wherever_a_deal_number_does(capsys):
    about, written = printed(capsys, "compose", "titania", "--par", "3", "--seed", "5")
    code = about.split()[0]
    for deal in (code, code.lower(), written):
        assert printed(capsys, "par", "titania", deal)[0] == "Par 3 (proved)"
        assert json.loads(printed(capsys, "solve", "titania", deal, "--json")[0])["deal"] == code
        assert json.loads(printed(capsys, "replay", "titania", deal, "--json")[0])["status"] == "playing"
    for game, deal, cause in (("oberon", code, "another game"), ("titania", code[:-1], "a mistake")):
        assert main(["replay", game, deal]) == 2 and cause in capsys.readouterr().err


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("labyrinth", "no building"),
        ("omiya --par 2", "looking two ahead"),
        ("omiya --par 40", "from 3 to 12"),
        ("omiya --cards 31", "to 30 cards"),
        ("five-trumps --cards 23", "to 22 cards"),
        ("omiya --par 9 --cards 8", "cards, not 8"),
        ("omiya --count 0", "1 or more"),
    ],
)
def test_what_cannot_be_composed_is_refused_at_once(capsys, words, cause):
    assert main(["compose", *words.split()]) == 2
    assert cause in capsys.readouterr().err
