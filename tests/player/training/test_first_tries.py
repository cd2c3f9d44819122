"""Only first tries move the rating, and nothing dodges a miss."""

from dataclasses import replace

import pytest

from game.composer.study import Study
from game.content.puzzles.library import position
from game.content.puzzles.puzzle_file import format_line
from game.engine.moves import is_build
from game.player.modes.training import TrainingMode
from game.player.play.game import Game
from game.player.records.results import Medal
from game.player.training.record import FIRST_RATING, FirstTry, Form
from game.player.training.reserve import AHEAD, NEAR, puzzles_of, spares_file
from tests.player.tables import play
from tests.support.sample_games import BUILT_IN


def sit(copy, puzzle=None):
    dealer = copy.dealer
    mode = TrainingMode(puzzle or dealer.training.upcoming(), dealer.training, is_review=bool(puzzle))
    return dealer.start(mode, dealer.level(mode.puzzle.game))


def solve(sitting):
    play(sitting, sitting.mode.puzzle.moves)
    return sitting.outcome


def wrong_build(sitting):
    game = sitting.game
    study = Study(game.rules, game.state)
    return next(
        m for m in game.rules.legal_moves(game.state) if is_build(m) and not study.keeps_par(game.state, m)
    )


def test_a_first_try_at_par_raises_the_rating_once(launch):
    copy = launch()
    sitting = sit(copy)
    outcome = solve(sitting)
    rating = copy.dealer.training.form.rating
    assert rating > FIRST_RATING and f"(+{rating - FIRST_RATING})" in outcome.advice
    assert outcome.medal is Medal.GOLD and outcome.trick
    assert "rating" not in solve(copy.dealer.retry(sitting)).advice
    form = launch().dealer.training.form
    assert (form.ratings, form.solved, form.missed) == ([FIRST_RATING, rating], 1, [])


@pytest.mark.parametrize("way", ["undo", "restart", "hint"])
def test_a_first_try_ends_at_an_undo_a_restart_or_a_hint(copy, way):
    sitting = sit(copy)
    moves = sitting.mode.puzzle.moves
    if way != "hint":
        sitting.play(moves[0])
    getattr(sitting, way)()
    assert "Another try" in sitting.mode.heading(sitting.game, None)
    assert "Not on the first try" in solve(sitting).advice
    assert copy.dealer.training.form.rating < FIRST_RATING


def test_a_wrong_build_is_a_miss_at_once_so_that_a_kill_cannot_dodge_it_but_the_table_does_not_tell(launch):
    copy = launch()
    sitting = sit(copy)
    heading = sitting.mode.heading(sitting.game, None)
    sitting.play(wrong_build(sitting))
    assert sitting.mode.heading(sitting.game, None) == heading
    assert launch().dealer.training.form.missed == [sitting.mode.puzzle.id]


def test_leaving_keeps_the_same_puzzle_and_its_clock_which_ran_from_first_sight(launch):
    sitting = sit(launch())
    sitting.advance(7)
    sitting.close()
    after = launch()
    assert after.dealer.training.upcoming() == sitting.mode.puzzle
    resumed = after.dealer.resume(sitting.game.level, slot="training")
    assert resumed.game.seconds == 7
    assert "First try!" in solve(resumed).advice


def test_a_line_that_fails_in_a_second_window_is_a_miss_in_the_first(launch):
    first = launch()
    sitting = sit(first)
    second = launch()
    other = sit(second)
    assert other.game.deal == sitting.game.deal
    other.play(wrong_build(other))
    second.profile.flush()
    assert "Not on the first try" in solve(sitting).advice
    assert launch().dealer.training.form.solved == 0


def test_a_hint_on_the_same_cards_opened_by_their_code_spoils_the_first_try(copy):
    sitting = sit(copy)
    copy.statistics.note_help(Game(sitting.game.level, sitting.game.deal))
    assert "Not on the first try" in solve(sitting).advice


def test_going_on_without_a_win_is_a_miss(copy):
    sitting = sit(copy)
    assert sitting.mode.following_label(sitting.game) == "Give up and go on"
    following = copy.dealer.following(sitting)
    assert following.game.deal != sitting.game.deal
    assert list(copy.dealer.training.misses()) == [sitting.mode.puzzle]


def test_a_miss_waits_until_it_is_won_with_gold_and_costs_the_waiting_puzzle_nothing(copy):
    training, missed = copy.dealer.training, sit(copy)
    waiting = copy.dealer.following(missed).mode.puzzle
    rating = training.form.rating
    again = sit(copy, missed.mode.puzzle)
    solve(again)
    assert (training.miss_count(), training.form.rating, training.undecided()) == (0, rating, waiting)
    assert copy.dealer.following(again).mode.puzzle == waiting


def test_the_rating_finds_a_players_level_and_tells_weak_ideas_from_strong():
    form = Form()
    for number in range(60):
        idea = ("head", "quiet")[number % 2]
        form.add(
            FirstTry(
                str(number), number, form.rating < (1750 if idea == "head" else 1350), form.rating, (idea,)
            )
        )
    assert 1350 <= form.rating <= 1750
    assert (form.strength("head"), form.strength("quiet")) == (1, -1)


def test_puzzles_are_composed_ahead_and_kept_for_the_next_start(launch, monkeypatch, tmp_path):
    copy = launch()
    sitting = sit(copy)
    jobs = [job for job in copy.solver.jobs if job.task[0].__name__ == "composed"]
    assert len(jobs) == AHEAD
    fresh = replace(sitting.mode.puzzle, id="training-1")
    jobs[0].result, jobs[0].done = format_line(fresh), True
    solve(sitting)
    monkeypatch.setattr("game.player.training.reserve.spares_file", lambda: tmp_path / "none")
    assert launch().dealer.training.upcoming() == fresh


def test_with_nothing_in_hand_there_is_still_a_puzzle(copy, monkeypatch, tmp_path):
    monkeypatch.setattr("game.player.training.reserve.spares_file", lambda: tmp_path / "none")
    assert solve(sit(copy)).medal is Medal.GOLD


def test_every_spare_replays_and_one_is_near_any_usual_rating():
    lines = spares_file().read_text("utf-8").splitlines()
    spares = puzzles_of(lines)
    assert len({each.id for each in spares}) == len(lines) > 60
    for spare in spares:
        position(spare, BUILT_IN.level(spare.game).rules)
    assert all(any(abs(each.rating - rating) <= NEAR for each in spares) for rating in range(550, 2200, 50))
