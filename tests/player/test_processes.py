"""Real processes: killed at any moment, and two at once."""

import random
import subprocess
import sys
import time
from pathlib import Path

from game.player.profile import Profile
from tests.player.endless_player import LEVEL, LINE

ROOT = Path(__file__).parents[2]
KILLS = 100


def start(*arguments):
    command = [sys.executable, "-m", "tests.player.endless_player", *map(str, arguments)]
    return subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE)


def play_until_killed(chance, inside_a_write):
    """How many moves had been made in all, or 0 if this process made none."""
    with start("seen", 1000, *[chance.randint(1, 600)] * inside_a_write) as child:
        lines = []
        if not inside_a_write:
            lines = [child.stdout.readline() for _ in range(chance.randint(1, 2 * len(LINE)))]
            time.sleep(chance.random() / 500)
            child.kill()
        lines += child.stdout.readlines()
    assert child.returncode == (-9 if sys.platform != "win32" else 9 if inside_a_write else 1)
    return int(lines[-1]) if lines else 0


def test_a_kill_costs_at_most_the_last_move_and_no_result():
    chance, before = random.Random(6), 0
    for kill in range(KILLS):
        made = max(before, play_until_killed(chance, inside_a_write=kill % 2))
        profile = Profile()
        results, saved = profile.statistics.recent(None, 10**6), profile.saves.load(LEVEL)
        ids = [result.id for result in results]
        assert ids == [f"seen-{number}" for number in range(len(ids))]
        kept = len(ids) * len(LINE)
        if saved and saved.game.id not in ids:
            assert (saved.game.id, saved.game.moves) == (f"seen-{len(ids)}", LINE[: saved.game.played])
            kept += saved.game.played
        # One more than it reported, if it died between saving a move and printing it.
        assert max(before, made - 1) <= kept <= made + 1
        before = kept
        profile.close()
        assert profile.take_notices() == []
    assert profile.statistics.summary().won > KILLS / 4 and profile.settings.seen


def test_two_copies_at_once_lose_no_result_and_no_setting():
    with start("seen", 15) as first, start("recent", 15) as second:
        first.communicate(), second.communicate()
    assert (first.returncode, second.returncode) == (0, 0)
    profile = Profile()
    assert profile.statistics.summary().won == 30
    assert profile.settings.seen == profile.settings.recent == ["14"]
    assert profile.saves.summaries() == profile.take_notices() == []
