"""What release 2.0 stored opens whole. That release made the data, so it is never made again."""

import json
import shutil
from dataclasses import asdict

import pytest

from game.achievements import catalogue
from game.achievements.earned import Achievements
from game.cli.main import main
from game.descent.records import DESCENTS
from game.engine.position import describe
from game.player.dealer import Dealer
from game.player.profile import Profile
from tests.support.conformance import DATA
from tests.support.sample_games import BUILT_IN

AS_READ = json.loads((DATA / "folder-2.0" / "as-read-by-2.0.json").read_bytes())


@pytest.fixture
def profile(home):
    shutil.copytree(DATA / "folder-2.0" / "home", home)
    profile = Profile()
    yield profile
    profile.close()
    assert profile.take_notices() == [] and not (home / "set-aside").exists()


@pytest.mark.parametrize("expected", AS_READ["saves"], ids=lambda save: f"{save['game']}.{save['slot']}")
def test_every_save_resumes_where_it_was(profile, expected):
    dealer = Dealer(profile)
    sitting = dealer.resume(BUILT_IN.level(expected["game"]), expected["slot"])
    dealer.close()
    game, (_, run, daily, _) = sitting.game, sitting.mode.saved(sitting.game)
    assert expected == {
        "game": game.level.id,
        "slot": sitting.mode.slot,
        "deal": game.deal,
        "played": game.played,
        "steps": len(game.steps),
        "seconds": game.seconds,
        "helped": game.helped,
        "daily": daily and str(daily),
        "arcade": run and [run.board, run.banked, run.elapsed],
        "position": describe(game.rules, game.state),
    }


def test_every_setting_result_and_medal_is_kept(profile):
    record = profile.statistics
    assert json.loads(json.dumps(asdict(profile.settings))).items() >= AS_READ["settings"].items()
    assert asdict(record.summary()) == AS_READ["overall"]
    assert {game: asdict(record.summary(game)) for game in record.games()} == AS_READ["summaries"]
    assert [[run.game, run.score, run.board] for run in record.high_scores(None)] == AS_READ["high_scores"]
    assert record.medals() == AS_READ["medals"]


def test_every_past_game_replays(profile):
    past = profile.statistics.history.games()
    reopened = [each.reopen(BUILT_IN.level(each.summary.level)) for each in past]
    assert [[game.id, game.played] for game in reopened] == AS_READ["past_games"]


def test_every_finished_descent_is_kept(profile):
    runs = [json.loads(json.dumps(run._asdict())) for run in profile.log(DESCENTS).entries]
    assert all(run.items() >= old.items() for run, old in zip(runs, AS_READ["descents"], strict=True))


def test_every_achievement_stays_even_when_a_later_release_asks_for_more(profile):
    achievements = Achievements(profile)
    assert {each.id for each in achievements.earned()} == set(AS_READ["achievements"])
    assert (set(achievements.charms()), list(achievements.backs())) == (
        set(AS_READ["charms"]),
        AS_READ["backs"],
    )
    profile.flush()
    harder = [each._replace(goal=10**9, in_2_0=lambda deeds: False) for each in catalogue.ACHIEVEMENTS]
    assert {each.id for each in Achievements(Profile()).earned(harder)} == set(AS_READ["achievements"])


def test_stats_has_its_figures(profile, capsys):
    assert main(["stats", "--json"]) == 0
    report = json.loads(capsys.readouterr().out)
    assert report.items() >= AS_READ["overall"].items()
    assert (report["puzzles"]["solved"], report["descents"]["played"]) == (len(AS_READ["medals"]), 3)
    assert set(report["achievements"]) == set(AS_READ["achievements"])
