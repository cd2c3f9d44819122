"""The same play earns the same medal."""

from datetime import date
from itertools import count

import pytest

from game.engine.moves import is_build
from game.engine.position import read_position
from game.engine.position_code import position_code
from game.player.modes.arcade import Arcade
from game.player.modes.practice import Practice
from game.player.play import par_tracker
from game.player.play.game import ParTarget
from game.player.records.results import Medal
from game.player.supply.proved import read_shipped
from tests.player.tables import DAY, play, win
from tests.support.sample_games import BUILT_IN

SMALL = BUILT_IN.level("five-trumps")
EXAMPLE = "a12 a13 a9 a11 a10 | b10 c13 c10 b9 c9 c12 b13 | b12 | c11 b11"


def shipped(level, grade):
    return [
        each.checked(level.rules) for each in read_shipped(level.rules).values() if each.difficulty == grade
    ]


def test_par_does_not_depend_on_the_clock(launch, monkeypatch):
    monkeypatch.setattr(par_tracker, "PAR_POSITIONS", 1500)
    level, pars = BUILT_IN.level("open-santali"), []
    deal = next(
        each.deal for each in read_shipped(level.rules).values() if each.face_up and not each.par_proved
    )
    for tick in (0, 1000):
        copy = launch()
        monkeypatch.setattr("game.solver.search.budget.process_time", count(step=tick).__next__)
        sitting = copy.dealer.numbered(level, deal)
        sitting.advisor.close()
        copy.think(sitting)
        pars.append(sitting.game.par)
    assert pars[0] == pars[1] and pars[0].builds and not pars[0].proved


@pytest.mark.parametrize(("over", "medal"), [(0, Medal.GOLD), (2, Medal.SILVER), (3, Medal.BRONZE)])
def test_the_ladder(copy, over, medal):
    proved = max(shipped(SMALL, "hard"), key=lambda each: each.par)
    sitting = copy.dealer.numbered(SMALL, proved.deal)
    sitting.game.par_target = ParTarget(max(0, proved.par - over), True)
    play(sitting, proved.moves)
    sitting.game.endgame_target = ParTarget(proved.par - 1, True, 1)
    assert proved.par >= 3 and sitting.best_medal is medal


def test_a_perfect_endgame_earns_silver_however_far_over_par(copy):
    proved = max(shipped(SMALL, "hard"), key=lambda each: each.par)
    sitting = copy.dealer.numbered(SMALL, proved.deal)
    sitting.game.par_target, moves = ParTarget(0, True), list(proved.moves)
    while sitting.game.state.stock:
        sitting.play(moves.pop(0))
    copy.think(sitting)
    left = sum(map(is_build, moves))
    assert sitting.prospect == f"Gold is out of reach from here. Finish in {left} builds for silver."
    play(sitting, moves)
    assert left > 2 and sitting.outcome.medal is Medal.SILVER and "perfect endgame" in sitting.outcome.text


@pytest.mark.parametrize(("undoes", "medal"), [(False, Medal.GOLD), (True, Medal.SILVER)])
def test_a_whole_two_pack_game_has_no_par_and_its_gold_is_for_no_undo(launch, undoes, medal):
    level = BUILT_IN.level("triple-line")
    proved = next(each for each in read_shipped(level.rules).values() if each.face_up).checked(level.rules)
    sitting = launch().dealer.numbered(level, proved.deal)
    play(sitting, proved.moves[:1])
    if undoes:
        sitting.undo()
        sitting.redo()
    sitting = launch().dealer.resume(level)
    sitting.play_together(proved.moves[1:])
    assert (sitting.par, sitting.game.par, sitting.outcome.medal) == (None, None, medal)


def test_a_review_of_a_finished_game_is_free_and_playing_it_again_is_practice(copy):
    sitting = win(copy.dealer.numbered(SMALL, shipped(SMALL, "medium")[0].deal))
    sitting.game.par_target = ParTarget(0, True)
    sitting.close()
    before = copy.statistics.summary()
    assert sitting.review_cost == ""
    sitting.note_review()
    for again in (copy.dealer.retry(sitting), copy.dealer.numbered(SMALL, sitting.game.deal)):
        assert isinstance(win(again).mode, Practice)
    assert copy.statistics.summary() == before


def test_help_counts_in_a_daily_only_if_it_was_taken_there(copy):
    game, statistics = copy.dealer.dealt(SMALL, 1), copy.statistics
    statistics.note_help(game)
    statistics.note_help(game, daily=date(2029, 1, 1))
    assert not statistics.has_had_help(game, daily=DAY)
    statistics.note_help(game, daily=DAY)
    assert statistics.has_had_help(game, daily=DAY)


def test_a_result_says_when_it_was_begun_and_whether_it_was_shown(launch):
    sitting = launch().dealer.numbered(SMALL, shipped(SMALL, "easy")[0].deal)
    sitting.show()
    sitting.advance(1)
    copy = launch()
    copy.sleep()
    copy.sleep()
    win(copy.dealer.resume(SMALL))
    (result,) = copy.statistics.results()
    assert (result.begun, result.shown, result.in_time_for(DAY)) == (str(DAY), True, True)


@pytest.mark.parametrize("difficulty", ["easy", "hard"])
def test_time_attack_is_the_same_under_all_settings(copy, difficulty):
    copy.profile.settings.difficulty, copy.profile.settings.face_up = difficulty, True
    sitting = copy.dealer.start(Arcade(), SMALL)
    assert (sitting.difficulty, sitting.game.face_up) == ("easy", False)


def test_a_position_code_is_saved_given_its_par_and_reviewed_like_a_deal(launch):
    level = BUILT_IN.level("relaxed-labyrinth")
    code, copy = position_code(level.id, read_position(level.rules, EXAMPLE)), launch()
    sitting = copy.dealer.numbered(level, code)
    copy.think(sitting)
    first, *rest = sitting.advisor.line()
    sitting.play(first)
    sitting = launch().dealer.numbered(level, code)
    play(sitting, rest)
    (past,) = launch().statistics.history.games()
    assert (past.result.deal, past.result.par, past.result.medal) == (code, 6, Medal.GOLD)
    assert past.reopen(level).state.won
