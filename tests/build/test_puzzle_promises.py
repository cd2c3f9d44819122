"""A sample of the shipped puzzles against their promises. `build.puzzles.check` checks them all."""

from dataclasses import replace
from random import Random

import pytest

from build.puzzles.promises import broken_promises, faults_of_road, faults_of_series
from game.content.catalog import Catalog
from game.content.puzzles.library import PuzzleShelf, position
from game.content.puzzles.road import ROAD
from tests.composer.unpruned import Unpruned

SHELF, CATALOG = PuzzleShelf(), Catalog()
GAMES = sorted({puzzle.game for puzzle in SHELF.all()})
CHAPTERS = SHELF.chapters()


def rules_of(game):
    return CATALOG.level(game).rules


def test_every_game_has_a_climb_of_puzzles():
    assert sorted(Catalog().level_ids()) == GAMES
    assert {game: faults_of_series(SHELF.of_game(game)) for game in GAMES} == {game: [] for game in GAMES}
    assert sum(len(SHELF.of_game(game)) for game in GAMES) == 1078
    assert SHELF.take_problems() == []


@pytest.mark.parametrize("game", GAMES)
def test_a_sample_of_the_library_keeps_the_promises(game):
    puzzles, rules = SHELF.of_game(game), rules_of(game)
    for puzzle in (puzzles[0], Random(game).choice(puzzles[1:])):
        assert broken_promises(puzzle, rules, seed=1) == [], puzzle.id


def test_the_road_is_whole_and_visits_every_deck():
    assert [len(chapter.puzzles) for chapter in CHAPTERS] == [16] * len(ROAD)
    assert {chapter.deck for chapter in CHAPTERS} == {level.deck.id for level in CATALOG.levels()}
    assert faults_of_road(CHAPTERS, CATALOG) == []
    for chapter in CHAPTERS:
        assert [puzzle.teaching for puzzle in chapter.puzzles] == [True] + [False] * 15
        assert all(each.trick(CATALOG.level(each.game).deck) for each in chapter.puzzles)


@pytest.mark.parametrize("chapter", CHAPTERS, ids=lambda chapter: chapter.idea)
def test_a_sample_of_the_road_agrees_with_a_search_without_pruning(chapter):
    random = Random(chapter.idea)
    puzzle = random.choice(
        [each for each in chapter.puzzles[1:] if each.par <= (5 if each.kind == "endgame" else 3)]
    )
    rules = rules_of(puzzle.game)
    state, search = position(puzzle, rules), Unpruned(rules)
    assert broken_promises(puzzle, rules, seed=1) == []
    (solution,) = search.solutions(state, puzzle.par)
    assert len(solution) == puzzle.par
    for sight in (2, 3)[: 1 + (puzzle.par >= 5)] if puzzle.kind == "endgame" else ():
        assert sum(search.makes_par(state, puzzle.par, sight, random) for _ in range(20)) <= 2


@pytest.mark.parametrize(
    ("puzzle_id", "change", "complaint"),
    [
        ("learn-02", {"par": 2}, "a fresh search gives par 1, proved"),
        ("learn-02", {"kind": "foresight"}, "its kind should be endgame"),
        ("learn-02", {"id": "five-trumps-99", "chapter": None}, "the greedy player makes par in 20 of 20"),
        ("learn-02", {"moves": ()}, "its line is damaged, since it does not win"),
        ("road-bind-01", {"teaching": False}, "a short-sighted player can make par"),
        ("road-bind-02", {"ideas": ("twins",)}, "its ideas should be"),
        ("road-bind-02", {"rating": 5}, "its rating should be"),
    ],
)
def test_a_broken_promise_is_named(puzzle_id, change, complaint):
    puzzle = replace(SHELF.get(puzzle_id), **change)
    assert complaint in " ".join(broken_promises(puzzle, rules_of(puzzle.game), seed=1))


def test_a_short_or_disordered_series_is_named():
    puzzles = SHELF.of_game("five-trumps")
    assert len(faults_of_series([puzzles[-1], puzzles[0], puzzles[0]])) == 3
    finale, first = CHAPTERS[0].puzzles[-1], CHAPTERS[0].puzzles[1]
    assert len(faults_of_road([CHAPTERS[0]._replace(puzzles=[finale, first, first])], CATALOG)) == 4
