"""The monkey's own verdicts. Its run is too long for the suite."""

import subprocess
import sys
from random import Random

from game.player.crash import write_log
from game.ui.kit.menu import Dialog, Page
from game.ui.screens.play.playing import Playing
from tests.monkey.complaints import complaints_in
from tests.monkey.hands import Hands, WatchedWindow
from tests.monkey.memory import Sample, climbing
from tests.monkey.monkey import SIZES, Monkey
from tests.monkey.scenes import every_scene, name_of


def samples(megabytes):
    return [Sample(150, each, 1000, 1, 4, 12) for each in megabytes]


def test_caches_may_fill_and_waver_but_a_steady_climb_is_a_fault():
    assert list(climbing(samples([80, 100, 120, 140, 130, 145, 160, 135, 140]))) == []
    assert list(climbing(samples(range(100, 136, 4)))) == ["renewed rose from 116 to 128"]


def test_scenes_that_share_a_name_or_have_subclasses_are_each_wanted():
    scenes = every_scene()
    assert {Dialog, Playing} <= scenes and Page not in scenes
    assert {"sprint.FrontPage", "descent.FrontPage"} <= set(map(name_of, scenes))


def test_another_processs_traceback_and_a_crash_log_are_faults(home):
    with complaints_in(home) as complaints:
        subprocess.run([sys.executable, "-c", "1 / 0"], check=False)
        write_log(ValueError("lost"), home)
    printed, logged = complaints
    assert "traceback" in printed and "ValueError: lost" in logged


def test_it_leaves_the_title_and_finds_its_way_back():
    window, chance = WatchedWindow(SIZES[0]), Random(1)
    hands = Hands(window, chance)
    try:
        monkey = Monkey(hands, chance, [])
        for _ in range(30):
            monkey.explorer.press_something_new()
        monkey.rest_at_the_title()
        assert len(window.first_seen) > 1 and len(window.app.scenes) == 1
    finally:
        hands.close()
        window.close()
