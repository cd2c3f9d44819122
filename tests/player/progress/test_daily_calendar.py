from datetime import date, timedelta
from statistics import mean

import pytest

from game.descent.seeds import seed_of
from game.player.modes.puzzle import puzzles_in_progress
from game.player.progress.daily_calendar import DailyCalendar, Task
from game.player.records.results import UNKNOWN, Medal
from game.player.supply.puzzle_schedule import SCHEDULE, puzzle_of
from tests.player.records.samples import a_run, a_win, descents
from tests.player.tables import DAY, SHELF, play, win

PUZZLE = SHELF.get(puzzle_of(DAY))


def ago(days):
    return DAY - timedelta(days)


def calendar(copy, *runs):
    return DailyCalendar(copy.statistics, descents(*runs))


def test_every_scheduled_puzzle_exists_and_the_week_gets_harder():
    monday, count = date(2027, 1, 4), len(SCHEDULE.read_text("utf-8").split())
    puzzles = [SHELF.get(puzzle_of(monday + timedelta(day))) for day in range(count)]
    assert len({each.id for each in puzzles}) == count > 1000
    by_weekday = [[each.difficulty for each in puzzles[day::7]] for day in range(7)]
    assert list(map(mean, by_weekday)) == sorted(map(mean, by_weekday))
    assert max(by_weekday[0]) == 1 and min(by_weekday[6]) >= 4


def test_no_date_changes_its_puzzle():
    assert [puzzle_of(day) for day in (date(2026, 12, 25), date(2031, 6, 1))] == [
        "napoleons-forty-18",
        "the-fiduciaries-i-17",
    ]


@pytest.mark.parametrize(("days_late", "streak"), [(0, 3), (1, 3), (2, 0)])
def test_a_late_deal_earns_its_medal_and_joins_the_streak_only_on_the_next_day(copy, days_late, streak):
    for back in (4, 3):
        copy.statistics.add(a_win(daily=ago(back), day=ago(back)))
    copy.statistics.add(a_win(daily=ago(2), day=ago(2 - days_late)))
    assert copy.statistics.daily_streak(ago(1)) == streak
    assert calendar(copy).best_streak == max(2, streak)
    mark = calendar(copy).marks(ago(2))[Task.DEAL]
    assert (mark.medal, "late" in mark.words) == (Medal.GOLD, not streak)


def test_a_streak_from_release_1_stays_however_late_its_wins_were(copy):
    for back in range(1, 6):
        copy.statistics.add(a_win(daily=ago(back), builds=UNKNOWN, par=UNKNOWN))
    assert calendar(copy).streak == 5


def test_yesterdays_deal_saves_a_streak_and_an_older_one_is_told_that_it_cannot(copy):
    for back in (3, 2):
        copy.statistics.add(a_win(daily=ago(back), day=ago(back)))
    assert (calendar(copy).streak, calendar(copy).streak_at_stake) == (0, 2)
    assert "Daily streak: 3 days." in win(copy.dealer.daily(ago(1))).outcome.text
    assert "too late for the streak" in win(copy.dealer.daily(ago(4))).outcome.text
    assert (calendar(copy).streak, calendar(copy).streak_at_stake) == (3, 0)


def test_the_daily_puzzle_has_its_own_save_and_is_still_the_dates_after_a_restart(launch):
    first = launch()
    play(first.dealer.puzzle(PUZZLE, DAY), PUZZLE.moves[:1])
    assert puzzles_in_progress(first.saves) == []
    assert first.dealer.puzzle(PUZZLE).game.played == 0
    second = launch()
    second.sleep()
    resumed = second.dealer.resume(second.dealer.level(PUZZLE.game), slot=f"puzzle-{DAY}")
    play(resumed, PUZZLE.moves[1:])
    assert calendar(second).marks(DAY)[Task.PUZZLE].medal is second.statistics.medal(PUZZLE.id) is Medal.GOLD
    assert not second.statistics.daily_won(DAY)
    assert second.statistics.last_solved() is None


def test_solving_it_on_the_journey_marks_no_date(copy):
    play(copy.dealer.puzzle(PUZZLE), PUZZLE.moves)
    assert copy.statistics.medal(PUZZLE.id) and not calendar(copy).marks(DAY)[Task.PUZZLE].medal


@pytest.mark.parametrize(
    ("floor", "won", "medal"), [(1, False, 0), (2, False, 1), (3, False, 2), (3, True, 3)]
)
def test_the_best_run_of_the_dates_seed_gives_the_medal(copy, floor, won, medal):
    others = [a_run(won=True), a_run(seed=seed_of(DAY), rung=1, won=True), a_run(seed=seed_of(DAY), score=0)]
    marks = calendar(copy, a_run(seed=seed_of(DAY), floor=floor, won=won), *others).marks(DAY)
    assert marks[Task.DESCENT].medal == medal and "12,340" in marks[Task.DESCENT].words


def test_the_text_to_share(copy):
    copy.statistics.add(a_win(daily=ago(1)))
    copy.statistics.add(a_win(daily=DAY, builds=4))
    run = a_run(seed=seed_of(DAY), floor=2, charms=("hook",))
    assert calendar(copy, run).share_text(DAY).splitlines() == [
        "Labyrinth Solitaire, 31 January 2030",
        "🥈 Daily deal: Silver in 3:12",
        "▫️ Daily puzzle: Not done yet",
        "🥉 Daily Descent: Floor 2 with 12,340 points",
        "🔥 Streak: 2 days",
    ]
