"""The Journey's chapters, its lessons, and which puzzle comes next."""

import pytest

from game.composer.study import Study
from game.content.families import family_of
from game.content.puzzles.library import position
from game.content.puzzles.teaching import COURSES, FIRST_STEPS, LESSONS, Rule
from game.player.supply.chapters import PLACES, puzzle_title
from tests.player.tables import SHELF, solve
from tests.support.sample_games import BUILT_IN


@pytest.fixture
def chapters(copy):
    return copy.dealer.chapters


def test_each_chapter_is_a_place_of_its_own_with_a_teaching_table_and_a_finale(chapters):
    assert sorted(chapter.place for chapter in chapters.all) == sorted(PLACES)
    for chapter in chapters.all[1:]:
        assert chapter.puzzles[0].teaching
        assert puzzle_title(chapter.puzzles[-1]) == f"{chapter.name} · Finale"
        assert len({puzzle_title(each) for each in chapter.puzzles}) == len(chapter.puzzles)


def test_every_rule_is_taught_before_the_first_puzzle_that_has_it(chapters):
    passed = set()
    for puzzle in (each for chapter in chapters.all for each in chapter.puzzles):
        rules = BUILT_IN.level(puzzle.game).rules
        needs = {
            Rule.BASICS: True,
            Rule.TALON: puzzle.kind == "foresight",
            Rule.KINGS: family_of(rules).empty_rank(rules),
            Rule.TWO_PACKS: puzzle.kind == "two-packs",
        }
        if puzzle.id not in LESSONS:
            assert all(passed >= set(COURSES[rule]) for rule in Rule if needs[rule]), puzzle.id
        passed.add(puzzle.id)


def test_every_lesson_opens_by_its_id_and_asks_a_question():
    for lesson_id, lesson in LESSONS.items():
        puzzle = SHELF.get(lesson_id)
        position(puzzle, BUILT_IN.level(puzzle.game).rules)
        assert "?" in lesson.question


def test_by_the_fourth_table_there_is_a_choice_that_can_be_wrong():
    puzzle = SHELF.get(FIRST_STEPS[3])
    rules = BUILT_IN.level(puzzle.game).rules
    start = position(puzzle, rules)
    assert {option.keeps_par for option in Study(rules, start).options(start)} == {True, False}


def test_always_taking_the_next_step_walks_the_whole_road_in_order(copy, chapters):
    road = [each for chapter in chapters.all for each in chapter.puzzles]
    for puzzle in road:
        assert chapters.next_step() == puzzle
        solve(copy.statistics, puzzle, over=int(puzzle == road[20]))
    assert chapters.next_step() == road[20]


def test_the_next_step_follows_a_player_who_jumps_ahead_even_through_its_lessons(copy, chapters):
    kings = next(chapter for chapter in chapters.all if chapter.idea == "kings")
    solve(copy.statistics, chapters.all[chapters.all.index(kings) - 1].puzzles[-1])
    solve(copy.statistics, kings.puzzles[0])
    solve(copy.statistics, SHELF.get("oberon-01"))
    assert chapters.next_step() == kings.puzzles[1]


def test_a_lesson_taken_before_another_game_does_not_move_the_player_along_the_road(copy, chapters):
    solve(copy.statistics, SHELF.get("learn-10"))
    assert chapters.next_step().id == FIRST_STEPS[0]


def test_whoever_solved_the_fourteen_old_lessons_starts_at_the_second_chapter(copy, chapters):
    for number in range(1, 15):
        solve(copy.statistics, SHELF.get(f"learn-{number:02}"))
    assert chapters.next_step() == chapters.all[1].puzzles[0]


def test_in_the_library_what_it_has_found_comes_next(copy, chapters):
    first, second, other = (SHELF.get(each) for each in ("oberon-01", "oberon-02", "omiya-05"))
    assert chapters.after(first) == second
    chapters.browsed = [first, other]
    assert chapters.after(first) == other
