import pytest

from game.player.play.game import Game
from game.player.play.time_attack import ArcadeRun
from tests.support.sample_games import BUILT_IN, played, winning_line


def test_a_larger_table_gets_more_time():
    games = [
        Game(BUILT_IN.level(name), 1) for name in ("five-trumps", "labyrinth", "quadrangle", "santali-plus")
    ]
    seconds = [ArcadeRun().seconds_left(game) for game in games]
    assert seconds == sorted(set(seconds))


def test_only_ticks_run_the_clock_down():
    run, game = ArcadeRun(), played(moves=0)
    run.tick(run.seconds_left(game) - 1)
    run.tick(-5)
    assert run.seconds_left(game) == 1
    run.tick(60)
    assert run.seconds_left(game) == 0
    run.tick(600)


def test_foundation_plays_add_time_and_points_that_undo_takes_back():
    run, game = ArcadeRun(), played(moves=0)
    for move in winning_line("five-trumps")[1]:
        before = (run.seconds_left(game), run.score(game))
        for _ in range(3):
            game.play(move)
            game.undo()
        assert (run.seconds_left(game), run.score(game)) == before
        game.play(move)
        went_home = str(move).endswith("-f")
        assert run.seconds_left(game) == before[0] + went_home * run.bonus_seconds
        assert (run.score(game) > before[1]) == went_home


def test_restarting_a_board_wins_back_no_time():
    run = ArcadeRun()
    run.tick(20)
    assert run.seconds_left(played(moves=0)) == ArcadeRun().seconds_left(played(moves=0)) - 20


def test_a_win_is_banked_once_and_the_next_board_is_tighter():
    run, fresh, total = ArcadeRun(), played(moves=0), 0
    for board in range(1, 5):
        seconds, bonus, won = run.seconds_left(fresh), run.bonus_seconds, played()
        run.tick(30)
        total += won.score.points + 10 * int(run.seconds_left(won))
        run.next_board(won)
        run.next_board(won)
        assert (run.board, run.score(fresh), run.score(won)) == (board + 1, total, total)
        assert seconds - 30 < run.seconds_left(fresh) < seconds and run.bonus_seconds < bonus


def test_an_unfinished_board_cannot_be_banked():
    with pytest.raises(ValueError, match="won board"):
        ArcadeRun().next_board(played(moves=9))
