"""No mode loses a game or misrecords one, alone or beside a second copy of the game."""

import pytest

from game.daily.calendar import DailyCalendar
from game.engine.moves import DEAL
from game.player.modes.arcade import Arcade
from game.player.modes.classic import Classic
from game.player.modes.puzzle import PuzzleMode
from game.player.play.game import Game
from game.player.saves.save_format import Saved
from tests.player.tables import DAY, SHELF, play, win
from tests.support.sample_games import BUILT_IN, played, record_result, winning_line

LEVEL = BUILT_IN.level("five-trumps")
DEAL_NUMBER, LINE = winning_line(LEVEL.id)
PUZZLE = SHELF.of_game(LEVEL.id)[0]


@pytest.fixture(autouse=True)
def one_daily_game(monkeypatch):
    monkeypatch.setattr("game.player.supply.daily_schedule.game_of", lambda day: LEVEL.id)


def sit(copy, mode):
    """As its button on the title does: at the saved game, or else at a new one."""
    dealer = copy.dealer
    if mode in ("classic", "arcade"):
        return dealer.open(Arcade() if mode == "arcade" else Classic(), LEVEL)
    if mode == "practice":
        return dealer.resume(LEVEL, slot=mode) or dealer.try_from(
            Game(LEVEL, dealer.book.offer(LEVEL).deal), 0
        )
    return dealer.daily(DAY) if mode == "daily" else dealer.puzzle(PUZZLE)


def advance(sitting, moves):
    return play(sitting, sitting.advisor.line()[:moves])


MODES = ("classic", "arcade", "daily", "puzzle", "practice")
every_mode = pytest.mark.parametrize("mode", MODES)


def test_one_game_has_a_save_in_every_mode_at_once(launch):
    first = launch()
    moves = {mode: advance(sit(first, mode), count) for count, mode in enumerate(MODES, 1)}
    second = launch()
    assert {mode: play(sit(second, mode), []) for mode in MODES} == moves
    assert (len(second.saved()), second.statistics.summary().played) == (len(MODES), 0)


@every_mode
@pytest.mark.parametrize("idly", ["close", "keep_if_begun", "note_help", "redo"])
def test_a_window_left_open_does_not_write_over_later_moves(launch, mode, idly):
    first = launch()
    stale = sit(first, mode)
    advance(stale, 2)
    second = launch()
    later = advance(sit(second, mode), 3)
    second.profile.flush()
    stale.advance(1, hands_on=True)
    getattr(stale, idly)()
    assert list(first.saved().values()) == [later]
    assert all(b'"played":5' in path.read_bytes() for path in first.profile.home.glob("saves/*.bak"))


@every_mode
def test_a_game_played_on_in_two_windows_is_kept_twice_and_both_can_be_reached(launch, mode):
    first = launch()
    ours = sit(first, mode)
    advance(ours, 1)
    second = launch()
    theirs = sit(second, mode)
    their_moves = advance(theirs, 3)
    second.profile.flush()
    our_moves = advance(ours, 1)
    assert sorted(first.saved().values()) == sorted([our_moves, their_moves])
    assert "both are now saved" in first.profile.take_notices()[0]
    second.saves.discard(LEVEL, slot=theirs.keeper.slot)
    assert play(sit(launch(), mode), []) == our_moves


@pytest.mark.parametrize(
    "idly", ["restart", "undo", "redo", "hint", "show", "turn_talon_up", "keep", "close"]
)
def test_only_a_move_gives_up_the_saved_game(copy, idly):
    copy.dealer.numbered(LEVEL, 5).play(DEAL)
    looked_at = copy.dealer.numbered(LEVEL, 6)
    copy.think(looked_at)
    getattr(looked_at, idly)()
    assert [(save.deal, save.moves) for save in copy.saves.summaries()] == [(5, ("d",))]
    assert copy.statistics.summary().played == 0


def test_undo_takes_back_a_new_deal_until_its_first_move(copy):
    old = sit(copy, "classic")
    moves = advance(old, 3)
    assert copy.dealer.following_is_at_stake(old)
    new = copy.dealer.following(old)
    old.close()
    assert new.replaces_a_game and play(copy.dealer.replaced_by(new), []) == moves
    advance(new, 1)
    assert copy.dealer.replaced_by(new) is None
    assert [(each.id, each.won) for each in copy.statistics.recent(None, 9)] == [(old.game.id, False)]


@pytest.mark.parametrize("mode", [mode for mode in MODES if mode != "arcade"])
def test_undo_takes_back_a_restart(copy, mode):
    sitting = sit(copy, mode)
    moves = advance(sitting, 3)
    sitting.restart()
    sitting.restart()
    assert (sitting.game.state, sitting.can_undo) == (sitting.game.start, True)
    sitting.undo()
    assert list(copy.saved().values()) == [moves]
    assert copy.statistics.summary().played == 0


@pytest.mark.parametrize("way", ["retry", "reopened", "another copy"])
def test_a_daily_deal_that_is_won_is_practice_from_then_on(launch, way):
    first, second = launch(), launch()
    assert not second.statistics.daily_won(DAY)
    won = win(sit(first, "daily"))
    first.profile.flush()
    copy = second if way == "another copy" else first
    again = copy.dealer.retry(won) if way == "retry" else sit(copy, "daily")
    advance(again, 2)
    advance(copy.dealer.following(again), 1)
    record = copy.statistics.summary()
    assert (record.played, record.streak, DailyCalendar(copy.profile).streak) == (1, 1, 1)


def test_a_daily_deal_that_release_1_kept_in_the_classic_save_is_still_the_daily(copy):
    game = Game(LEVEL, copy.dealer.book.daily(LEVEL, DAY).deal)
    game.play(copy.dealer.book.daily(LEVEL, DAY).moves[0])
    copy.saves.store(Saved(game, daily=DAY))
    sitting = win(sit(copy, "daily"))
    sitting.close()
    assert sitting.game.id == game.id
    assert (copy.statistics.daily_won(DAY), copy.saved()) == (True, {})


@pytest.mark.parametrize("where", ["classic", "practice", "review", "release 1", "another copy"])
def test_a_deal_on_which_help_was_taken_earns_bronze_and_no_record(launch, where):
    copy = launch()
    copy.statistics.summary()
    helper = launch() if where == "another copy" else copy
    if where == "release 1":
        game = played()
        game.helped = True
        record_result(copy.statistics, game, won=True)
    elif where == "review":
        lost = copy.dealer.numbered(LEVEL, DEAL_NUMBER)
        play(lost, LINE[:1])
        lost.note_review()
        copy.dealer.numbered(LEVEL, DEAL_NUMBER + 1).play(DEAL)
    else:
        dealer = helper.dealer
        shown = dealer.try_from(played(), 0) if where == "practice" else dealer.numbered(LEVEL, DEAL_NUMBER)
        shown.note_help()
        play(shown, LINE)
    helper.profile.flush()
    copy.sleep()
    again = copy.dealer.numbered(LEVEL, DEAL_NUMBER)
    assert again.game.seen
    play(again, LINE)
    record = copy.statistics.summary()
    assert (again.outcome.medal, again.outcome.records) == (1, frozenset())
    assert (record.stars, record.unaided_wins, record.best_time) == (1, 0, None)


def test_help_in_another_window_counts_against_a_game_already_begun(launch):
    first = launch()
    sitting = first.dealer.numbered(LEVEL, DEAL_NUMBER)
    second = launch()
    second.dealer.try_from(played(), 0).note_help()
    second.profile.flush()
    play(sitting, LINE)
    assert sitting.outcome.medal == 1


def test_every_chart_counts_the_games_that_played_counts(copy):
    board = sit(copy, "arcade")
    for _ in range(3):
        board = copy.dealer.following(win(board))
    board.advance(9999)
    for mode in ("puzzle", "practice", "daily", "classic"):
        win(sit(copy, mode))
    statistics = copy.statistics
    assert statistics.summary().played == len(statistics.recent(None, 99)) == 2
    assert [run.board for run in statistics.high_scores(LEVEL.id)] == [4]


@pytest.mark.parametrize("order", [1, -1])
def test_medals_belong_to_the_game_that_earned_them(copy, order):
    def lose_with_help():
        sitting = sit(copy, "classic")
        advance(sitting, 1)
        sitting.hint()
        advance(copy.dealer.following(sitting), 1)

    for act in (lambda: win(sit(copy, "arcade")), lose_with_help)[::order]:
        act()
    record = copy.statistics.summary(LEVEL.id)
    assert (record.stars, record.played, record.won) == (1, 1, 0)


def test_an_arcade_run_has_no_help_and_no_restart(copy):
    sitting = sit(copy, "arcade")
    moves = advance(sitting, 2)
    sitting.show()
    sitting.restart()
    assert (sitting.hint(), sitting.rewind(), sitting.showing) == (None, False, False)
    assert (play(sitting, []), sitting.game.helped) == (moves, False)


def test_undo_does_not_bring_back_a_run_whose_time_is_up(copy):
    sitting = sit(copy, "arcade")
    advance(sitting, 2)
    sitting.advance(9999)
    sitting.undo()
    assert (sitting.ending, copy.saved()) == ("time", {})


def test_a_run_that_times_out_in_a_forgotten_window_still_counts_at_its_best(launch):
    first = launch()
    forgotten = sit(first, "arcade")
    while not forgotten.score:
        advance(forgotten, 1)
    second = launch()
    board = second.dealer.following(win(sit(second, "arcade")))
    second.profile.flush()
    forgotten.advance(9999)
    first.profile.flush()
    board.advance(9999)
    assert [run.score for run in launch().statistics.high_scores(LEVEL.id)] == [board.score]


def test_undo_and_restart_stop_at_a_puzzles_position_even_after_a_kill(launch):
    first = launch()
    sitting = first.dealer.open(PuzzleMode(PUZZLE), LEVEL)
    start, moves = sitting.game.state, advance(sitting, 2)
    resumed = sit(launch(), "puzzle")
    assert play(resumed, []) == moves
    for _ in range(5):
        resumed.undo()
    assert resumed.game.state == start != LEVEL.rules.start(PUZZLE.deal)
    assert (resumed.game.face_up, resumed.game.par.builds, resumed.game.builds) == (True, PUZZLE.par, 0)
