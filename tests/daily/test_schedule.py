import zlib
from datetime import date, timedelta
from statistics import mean

from game.composer.promises import broken_promises
from game.composer.study import Study
from game.content.puzzles.library import position
from game.player.supply import puzzle_schedule
from game.player.supply.puzzle_schedule import DAYS_A_FILE, FILES, FIRST_COMPOSED
from tests.daily.samples import puzzle_of
from tests.support.sample_games import BUILT_IN

DAYS = [FIRST_COMPOSED + timedelta(later) for later in range(FILES * DAYS_A_FILE)]


def test_past_dates_keep_the_puzzles_that_they_had():
    days = [date(2026, 1, 1) + timedelta(later) for later in range(367)]
    assert [puzzle_of(days[at]).id for at in (358, 366)] == ["napoleons-forty-18", "relaxed-labyrinth-15"]
    assert zlib.crc32(" ".join(puzzle_of(day).id for day in days).encode()) == 752504941


def test_no_coming_date_changes_its_puzzle():
    assert zlib.crc32(" ".join(puzzle_of(day).deal for day in DAYS).encode()) == 1954566991


def test_coming_dates_have_composed_puzzles_of_their_own_and_the_week_gets_harder():
    puzzles = {day: puzzle_of(day) for day in DAYS}
    assert len({each.deal for each in puzzles.values()}) == len(DAYS) >= 364
    assert puzzle_schedule.puzzle_of(DAYS[-1] + timedelta(1)) == puzzles[DAYS[0]].id
    ratings = [
        mean(each.rating for day, each in puzzles.items() if day.weekday() == at) for at in (0, 2, 4, 6)
    ]
    assert ratings == sorted(ratings)


def test_they_replay_and_keep_the_promises_from_tuesday():
    for day in DAYS[::9]:
        puzzle = puzzle_of(day)
        rules = BUILT_IN.level(puzzle.game).rules
        start = position(puzzle, rules)
        allowed = set() if day.weekday() else {"a short-sighted player can make par"}
        assert set(broken_promises(Study(rules, start), start, puzzle.par)) <= allowed
