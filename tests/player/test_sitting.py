from datetime import date

import pytest

from game.engine.moves import DEAL, HOME
from game.player.dealer import Dealer
from game.player.modes.arcade import Arcade
from game.player.play.scoring import CARD_POINTS, MAX_MULTIPLIER
from game.player.profile import Profile
from game.player.supply.daily_schedule import game_of
from game.player.supply.game_order import smallest_first
from tests.support.sample_games import BUILT_IN

LEVEL = BUILT_IN.level("relaxed-labyrinth")


@pytest.fixture
def profile():
    opened = Profile()
    yield opened
    opened.close()


@pytest.fixture
def dealer(profile):
    seated = Dealer(profile)
    yield seated
    seated.close()


def follow(sitting, until=lambda: False):
    while not (sitting.over or until()):
        if not sitting.advance(0.31) and not sitting.playing_itself:
            sitting.play(sitting.advisor.line()[0])


def test_foundation_plays_in_a_row_multiply_and_undo_takes_the_points_back(dealer):
    sitting = dealer.new(LEVEL)
    follow(sitting, lambda: sitting.game.score.chain == 2)
    earned = sitting.score
    assert earned - sitting.game.steps[-2].score.points == 2 * CARD_POINTS
    for _ in range(5):
        moves = sitting.game.moves
        sitting.undo()
        assert sitting.score < earned
        for move in moves[sitting.game.played :]:
            sitting.play(move)
        assert sitting.score == earned
    follow(sitting)
    assert max(step.score.multiplier for step in sitting.game.steps) <= MAX_MULTIPLIER
    assert all(step.score.chain == 0 for step in sitting.game.steps if step.move.target != HOME)


def test_autodrop_does_not_fight_undo(dealer):
    sitting = dealer.new(LEVEL)
    follow(sitting, lambda: sitting.game.steps and sitting.game.steps[-1].automatic)
    dropped = sitting.game.played
    sitting.undo()
    undone = sitting.game.played
    assert undone <= dropped - 2
    assert [sitting.advance(1) for _ in range(5)] == [None] * 5
    sitting.redo()
    assert sitting.game.played == dropped


def test_the_finish_plays_itself_even_with_autodrop_off(profile, dealer):
    profile.settings.autodrop = False
    sitting = dealer.new(LEVEL)
    follow(sitting, lambda: sitting.playing_itself)
    assert not any(step.automatic for step in sitting.game.steps)
    for _ in range(52):
        sitting.advance(1)
    assert sitting.ending == "won"
    assert profile.statistics.summary(LEVEL.id).unaided_wins == 1
    assert profile.saves.summaries() == []


def test_show_me_wins_and_is_recorded_as_help(profile, dealer):
    sitting = dealer.new(LEVEL)
    sitting.show()
    for _ in range(300):
        sitting.advance(1)
    record = profile.statistics.summary(LEVEL.id)
    assert (record.won, record.unaided_wins) == (1, 0)


def test_the_arcade_clock_runs_out_on_the_time_it_is_given(profile, dealer):
    sitting = dealer.start(Arcade(), LEVEL)
    follow(sitting, lambda: sitting.score)
    left = sitting.mode.countdown(sitting.game).left
    sitting.advance(left - 1, hands_on=True)
    assert sitting.ending is None
    sitting.advance(1.1, hands_on=True)
    assert (sitting.ending, sitting.outcome.place) == ("time", 1)
    assert [each.score for each in profile.statistics.high_scores(LEVEL.id)] == [sitting.score]
    assert profile.saves.summaries() == []


def test_an_arcade_win_leads_to_a_tighter_board_and_survives_leaving(dealer):
    first = dealer.start(Arcade(), LEVEL)
    allowed = first.mode.countdown(first.game).left
    follow(first)
    bonus = 10 * int(first.mode.countdown(first.game).left)
    first.close()
    again = dealer.resume(LEVEL, "arcade")
    second = dealer.following(again)
    assert bonus and second.score == first.game.score.points + bonus
    assert second.mode.countdown(second.game).left < allowed


def test_looking_at_a_numbered_deal_does_not_replace_the_saved_game(profile, dealer):
    dealer.numbered(LEVEL, 5).play(DEAL)
    dealer.numbered(LEVEL, 6).close()
    assert dealer.numbered(LEVEL, 5).game.moves == [DEAL]
    assert profile.statistics.summary().played == 0
    dealer.numbered(LEVEL, 6).play(DEAL)
    assert [each.deal for each in profile.saves.summaries()] == [6]
    assert profile.statistics.summary().played == 1


def test_restarting_a_resumed_game_gives_the_same_cards(dealer):
    first = dealer.new(LEVEL)
    first.play(DEAL)
    resumed = dealer.resume(LEVEL)
    resumed.restart()
    assert resumed.game.state == first.game.start


def test_games_are_ordered_from_the_smallest_games_to_the_largest():
    sizes = [level.rules.card_count for level in smallest_first(BUILT_IN.levels())]
    assert (sizes[0], sizes[-1], sizes) == (26, 144, sorted(sizes))


def test_the_daily_game_changes_with_the_date():
    assert len({game_of(date(2030, 1, day)) for day in range(1, 29)}) > 14


def test_help_on_a_numbered_deal_leaves_the_saved_game_alone(profile, dealer):
    first = dealer.numbered(LEVEL, 5)
    first.play(DEAL)
    first.restart()
    dealer.numbered(LEVEL, 6).note_help()
    assert [each.deal for each in profile.saves.summaries()] == [5]
    assert dealer.at_stake(LEVEL)
    assert not dealer.at_stake(LEVEL, unless_deal=5)


def test_an_arcade_run_leaves_the_classic_figures_alone(profile, dealer):
    follow(dealer.new(LEVEL))
    before = profile.statistics.summary()
    dealer.start(Arcade(), LEVEL).advance(9999)
    assert (profile.statistics.summary(), before.streak) == (before, 1)
