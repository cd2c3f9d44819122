import random
import subprocess
import sys
import threading
import time
from pathlib import Path

from game.player.profile import Profile
from tests.support.sample_games import BUILT_IN
from tests.ui.endless_window import GAME, LINE

# A new interpreter each time: a fork of one that has loaded SDL is unsafe on macOS.
WINDOW = """
import os, sys, types
from tests.ui import endless_window
if sys.stdin.readline():
    endless_window.play(sys.argv[1], types.SimpleNamespace(send=lambda made: os.write(1, b"%d\\n" % made)))
"""


def waiting_windows(home, count):
    """Each loads its code while the one before it plays, and opens only when it is sent a line."""
    command, pipes = (
        [sys.executable, "-c", WINDOW, home],
        {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE},
    )
    ready = None
    for _ in range(count):
        following = subprocess.Popen(command, cwd=Path(__file__).parents[2], **pipes)
        if ready:
            yield ready
        ready = following
    yield ready


def moves_made_before_a_kill(window, chance):
    with window:
        # A window that hangs is killed, which fails the test instead of stalling it.
        (watchdog := threading.Timer(60, window.kill)).start()
        try:
            window.stdin.write(b"\n")
            window.stdin.close()
            made = [int(window.stdout.readline()) for _ in range(chance.randint(1, 6))]
            time.sleep(chance.random() / 200)
        finally:
            watchdog.cancel()
            window.kill()
        return [*made, *map(int, window.stdout)][-1]


def test_killing_the_window_costs_at_most_the_last_move(home):
    chance = random.Random(2)
    for window in waiting_windows(home, 100):
        made = moves_made_before_a_kill(window, chance)
        profile = Profile()
        results, saved = profile.statistics.recent(None, 10**6), profile.saves.load(BUILT_IN.level(GAME))
        kept = len(results) * len(LINE)
        if saved and saved.game.id not in [each.id for each in results]:
            assert saved.game.moves == LINE[: saved.game.played]
            kept += saved.game.played
        profile.close()
        assert made - 1 <= kept <= made + 1
        assert all(each.won for each in results)
        assert profile.take_notices() == []
    assert len(results) > 5
