"""Files that release 1.0 wrote. Every later release must open them, so they are never made again."""

import shutil
from datetime import date

import pytest

from game.player.profile import Profile
from game.player.settings import Settings
from game.player.supply.codes import decode
from tests.support.conformance import DATA, GAMES
from tests.support.sample_games import BUILT_IN, played


@pytest.fixture
def profile(home):
    shutil.copytree(DATA / "format-1", home)
    profile = Profile()
    yield profile
    profile.close()
    assert profile.take_notices() == []


def test_a_classic_save(profile):
    game, arcade, daily, _ = profile.saves.load(BUILT_IN.level("triple-line"))
    assert (game.state, game.steps[-1].state) == (
        played("triple-line", 9).state,
        played("triple-line", 12).state,
    )
    assert [index for index, step in enumerate(game.steps) if step.automatic] == [4]
    assert (game.seconds, game.helped, arcade, daily) == (83.5, True, None, date(2026, 12, 25))


def test_an_arcade_save(profile):
    game, run, *_ = profile.saves.load(BUILT_IN.level("five-trumps-i"), "arcade")
    assert (game.state, run.board, run.banked, run.elapsed) == (
        played("five-trumps-i", 6).state,
        2,
        1840,
        12.25,
    )


def test_settings(profile):
    assert profile.settings == Settings(
        theme="neon",
        fullscreen=True,
        window_size=(1600, 900),
        volume=0.4,
        muted=True,
        animation_speed=1.5,
        reduced_motion=True,
        text_scale=1.25,
        autodrop=False,
        mark_playable=False,
        thread=True,
        winnable_deals=False,
        difficulty="hard",
        rumble=False,
        key_bindings={"undo": ["u"]},
        pad_bindings={"deal": ["y"]},
        favourites=["oberon"],
        recent=["triple-line"],
        seen=["tutorial-labyrinth"],
    )


def test_statistics(profile):
    summary = profile.statistics.summary("five-trumps")
    assert (summary.played, summary.won, summary.unaided_wins, summary.best_time, summary.stars) == (
        3,
        2,
        1,
        120.0,
        3,
    )
    assert profile.statistics.daily_won(date(2026, 12, 24))
    assert [(run.score, run.board) for run in profile.statistics.high_scores("five-trumps")] == [(4200, 3)]


def test_a_deal_code():
    assert decode("8T7C-XR00-9EF6", GAMES) == ("labyrinth", 1234)
