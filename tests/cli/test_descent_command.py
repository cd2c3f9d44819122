import json

from game.cli.common import play_moves
from game.cli.main import main
from game.content.catalog import Catalog
from game.descent.seeds import read_seed, seed_code
from game.descent.table.guardians import GUARDIANS


def maze(capsys, *words):
    assert main(["descent", *words, "--json"]) == 0
    return [json.loads(line) for line in capsys.readouterr().out.splitlines()]


def test_the_maze_is_printed_with_lines_that_win_the_plain_games(capsys, home):
    rooms = maze(capsys, "12")
    assert read_seed(seed_code(12).lower()) == read_seed("＃１２") == (12, 0)
    assert {door for room in rooms for door in room["doors"]} == {room["id"] for room in rooms[1:]}
    assert [room["floor"] for room in rooms if room["kind"] == "guardian"] == [1, 2, 3]
    for room in filter(lambda room: "par" in room, rooms):
        game = play_moves(Catalog().level(room["game"]), room["deal"], room["setup"] + room["moves"])
        assert game.state.won and game.builds == room["par"] == len(room["builds"])
        assert room["position"]["columns"] and (room["twist"] in GUARDIANS) == (room["kind"] == "guardian")
    assert not home.exists()


def test_a_bad_seed_is_a_mistake(capsys):
    assert main(["descent", "minotaur"]) == 2
    output = capsys.readouterr()
    assert output.out == "" and "not a Descent seed" in output.err
