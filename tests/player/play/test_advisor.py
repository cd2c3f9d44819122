from dataclasses import replace
from random import Random

import pytest

from game.content.catalog import Catalog
from game.engine.moves import DEAL, HOME
from game.player.play import advisor as advisor_module
from game.player.play.advisor import Advisor
from game.player.play.game import Game
from game.player.supply.proved import read_shipped
from game.solver.background.process import SolverProcess
from game.solver.search.plan import wins
from game.solver.solve import solve
from tests.solver.waiting import wait_until
from tests.support.conformance import GAMES


class NoSolver:
    def submit(self, *arguments, **options):
        pytest.fail("this should need no search")


@pytest.fixture(scope="module")
def solver():
    solver = SolverProcess()
    yield solver
    solver.close()


def shipped_game(game_id, index=0):
    level = Catalog().level(game_id)
    proved = list(read_shipped(level.rules).values())[index].checked(level.rules)
    return Game(level, proved.deal), proved.moves


def settled(advisor):
    wait_until(lambda: not advisor.thinking)
    return advisor


@pytest.mark.parametrize("autodrop", [False, True])
@pytest.mark.parametrize("game_id", GAMES)
def test_following_hints_wins_without_a_search_or_a_repeat(game_id, autodrop):
    game, line = shipped_game(game_id, index=2)
    advisor, rules = Advisor(game, NoSolver(), line), game.rules
    while not game.state.won:
        hint = advisor.hint()
        assert hint.proved and advisor.verdict == "winnable" and advisor.last_winnable() == game.played
        game.play(hint.move)
        for move in rules.finish(game.state) or []:
            game.play(move, automatic=True)
        while autodrop and (safe := rules.safe_move(game.state)):
            game.play(safe, automatic=True)
    assert len({game.start, *(step.state for step in game.steps)}) == game.played + 1
    assert advisor.verdict == "winnable" and advisor.hint() is None


def test_undo_redo_and_rewind_keep_the_line():
    game, line = shipped_game("triple-line")
    advisor = Advisor(game, NoSolver(), line)
    for move in line[:30]:
        game.play(move)
    for travel in (game.undo, game.undo, game.redo, lambda: game.rewind(0), lambda: game.rewind(12)):
        travel()
        assert advisor.line() == list(line[game.played :])


def test_a_guess_stands_in_until_the_search_ends(solver):
    game, line = shipped_game("relaxed-labyrinth")
    advisor = Advisor(game, solver, line[:-1])
    hint = advisor.hint()
    assert not hint.proved and hint.move in game.rules.legal_moves(game.state)
    assert settled(advisor).hint().proved and wins(game.rules, game.state, advisor.line())


def test_undoing_reuses_the_line_found_later(solver):
    game, line = shipped_game("napoleons-guards")
    for move in line[:40]:
        game.play(move)
    advisor = settled(Advisor(game, solver))
    game.undo()
    assert not advisor.thinking and wins(game.rules, game.state, advisor.line())


@pytest.mark.parametrize("game_id", ["labyrinth", "the-antiquarians"])
def test_the_way_back_is_the_last_winnable_position(game_id, solver):
    game, line = shipped_game(game_id)
    advisor, random = Advisor(game, solver, line), Random(1)
    while not game.played or game.state.won:
        game.rewind(0)
        for move in line[:4]:
            game.play(move)
        while game.played < 200 and (moves := game.rules.legal_moves(game.state)):
            game.play(random.choice(moves))
    assert settled(advisor).verdict == "lost" and advisor.line() is None
    last = advisor.last_winnable()
    assert solve(game.rules, game.state_after(last + 1), 60).verdict == "lost"
    game.rewind(last)
    assert wins(game.rules, game.state, advisor.line())
    game.redo()
    assert advisor.verdict == "lost" and not advisor.thinking


def test_a_deal_lost_from_the_start_has_no_way_back(solver):
    game = Game(Catalog().level("labyrinth"), 1)
    advisor = settled(Advisor(game, solver))
    assert (advisor.verdict, advisor.last_winnable(), advisor.only_pointless_moves) == ("lost", None, False)
    while hint := advisor.hint():
        assert not hint.proved and advisor.verdict == "lost"
        game.play(hint.move)
    assert advisor.only_pointless_moves and not game.rules.legal_moves(game.state)


def test_pointless_moves_are_announced(solver):
    level = Catalog().level("the-generals")
    level = replace(level, rules=replace(level.rules, columns=3, rows=30, refill="opening"))
    for deal in range(1, 500):
        game = Game(level, deal)
        advisor = Advisor(game, solver)
        while game.state.stock:
            game.play((game.rules.home_moves(game.state) or [DEAL])[0])
        if game.rules.legal_moves(game.state) and settled(advisor).only_pointless_moves:
            break
    assert advisor.only_pointless_moves and advisor.verdict == "lost" and advisor.hint() is None
    while game.played < 100 and (moves := game.rules.legal_moves(game.state)):
        assert all(move.target != HOME for move in moves)
        game.play(moves[game.played % len(moves)])


def test_an_undecided_position_stays_unknown_and_the_solver_rests(solver, monkeypatch):
    monkeypatch.setattr(advisor_module, "SEARCH_SECONDS", 0)
    game = Game(Catalog().level("quadrangle"), 1)
    advisor = settled(Advisor(game, solver))
    assert (advisor.verdict, advisor.hint().proved, advisor.only_pointless_moves) == ("unknown", False, False)
    advisor.close()
    game.play(DEAL)
    assert not advisor.thinking
