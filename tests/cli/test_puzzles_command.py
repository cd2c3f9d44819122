import json
import shutil

from game.cli.common import play_moves
from game.cli.main import main
from game.content.catalog import Catalog
from game.content.puzzles.library import PuzzleShelf
from game.content.puzzles.puzzle_file import built_in_folder


def test_a_games_puzzles_as_json(capsys):
    assert main(["puzzles", "Five Trumps", "--json"]) == 0
    rows = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert [row["id"] for row in rows] == [each.id for each in PuzzleShelf().with_teaching("five-trumps")]
    assert rows[0]["teaching"] is True and rows[-1]["teaching"] is False
    for row in rows:
        assert play_moves(Catalog().level(row["game"]), row["deal"], row["setup"] + row["moves"]).state.won
        cards = " ".join([*row["position"]["columns"], row["position"]["talon"]]).replace("+", " ").split()
        start = play_moves(Catalog().level(row["game"]), row["deal"], row["setup"]).state
        assert cards == list(map(str, start.cards)) and row["rating"] >= 400
        assert not row["id"].startswith("road") or (row["chapter"], row["ideas"][0]) == (4, "own-foot")
        assert row["par"] == sum(move != "d" and not move.endswith("-f") for move in row["moves"])


def test_an_unknown_game_is_a_mistake(capsys):
    assert main(["puzzles", "five-trump"]) == 2
    output = capsys.readouterr()
    assert output.out == "" and "did you mean" in output.err


def test_damage_is_reported_after_the_whole_puzzles(capsys, tmp_path, monkeypatch):
    folder = tmp_path / "puzzles"
    folder.mkdir()
    shutil.copy(built_in_folder() / "learn.txt", folder)
    first, second, *rest = (built_in_folder() / "omiya.txt").read_text("utf-8").splitlines()
    (folder / "omiya.txt").write_text("\n".join([first[:20], second.rpartition(" ")[0], *rest]), "utf-8")
    monkeypatch.setattr("game.content.puzzles.library.built_in_folder", lambda: folder)
    assert main(["puzzles"]) == 2
    output = capsys.readouterr()
    listed = [line.split()[0] for line in output.out.splitlines()]
    assert listed[0] == "learn-01" and listed[-len(rest) :] == [line.split()[0] for line in rest]
    assert not {"omiya-01", "omiya-02"} & set(listed)
    (message,) = output.err.splitlines()
    assert "omiya.txt: line 1: should have 8 fields" in message and message.endswith("(and 1 more)")
