import json

import pytest

from game.cli.common import play_moves
from game.cli.main import main
from game.content.catalog import Catalog
from game.player.supply.proved import read_shipped


def rows(capsys, *words):
    assert main([*words, "--json"]) == 0
    output = capsys.readouterr()
    assert output.err == ""
    return [json.loads(line) for line in output.out.splitlines()]


def is_won(game_id, deal, moves):
    return play_moves(Catalog().level(game_id), deal, moves).state.won


def test_solve_a_range(capsys):
    lost, won = rows(capsys, "solve", "Labyrinth", "6-7")
    assert lost.keys() == won.keys() == {"deal", "verdict", "moves", "seconds"}
    assert (lost["deal"], lost["verdict"], lost["moves"]) == (6, "lost", [])
    assert won["verdict"] == "winnable" and is_won("labyrinth", 7, won["moves"])


def test_solve_after_moves(capsys):
    (row,) = rows(capsys, "solve", "triple-line", "1", "d", "d")
    assert is_won("triple-line", 1, ["d", "d", *row["moves"]])


def test_solve_out_of_time(capsys):
    assert rows(capsys, "solve", "quadrangle", "1", "--seconds", "1e-9")[0]["verdict"] == "unknown"


def test_deals_go_on_past_the_shipped_ones(capsys):
    shipped = len(read_shipped(Catalog().level("five-trumps").rules))
    assert len(rows(capsys, "deals", "five-trumps")) == shipped
    listed = rows(capsys, "deals", "five-trumps", "--count", str(shipped + 3))
    assert len({row["deal"] for row in listed}) == shipped + 3
    assert {row["difficulty"] for row in listed[:3]} == {"easy", "medium", "hard"}
    assert all(is_won("five-trumps", row["deal"], row["moves"]) for row in listed[-6:])


def test_a_face_up_deal_comes_with_the_par_that_its_line_makes(capsys):
    easy, medium, hard = rows(capsys, "deals", "relaxed-labyrinth", "--count", "3")
    assert easy.keys() == medium.keys() == {"deal", "difficulty", "moves", "face_up"}
    assert (easy["face_up"], medium["face_up"], hard["face_up"]) == (False, False, True)
    assert hard["par"] == sum(move != "d" and not move.endswith("f") for move in hard["moves"])
    assert main(["deals", "relaxed-labyrinth", "--count", "3"]) == 0
    assert capsys.readouterr().out.endswith(f"face up, par {hard['par']} (proved)\n")


def test_plain_text(capsys):
    assert main(["solve", "labyrinth", "6-7"]) == main(["deals", "labyrinth", "--count", "1"]) == 0
    lost, won, listed = capsys.readouterr().out.splitlines()
    assert lost.endswith("lost") and "winnable in" in won and "easy" in listed


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("solve labyrinth 9-3", "did you mean 3-9"),
        ("solve labyrinth 0", "not a deal number"),
        ("solve labyrinth 1-", "'1-' is not a deal number"),
        ("solve labyrinth 1-2-3", "not a deal number"),
        ("solve labyrinth 1 t9-f", "illegal"),
        ("solve labyrinth 1 --seconds 0", "above 0"),
        ("solve labyrinth 1 --seconds nan", "above 0"),
        ("deals labyrinth --count 0", "1 or more"),
    ],
)
def test_mistakes(words, message, capsys):
    assert main(words.split()) == 2
    output = capsys.readouterr()
    assert output.out == "" and message in output.err
