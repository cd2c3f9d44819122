"""The shipped puzzles against their promises, and the miner that finds them."""

from dataclasses import replace
from itertools import count, islice
from random import Random

import pytest

from build.puzzles.mining.choosing import choose
from build.puzzles.mining.digger import digger_share
from build.puzzles.mining.ideas import IDEAS, Turn, needs
from build.puzzles.mining.measures import measure
from build.puzzles.mining.pool import Candidate, Pool
from build.puzzles.mining.promises import broken_promises, faults_of_series, kind_of
from build.puzzles.mining.sources import Find, endgames, foresight
from build.puzzles.mining.walks import Stop
from game.content.catalog import Catalog
from game.content.puzzles.library import PuzzleShelf, position
from game.content.puzzles.teaching import TOPICS
from game.solver.par import find_par

SHELF = PuzzleShelf()
GAMES = sorted({puzzle.game for puzzle in SHELF.all()})


def rules_of(game):
    return Catalog().level(game).rules


def test_every_game_has_a_climb_of_puzzles():
    assert sorted(Catalog().level_ids()) == GAMES
    assert {game: faults_of_series(SHELF.of_game(game)) for game in GAMES} == {game: [] for game in GAMES}
    assert len({puzzle.id for puzzle in SHELF.all() if not puzzle.teaching}) > 1000
    assert SHELF.take_problems() == []


@pytest.mark.parametrize("game", GAMES)
def test_a_sample_keeps_the_promises(game):
    puzzles, rules = SHELF.of_game(game), rules_of(game)
    for puzzle in (puzzles[0], Random(game).choice(puzzles[1:])):
        assert broken_promises(puzzle, rules, seed=1) == [], puzzle.id


def test_every_teaching_puzzle_has_words_and_needs_its_idea():
    assert [puzzle.id for puzzle in SHELF.teaching()] == list(TOPICS) == list(IDEAS)
    for puzzle in SHELF.teaching():
        assert (puzzle.title, puzzle.idea) == TOPICS[puzzle.id]
        assert broken_promises(puzzle, rules_of(puzzle.game), seed=1) == [], puzzle.id


def test_an_idea_that_par_can_do_without_is_not_needed():
    puzzle = SHELF.get("learn-02")
    rules = rules_of(puzzle.game)
    assert not needs(rules, position(puzzle, rules), puzzle.par, Turn.parks)


@pytest.mark.parametrize(
    ("puzzle_id", "change", "complaint"),
    [
        ("learn-02", {"par": 2}, "a fresh search gives par 1, proved"),
        ("learn-02", {"kind": "foresight"}, "its kind should be endgame"),
        ("learn-02", {"teaching": False}, "the greedy player makes par in 20 of 20 tries"),
        ("learn-02", {"id": "learn-04"}, "par can be made without its idea"),
        ("learn-02", {"moves": ()}, "its line is damaged, since it does not win"),
    ],
)
def test_a_broken_promise_is_named(puzzle_id, change, complaint):
    puzzle = replace(SHELF.get(puzzle_id), **change)
    assert complaint in broken_promises(puzzle, rules_of(puzzle.game), seed=1)


def test_a_short_or_disordered_series_is_named():
    puzzles = SHELF.of_game("five-trumps")
    assert len(faults_of_series([puzzles[-1], puzzles[0], puzzles[0]])) == 3


def test_the_measures_see_the_one_build_and_the_idle_joins():
    puzzle = SHELF.get("learn-07")
    rules = rules_of(puzzle.game)
    state = position(puzzle, rules)
    measures = measure(rules, Find(Stop(puzzle.deal, puzzle.setup, state), puzzle.moves), puzzle.kind)
    assert (measures.choices, measures.keys, measures.cascade) == (5, 1, 7)
    assert digger_share(rules, state, 1) == 1
    assert measures.is_dull


@pytest.mark.parametrize(("source", "kind"), [(endgames, "endgame"), (foresight, "foresight")])
def test_a_source_finds_positions_with_their_true_par(source, kind):
    rules = rules_of("five-trumps")
    for find in islice((find for deal in count(1) for find in source(rules, deal, Random(deal))), 2):
        assert kind_of(rules, find.stop.state) == kind
        assert find_par(rules, find.stop.state, 10).builds == find.par
        assert Stop.start(rules, find.stop.deal).along(rules, find.stop.setup + find.moves)[-1].state.won


def test_a_table_that_one_game_has_is_not_chosen_again():
    level, puzzle = Catalog().level("five-trumps"), SHELF.get("five-trumps-01")
    stop = Stop(puzzle.deal, puzzle.setup, position(puzzle, level.rules))
    measures = measure(level.rules, Find(stop, puzzle.moves), puzzle.kind)
    candidates, taken = [Candidate(puzzle.deal, puzzle.setup, puzzle.moves, measures)] * 2, set()
    assert [each.moves for each in choose(level, candidates, taken)] == [puzzle.moves]
    assert choose(level, candidates, taken) == []


def test_mining_goes_on_where_it_stopped(tmp_path):
    level = Catalog().level("three-trumps-i")
    pool = Pool(level, tmp_path)
    while not pool.candidates:
        pool.mine(pool.seconds + 0.05)
    again = Pool(level, tmp_path)
    assert (again.candidates, again.seconds) == (pool.candidates, pool.seconds)
    while again.candidates == pool.candidates:
        again.mine(again.seconds + 0.05)
    assert again.candidates[len(pool.candidates)].deal > pool.candidates[-1].deal
