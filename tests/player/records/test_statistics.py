from datetime import date

import pytest

from game.player.play.time_attack import ArcadeRun
from game.player.profile import Profile
from game.player.records.results import UNKNOWN, Summary
from game.player.saves.save_format import Saved
from tests.player.profiles import reopened
from tests.player.records.samples import a_win
from tests.support.sample_games import played, record_result

TODAY = date(2030, 3, 1)


def record(statistics, game_id="five-trumps", won=True, seconds=60.0, helped=False, **options):
    game = played(game_id, None if won else 2)
    game.seconds, game.helped = seconds, helped
    # As release 1.0 wrote them, with no builds or par.
    statistics.add(
        statistics.result_of(game, won, **options)._replace(builds=UNKNOWN, par=UNKNOWN, awarded=UNKNOWN)
    )
    return game


@pytest.mark.parametrize("asked_first", [False, True])
def test_summaries_for_one_game_and_for_all(asked_first):
    profile = Profile()
    if asked_first:
        assert profile.statistics.summary(None) == profile.statistics.summary("five-trumps") == Summary()
    game = record(profile.statistics, seconds=90)
    record(profile.statistics, seconds=45.5, helped=True)
    other = record(profile.statistics, "three-trumps", helped=True)
    record(profile.statistics, won=False, seconds=1)
    record(profile.statistics)
    for view in (profile, reopened(profile)):
        one = Summary(4, 3, 1, 2, 60.0, game.played, game.score.points, unaided_wins=2, stars=2)
        best_score = game.score.points
        assert other.score.points > best_score, "a win with help sets no record"
        assert view.statistics.summary("five-trumps") == one
        assert view.statistics.summary(None) == Summary(5, 4, 1, 3, 60.0, game.played, best_score, 2, 3)
        assert [result.won for result in view.statistics.recent("five-trumps", 3)] == [True, False, True]
        assert view.statistics.recent(None, 0) == []


@pytest.mark.parametrize(
    ("won", "helped", "difficulty", "stars"),
    [(False, False, "hard", 0), (True, True, "hard", 1), (True, False, "easy", 2), (True, False, "hard", 3)],
)
def test_stars(won, helped, difficulty, stars):
    statistics = Profile().statistics
    record(statistics, won=won, helped=helped, difficulty=difficulty)
    assert statistics.summary("five-trumps").stars == stars


def test_a_win_whose_save_outlived_it_counts_once():
    profile, game = Profile(), played()
    profile.saves.store(Saved(game))
    record_result(profile.statistics, game, won=True)
    profile = reopened(profile)
    resumed = profile.saves.load(game.level).game
    record_result(profile.statistics, resumed, won=True)
    record_result(profile.statistics, resumed, won=False)
    for view in (profile, reopened(profile)):
        assert (view.statistics.summary().played, view.statistics.summary().won) == (1, 1)


def test_a_loss_that_is_undone_and_won_counts_as_the_win():
    profile, game = Profile(), played()
    record_result(profile.statistics, game, won=False)
    assert profile.statistics.summary().won == 0
    record_result(profile.statistics, game, won=True)
    for view in (profile, reopened(profile)):
        assert (view.statistics.summary().played, view.statistics.summary().won) == (1, 1)


def test_another_copys_results_show_after_catching_up():
    first, second = Profile(), Profile()
    assert first.statistics.summary().played == 0
    record(first.statistics), record(second.statistics)
    second.close()
    first.statistics.catch_up()
    assert first.statistics.summary().played == 2


def test_the_high_score_table():
    profile, game = Profile(), played(moves=0)
    runs = [ArcadeRun(banked=points) for points in (50, 70, 50, *range(100, 110))]
    assert [profile.statistics.record_arcade(run, game) for run in runs[:4]] == [1, 1, 3, 1]
    for run in runs:
        profile.statistics.record_arcade(run, game)
    statistics = reopened(profile).statistics
    assert [run.score for run in statistics.high_scores("five-trumps")] == list(range(109, 99, -1))
    assert statistics.record_arcade(ArcadeRun(), game) == len(runs) + 1
    assert statistics.high_scores("oberon") == [] and statistics.summary().played == 0


def test_a_win_whose_par_comes_late_keeps_its_place_in_the_streak():
    statistics, first = Profile().statistics, a_win()
    for result in (first._replace(par=-1), a_win(), a_win(won=False), first):
        statistics.add(result)
    for game_id in (None, first.game):
        summary = statistics.summary(game_id)
        assert (summary.best_streak, summary.streak, summary.stars) == (2, 0, 3)
        assert statistics.recent(game_id, 3)[0] == first
