"""What only a real window can show: X events under a window manager, on a laptop's small screen."""

import json
import os
import shutil
import subprocess
import sys
import time
from contextlib import ExitStack
from pathlib import Path
from types import SimpleNamespace

import pygame
import pytest

ROOT = Path(__file__).parents[3]
SCREEN = pygame.Rect(0, 0, 1366, 768)
MISSING = [name for name in ("Xvfb", "openbox", "xdotool", "setxkbmap") if not shutil.which(name)]

pytestmark = pytest.mark.skipif(bool(MISSING), reason=f"needs {', '.join(MISSING)}")


@pytest.fixture
def desktop(monkeypatch):
    from build.checks import desktop

    monkeypatch.setattr(desktop, "_WIDTH", SCREEN.width)
    monkeypatch.setattr(desktop, "_HEIGHT", SCREEN.height)
    with desktop.open_desktop() as opened:
        yield opened


class Game:
    def __init__(self, desktop, report):
        self.desktop, self.report = desktop, report
        # Not the hints that a window of an earlier test has left there.
        environment = {name: value for name, value in os.environ.items() if not name.startswith("SDL_")}
        self.environment = environment | {
            "DISPLAY": desktop.display,
            "SDL_VIDEODRIVER": "x11",
            "SDL_AUDIODRIVER": "dummy",
            "LC_ALL": "C.UTF-8",
            "XMODIFIERS": "",
        }
        command = [sys.executable, "-m", "tests.ui.desktop.watched_window", report]
        self.process = subprocess.Popen(command, cwd=ROOT, env=self.environment)

    def until(self, condition):
        """The limit only keeps a broken test from hanging."""
        limit, state = time.monotonic() + 90, None
        while not (state and condition(state)):
            assert time.monotonic() < limit and self.process.poll() is None, state
            time.sleep(0.02)
            if self.report.exists():
                state = SimpleNamespace(**json.loads(self.report.read_text("utf-8")))
        return state

    def keys(self, *keys):
        self.desktop.xdotool("key", *keys)

    def layout(self, name):
        subprocess.run(["setxkbmap", name], env=self.environment, check=True)

    def quit(self):
        self.keys("ctrl+q")
        assert self.process.wait(90) == 0


@pytest.fixture
def start(desktop, tmp_path):
    games = []
    with ExitStack() as running:

        def start():
            games.append(Game(desktop, tmp_path / f"report-{len(games)}.json"))
            running.enter_context(games[-1].process)
            running.callback(games[-1].process.kill)
            games[-1].until(lambda state: state.focused and state.kept)
            return games[-1]

        yield start


def frame(state):
    top, left, bottom, right = state.borders
    (x, y), (width, height) = state.position, state.size
    return pygame.Rect(x - left, y - top, width + left + right, height + top + bottom)


def kept(state):
    return state.kept["screens"]["1366x768"]


def test_the_first_window_fits_and_the_next_is_as_it_was_left(desktop, start):
    game = start()
    first = game.until(lambda state: state.borders[0])
    assert SCREEN.contains(frame(first)) and frame(first).height <= SCREEN.height - 48
    assert first.may_sleep
    desktop.xdotool("windowsize", first.id, "800", "500", "windowmove", first.id, "70", "90")
    left = game.until(
        lambda state: kept(state) == {"size": [800, 500], "position": [70, 90], "maximised": False}
    )

    def click_title_twice():
        desktop.xdotool("mousemove", "400", str(title), "click", "--repeat", "2", "--delay", "0", "1")

    title = left.position[1] - 8
    click_title_twice()
    game.until(lambda state: state.maximised and state.size[0] > 1300)
    game.quit()

    game = start()
    title = game.until(lambda state: state.maximised and state.size[0] > 1300).position[1] - 8
    click_title_twice()
    game.until(
        lambda state: (state.maximised, state.size, state.position) == (False, left.size, left.position)
    )
    game.quit()
    start().until(lambda state: (state.size, state.position) == (left.size, left.position))


def test_a_window_left_off_the_screen_comes_back_and_the_focusing_click_counts(desktop, start, home):
    home.mkdir()
    lost = {"size": [700, 400], "position": [3000, 200], "maximised": False}
    stored = {"format": 1, "window_size": [0, 0], "screens": {"1366x768": lost}}
    (home / "window.json").write_text(json.dumps(stored), "utf-8")
    game = start()
    own = game.until(lambda state: SCREEN.contains(frame(state)))
    desktop.xdotool("windowmove", own.id, "0", "0")
    other = start().until(lambda state: True)
    desktop.xdotool("windowmove", "--sync", other.id, "650", "300")
    game.until(lambda state: not state.focused and frame(state).topleft == (0, 0))
    desktop.xdotool("mousemove", "100", "100", "click", "1")
    game.until(lambda state: state.focused and state.heard == ["click"])


def test_shortcuts_layouts_and_text(start):
    game = start()
    game.until(lambda state: not state.text)
    game.keys("super+h", "Alt_R+d", "Control_R+z", "ctrl+shift+z", "KP_Up", "d", "F1")
    assert game.until(lambda state: state.text).heard == ["UNDO", "REDO", "UP", "DEAL"]
    # By key code, as a keyboard sends them: Shift with the key marked 1, the key right of P, and so on.
    for layout, keys, text in [
        ("fr", ["shift+10"], "1"),
        ("fr", ["34", "26"], "ê"),
        ("de", ["34"], "ü"),
        ("de", ["108+24"], "@"),
        ("ru", ["47"], "ж"),
    ]:
        game.layout(layout)
        game.keys(*keys)
        game.until(lambda state, text=text: state.heard[-1] == text)
    game.keys("F1")
    game.until(lambda state: not state.text)
    game.keys("40")
    assert game.until(lambda state: state.heard[-1] == "DEAL").heard[4:] == [*"1êü@ж", "DEAL"]
