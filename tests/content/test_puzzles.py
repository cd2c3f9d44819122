"""The puzzle shelf, with whole files and with damaged ones."""

import shutil
from dataclasses import replace

import pytest

from game.content.catalog import Catalog
from game.content.files.errors import DataError
from game.content.puzzles.library import PuzzleShelf, position
from game.content.puzzles.puzzle_file import USUAL_RATINGS, built_in_folder, format_line, parse_line
from game.engine.errors import UserError
from game.engine.moves import parse_move

GAME = "three-trumps"
WHOLE = PuzzleShelf().of_game(GAME)


@pytest.fixture
def file(tmp_path):
    """A copy of one game's file, beside another game's and the teaching puzzles."""
    for name in (GAME, "bamberger", "learn"):
        shutil.copy(built_in_folder() / f"{name}.txt", tmp_path)
    return tmp_path / f"{GAME}.txt"


def spoil(file, line, field, value):
    lines = [row.split(b" | ") for row in file.read_bytes().splitlines()]
    lines[line - 1][field] = value
    file.write_bytes(b"\n".join(b" | ".join(row) for row in lines))


def test_a_line_reads_back_as_it_was_written():
    assert [parse_line(format_line(each), GAME, each.number) for each in WHOLE] == WHOLE


def test_a_line_may_leave_off_its_rating_and_ideas():
    short = parse_line(" | ".join(format_line(WHOLE[0]).split(" | ")[:8]), GAME, 1)
    assert short == replace(WHOLE[0], rating=USUAL_RATINGS[short.difficulty - 1], ideas=(), trick_cards=())


@pytest.mark.parametrize("typed", ["three-trumps-02", " Three-Trumps-02 ", "THREE TRUMPS 2"])
def test_an_id_may_be_typed_loosely(typed):
    assert PuzzleShelf().get(typed) == WHOLE[1]


@pytest.mark.parametrize(
    ("typed", "nearest"),
    [("tree-trumps-02", "three-trumps-02"), ("lern-01", "learn-01"), ("bamberger-902", "bamberger-02")],
)
def test_an_unknown_id_gets_the_nearest(typed, nearest):
    with pytest.raises(UserError, match=f"unknown puzzle '{typed}'; did you mean '{nearest}'"):
        PuzzleShelf().get(typed)


@pytest.mark.parametrize("typed", ["", "-", "../learn-01x", "\0", "x" * 5000])
def test_nonsense_is_an_unknown_id(file, typed):
    with pytest.raises(UserError, match="unknown puzzle"):
        PuzzleShelf(file.parent).get(typed)


def test_a_game_without_a_file_has_no_puzzles_and_no_problem():
    shelf = PuzzleShelf()
    assert shelf.of_game("my-own-game") == shelf.of_game("learn") == shelf.take_problems() == []


def test_a_file_saved_on_windows_reads_the_same(file):
    file.write_bytes(b"\xef\xbb\xbf" + file.read_bytes().upper().replace(b"\n", b" \r\n\r\n"))
    assert PuzzleShelf(file.parent).of_game(GAME) == WHOLE


@pytest.mark.parametrize(
    ("field", "value", "cause"),
    [
        (0, b"\xff\xfe", "its id should look like"),
        (1, b"bamberger", "its game should be"),
        (2, b"endgam", "did you mean 'endgame'"),
        (3, b"6", "difficulty"),
        (4, b"0", "not a deal number"),
        (5, b"99", "its par is '99'"),
        (6, b"d q7", "'q7' is not a move"),
        (7, b"", "no winning line"),
        (7, b"d | d", "should have 11 fields"),
        (4, b"PB2XSZ8J2XE2HA49K11MN9KSF7AVT", "is for another game"),
        (4, b"PB2XSZ8J2XE2HA49K11MN9KSF7AV", "has a mistake in it"),
        (8, b"high", "its rating should be a whole number"),
        (9, b"hed", "did you mean 'head'"),
        (10, b"a2 a3 a4", "the cards that its first idea names"),
    ],
)
def test_a_damaged_line_costs_only_itself(file, field, value, cause):
    spoil(file, 2, field, value)
    shelf = PuzzleShelf(file.parent)
    assert shelf.of_game(GAME) == [WHOLE[0], *WHOLE[2:]]
    (problem,) = shelf.take_problems()
    assert problem.startswith(f"{file}: line 2: ")
    assert cause in problem
    assert shelf.take_problems() == []
    with pytest.raises(DataError) as raised:
        shelf.get(WHOLE[1].id)
    assert str(raised.value) == problem


def test_an_id_given_twice_keeps_its_first_puzzle(file):
    spoil(file, 2, 0, WHOLE[0].id.encode())
    shelf = PuzzleShelf(file.parent)
    assert shelf.get(WHOLE[0].id) == WHOLE[0]
    assert "line 2: three-trumps-01 is given twice" in shelf.take_problems()[0]


@pytest.mark.parametrize("content", [b"", b"\0\x80" * 50, b"x" * 2_000_000], ids=["empty", "binary", "huge"])
def test_a_damaged_file_costs_only_itself(file, content):
    file.write_bytes(content)
    shelf = PuzzleShelf(file.parent)
    assert shelf.of_game(GAME) == []
    assert shelf.of_game("bamberger") == PuzzleShelf().of_game("bamberger") != []
    (problem,) = shelf.take_problems()
    assert problem.startswith(str(file))
    with pytest.raises(DataError, match=file.name):
        shelf.get(WHOLE[0].id)


def test_a_missing_folder_is_reported(tmp_path):
    shelf = PuzzleShelf(tmp_path / "gone")
    assert shelf.of_game(GAME) == shelf.teaching() == []
    assert len(shelf.take_problems()) == 2


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"setup": (parse_move("h1-f"),)}, "its setup is damaged, since h1-f is not legal"),
        ({"moves": (parse_move("w-f"),)}, "its line is damaged, since w-f is not legal"),
        ({"moves": WHOLE[0].moves[:-1]}, "its line is damaged, since it does not win"),
    ],
)
def test_a_puzzle_that_does_not_replay_has_no_position(change, cause):
    with pytest.raises(DataError, match=f"three-trumps.txt: three-trumps-01: {cause}"):
        position(replace(WHOLE[0], **change), Catalog().level(GAME).rules)
