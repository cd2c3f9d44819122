import json
import os
import subprocess
import sys
from pathlib import Path

import pygame
import pytest

from game.cli.main import main
from tests.support.conformance import DATA, GAMES

ROOT = Path(__file__).parents[2]


def test_list_gives_every_game(capsys):
    assert main(["list", "--json"]) == 0
    keys = ("id", "name", "family", "deck", "columns")
    expected = [{key: game[key] for key in keys} for game in GAMES.values()]
    assert sorted(json.loads(capsys.readouterr().out), key=str) == sorted(expected, key=str)


def test_replay_prints_a_position_for_each_move(capsys):
    trace = json.loads((DATA / "traces.jsonl").read_text("utf-8").partition("\n")[0])
    name = GAMES[trace["game"]]["name"].upper()
    assert main(["replay", name, str(trace["deal"]), "--json", *trace["moves"].split()]) == 0
    positions = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert [" ".join(position.pop("legal")) for position in positions] == trace["legal"]
    assert positions[-1] == trace["end"]


def test_replay_draws_the_table_as_text(capsys):
    assert main(["replay", "quadrangle", "1", "d"]) == 0
    assert "Talon: 66  Waste: b1" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("words", "phrase"),
    [
        ("replay labyrynth 1", "labyrinth"),
        ("play labyrinth 0", "from 1 to 4294967295"),
        ("play labyrinth -5", "from 1 to 4294967295"),
        ("replay labyrinth 1 d t1-t2", "move 2, t1-t2, is illegal"),
        ("replay labyrinth 1 up", "not a move"),
        ("play labyrinth --size huge", "WxH"),
        ("play labyrinth --theme neom", "neon"),
        ("screenshot labyrinth 1 -o no/such/folder/x.png", "cannot be written"),
        ("screenshot labyrinth 1 -o x.foo", "should end in .png"),
        ("replay", "required"),
        ("lsit", "did you mean 'list'"),
    ],
)
def test_a_mistake_gets_one_message_and_exit_2(capsys, words, phrase):
    assert main(words.split()) == 2
    output = capsys.readouterr()
    assert (output.out, output.err.count("\n")) == ("", 1)
    assert phrase in output.err


def test_a_screenshot_has_the_size_asked_for_and_stores_nothing(tmp_path, home):
    paths = [tmp_path / "before.png", tmp_path / "after.png"]
    for path, moves in zip(paths, ([], ["d"]), strict=True):
        assert main(["screenshot", "festivities", "1", *moves, "-o", str(path), "--size", "800x600"]) == 0
    assert pygame.image.load(paths[0]).size == (800, 600)
    assert paths[0].read_bytes() != paths[1].read_bytes()
    assert not home.exists()


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_it_says_so():
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "XDG_RUNTIME_DIR")
    env = {name: value for name, value in os.environ.items() if name not in hidden}
    run = subprocess.run([sys.executable, "-m", "game"], cwd=ROOT, env=env, capture_output=True, text=True)
    assert (run.returncode, run.stdout) == (2, "")
    assert (run.stderr.count("\n"), "no display" in run.stderr) == (1, True)
