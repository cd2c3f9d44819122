"""The order in which the Journey offers its puzzles."""

from itertools import groupby
from statistics import mean

from game.player.supply.chapters import CHAPTERS, ROAD_STEPS
from tests.player.tables import SHELF, solve
from tests.support.sample_games import BUILT_IN


def test_every_built_in_game_is_in_its_decks_chapter():
    placed = sorted((game, chapter.deck) for chapter in CHAPTERS for game in chapter.games)
    assert placed == sorted((level.id, level.deck.id) for level in BUILT_IN.levels())


def test_next_steps_teach_first_then_cross_every_deck_and_miss_no_puzzle(copy):
    chapters, walked = copy.dealer.chapters, []
    roads = [chapters.paths(chapter).road for chapter in CHAPTERS]
    for _ in SHELF.all():
        walked.append(chapters.next_step())
        solve(copy.statistics, walked[-1])
    assert sorted(puzzle.id for puzzle in walked) == sorted(puzzle.id for puzzle in SHELF.all())
    road = [puzzle for each in roads for puzzle in each]
    assert walked[: len(road)] == road and roads[0] == SHELF.teaching()
    assert all(
        len(each) <= max(ROAD_STEPS, len(chapter.games))
        for each, chapter in zip(roads[1:], CHAPTERS[1:], strict=True)
    )
    assert {puzzle.game for each in roads[1:] for puzzle in each} == {
        each.game for each in SHELF.all() if not each.teaching
    }
    early, late = (
        mean(puzzle.number for each in some for puzzle in each) for some in (roads[1:4], roads[-3:])
    )
    assert early + 5 < late
    trails = [game for game, _ in groupby(puzzle.game for puzzle in walked[len(road) :])]
    assert len({chapters.of_game(game) for game in trails[:10]}) == 10


def test_a_side_trail_is_followed_to_its_end_and_then_the_road_again(copy):
    chapters = copy.dealer.chapters
    paths = chapters.paths(CHAPTERS[2])
    trail = paths.trails[CHAPTERS[2].games[1]]
    solve(copy.statistics, trail[3])
    solve(copy.statistics, trail[2])
    assert (chapters.next_step(), chapters.after(trail[-1])) == (trail[4], paths.road[0])


def test_with_every_puzzle_solved_the_next_step_is_one_that_lacks_gold(copy):
    silver = SHELF.all()[200]
    for puzzle in SHELF.all():
        solve(copy.statistics, puzzle, over=int(puzzle == silver))
    assert copy.dealer.chapters.next_step() == silver
