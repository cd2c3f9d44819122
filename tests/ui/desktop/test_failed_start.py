"""Whatever stops the game before its first picture, the player is told, and the next start works."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from game.player.crash import StartMark
from tests.support.driver import Window

ROOT = Path(__file__).parents[3]
START = """
import os, sys
{sabotage}
from game.cli.main import main
if "{sabotage}" == "":
    from game.ui.loop import Loop
    def report(loop):
        notices = [each.text for each in loop.app.toasts.notices]
        print(loop.display.fullscreen, loop.display.window.size == (700, 400), *notices)
        loop.close()
    Loop.run = report
sys.exit(main([]))
"""
PANIC = "import pygame; pygame.Window = lambda *_, **__: (_ for _ in ()).throw(GeneratorExit('panic'))"


def start(sabotage=""):
    command = [sys.executable, "-c", START.format(sabotage=sabotage)]
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=90)


@pytest.mark.parametrize(
    ("sabotage", "logged", "told_at_once"),
    [
        (PANIC, "GeneratorExit: panic", True),
        ("sys.modules['pygame'] = None", "import of pygame halted", True),
        ("import pygame; pygame.Window = lambda *_, **__: os.abort()", "display.py", False),
    ],
    ids=["panic", "missing library", "crash"],
)
def test_a_failed_start_leaves_a_log_and_the_next_does_without_the_stored_window(
    home, sabotage, logged, told_at_once
):
    home.mkdir()
    (home / "settings.json").write_text(json.dumps({"fullscreen": True, "window_size": [700, 400]}))
    failed = start(sabotage)
    assert failed.returncode
    assert (
        "The game could not open" in failed.stderr and str(home / "logs") in failed.stderr
    ) == told_at_once
    assert start().stdout.startswith("False False The game did not open last time")
    assert any(logged in log.read_text("utf-8") for log in (home / "logs").iterdir())
    assert not list(home.glob(".starting*"))


def test_a_copy_that_is_still_starting_is_not_taken_for_a_failure(home):
    script = "from game.player.crash import *; import sys; StartMark(Path(sys.argv[1])); print(); input()"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-uc", script, home], cwd=ROOT, **pipes) as other:
        other.stdout.readline()
        mark = StartMark(home)
        mark.remove()
        other.communicate(b"\n")
    assert mark.earlier_log is None
    (mark := StartMark(home)).remove()
    assert "before its first picture" in mark.earlier_log.read_text("utf-8")


@pytest.mark.parametrize(
    "part",
    [
        "game.ui.input.gamepads.Gamepads.start",
        "game.ui.sound.audio.Audio.start",
        "game.ui.loop.allow_bluetooth_rumble",
    ],
)
def test_no_optional_part_stops_the_game_from_opening(monkeypatch, home, part):
    monkeypatch.setattr(part, lambda *_: 1 / 0)
    window = Window()
    notices = [each.text for each in window.app.toasts.notices]
    window.close()
    assert notices == ["The game is doing without a part that failed: 'division by zero'"]
    assert len(list((home / "logs").iterdir())) == 1
