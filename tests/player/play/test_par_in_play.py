"""When par is set, what it earns, and the hints that follow it."""

from itertools import islice

import pytest

from game.content.puzzles.puzzle_file import Puzzle
from game.engine.moves import DEAL
from game.player.play.game import Game, ParTarget
from game.player.records.results import Result
from game.solver.par import par_within
from game.solver.search.budget import Budget
from tests.player.tables import SHELF, play, wasteful_line
from tests.support.sample_games import BUILT_IN

LEVEL = BUILT_IN.level("relaxed-labyrinth")


def endgames():
    """The positions that plain dealing leaves, where they need a few builds."""
    for deal in range(1, 60):
        game = Game(LEVEL, deal)
        while DEAL in game.rules.legal_moves(game.state):
            game.play(DEAL)
        par = None if game.state.stock else par_within(game.rules, game.state, (), Budget(30))
        if par and par.builds:
            yield Puzzle("", LEVEL.id, deal, tuple(game.moves), par.builds, par.moves)


ENDGAMES = list(islice(endgames(), 4))
ENDGAME = ENDGAMES[0]


def at_the_endgame(copy, puzzle=ENDGAME):
    """A classic game, face down, played to a position whose par is known."""
    copy.profile.settings.autodrop = False
    sitting = copy.dealer.numbered(LEVEL, puzzle.deal)
    sitting.game.face_up, sitting.game.par_target = False, None
    play(sitting, puzzle.setup)
    return sitting


def talon_ran_out(game):
    return next(played for played in range(game.played + 1) if not game.state_after(played).stock)


def test_face_down_par_is_set_when_the_talon_runs_out_and_goes_if_that_is_undone(launch):
    copy = launch()
    sitting = at_the_endgame(copy)
    game = sitting.game
    copy.think(sitting)
    par = ParTarget(ENDGAME.par, True, talon_ran_out(game))
    assert game.par == launch().dealer.resume(LEVEL).game.par == par
    sitting.go_back(par.after - 1)
    copy.think(sitting)
    assert (game.par, sitting.par.waits_for_talon) == (None, True)
    sitting.redo()
    assert game.par == par


@pytest.mark.parametrize("turned_later", [False, True])
def test_face_up_par_counts_from_the_start(copy, turned_later):
    level = BUILT_IN.level("five-trumps")
    copy.profile.settings.face_up = not turned_later
    sitting = copy.dealer.new(level)
    if turned_later:
        play(sitting, sitting.advisor.line()[:2])
        sitting.turn_talon_up()
    copy.think(sitting)
    assert (sitting.game.par.after, sitting.game.par.proved) == (0, True)
    assert sitting.par.total_on_line() >= sitting.game.par.builds


def test_gold_is_for_par_even_if_par_comes_after_the_win(launch):
    copy = launch()
    sitting = at_the_endgame(copy)
    play(sitting, ENDGAME.moves)
    assert sitting.outcome.medal == 1
    copy.think(sitting)
    record = launch().statistics
    assert (sitting.outcome.medal, record.summary().stars, record.summary().played) == (3, 3, 1)
    assert [past.result.medal for past in record.history.games()] == [3]


@pytest.mark.parametrize("leaving", ["closed", "killed"])
def test_leaving_before_par_has_come_costs_no_medal(launch, leaving):
    sitting = at_the_endgame(launch())
    play(sitting, ENDGAME.moves)
    if leaving == "killed":
        sitting = launch().dealer.resume(LEVEL)
    sitting.close()
    copy = launch()
    assert (copy.statistics.summary().medal, copy.statistics.summary().played, copy.saved()) == (3, 1, {})


def test_a_win_over_par_earns_silver_and_says_how_to_get_gold(copy):
    for puzzle in ENDGAMES:
        sitting = at_the_endgame(copy, puzzle)
        copy.think(sitting)
        if line := wasteful_line(copy, sitting):
            break
    play(sitting, line)
    assert (sitting.outcome.medal, copy.statistics.summary().stars) == (2, 2)
    assert f"Win in {sitting.game.par.builds} build" in sitting.outcome.advice


@pytest.mark.parametrize(("difficulty", "old", "new"), [("hard", 3, 2), ("easy", 2, 2)])
def test_medals_earned_before_par_was_counted_stay(difficulty, old, new):
    result = Result("id", LEVEL.id, "2026-01-01", 1, True, 60, 1000, 900, False, False, "", difficulty)
    assert (result.medal, result._replace(builds=5, par=4).medal) == (old, new)


def follow_hints(copy, sitting):
    while not sitting.over:
        if not sitting.advance(1) and not sitting.playing_itself:
            copy.think(sitting)
            sitting.par.improve_line()
            copy.think(sitting)
            sitting.play(sitting.hint().move)
    return sitting.game.builds


@pytest.mark.parametrize("kind", sorted({puzzle.kind for puzzle in SHELF.all()}))
def test_hints_make_a_puzzles_par_with_autodrop_on(copy, kind):
    for puzzle in [each for each in SHELF.all() if each.kind == kind][:40:10]:
        assert follow_hints(copy, copy.dealer.puzzle(puzzle)) == puzzle.par


def test_hints_in_a_classic_game_take_the_fewest_builds(copy):
    for puzzle in ENDGAMES:
        sitting = at_the_endgame(copy, puzzle)
        assert follow_hints(copy, sitting) == puzzle.par
