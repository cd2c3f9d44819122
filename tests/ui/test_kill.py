import multiprocessing
import random
import time
from contextlib import suppress

import pytest

from game.player.profile import Profile
from tests.sample_games import BUILT_IN
from tests.ui import endless_window
from tests.ui.endless_window import GAME, LINE


def moves_made_before_a_kill(context, home, chance):
    reports, report = context.Pipe(duplex=False)
    window = context.Process(target=endless_window.play, args=(home, report))
    window.start()
    report.close()
    try:
        made = [reports.recv() for _ in range(chance.randint(1, 6))]
        time.sleep(chance.random() / 200)
    finally:
        window.kill()
        window.join()
    with reports, suppress(EOFError):
        while True:
            made.append(reports.recv())
    return made[-1]


@pytest.mark.skipif("forkserver" not in multiprocessing.get_all_start_methods(), reason="needs quick starts")
def test_killing_the_window_costs_at_most_the_last_move(home):
    context, chance = multiprocessing.get_context("forkserver"), random.Random(2)
    context.set_forkserver_preload([endless_window.__name__, "game.player.dealer", "pytmx"])
    for _ in range(100):
        made = moves_made_before_a_kill(context, home, chance)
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
