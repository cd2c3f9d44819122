import json
import shutil
from datetime import date
from pathlib import Path

import pytest

from game.daily.tasks import Task
from game.descent.seeds import seed_of
from game.player.modes.puzzle import puzzles_in_progress
from game.player.records.results import UNKNOWN, Medal
from game.player.supply import puzzle_schedule
from tests.daily.samples import add_run, add_sprint, ago, calendar, puzzle_of, sit_at_puzzle
from tests.player.records.samples import a_win
from tests.player.tables import DAY, play, win

FROZEN = Path(__file__).parents[1] / "data" / "folder-2.0"


def medal(copy, task, day=DAY):
    return calendar(copy).marks(day)[task].medal


def let_show_me_play(copy, sitting):
    sitting.show()
    while not sitting.over:
        sitting.advance(1)


def test_any_task_keeps_the_streak(copy):
    copy.statistics.add(a_win(daily=ago(3), day=ago(3)))
    add_run(copy, ago(2))
    add_sprint(copy, daily=ago(1))
    assert calendar(copy).streak == 3
    play(sit_at_puzzle(copy), puzzle_of(DAY).moves)
    assert (calendar(copy).streak, calendar(copy).best_streak, calendar(copy).most_medals) == (4, 4, 1)


def test_a_sprint_without_a_medal_or_begun_too_late_does_not(copy):
    add_sprint(copy, "cmcmmm")
    add_sprint(copy, daily=ago(2), begun=DAY)
    assert (calendar(copy).best_streak, medal(copy, Task.SPRINT, ago(2))) == (0, Medal.BRONZE)


@pytest.mark.parametrize(("days_late", "streak"), [(0, 3), (1, 3), (2, 0)])
def test_a_late_deal_earns_its_medal_and_joins_the_streak_only_on_the_next_day(copy, days_late, streak):
    for back in (4, 3):
        copy.statistics.add(a_win(daily=ago(back), day=ago(back)))
    copy.statistics.add(a_win(daily=ago(2), day=ago(2 - days_late)))
    assert (calendar(copy).streak_to(ago(2)), calendar(copy).best_streak) == (streak, max(2, streak))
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
    assert "counts for your streak" in win(copy.dealer.daily(ago(1))).outcome.text
    assert "too late for the streak" in win(copy.dealer.daily(ago(4))).outcome.text
    assert (calendar(copy).streak, calendar(copy).streak_at_stake) == (3, 0)


@pytest.mark.parametrize("sit", [sit_at_puzzle, lambda copy, day: copy.dealer.daily(day)])
def test_a_task_begun_in_time_keeps_the_streak_when_it_is_finished_after_midnight(launch, sit):
    first = launch()
    sitting = sit(first, ago(1))
    line = sitting.advisor.line()
    play(sitting, line[:1])
    second = launch()
    second.sleep()
    play(sit(second, ago(1)), line[1:])
    assert calendar(second).in_streak(ago(1))


def test_a_descent_begun_in_time_keeps_it_too(copy):
    add_run(copy, ago(5), begun=str(ago(4)), day=str(DAY))
    add_run(copy, ago(3), begun=str(DAY), day=str(DAY))
    assert [calendar(copy).in_streak(ago(back)) for back in (5, 3)] == [True, False]


@pytest.mark.parametrize("sit", [sit_at_puzzle, lambda copy: copy.dealer.daily(DAY)])
def test_show_me_earns_no_streak(copy, sit):
    let_show_me_play(copy, sitting := sit(copy))
    assert "does not count for the streak" in sitting.outcome.text
    assert (calendar(copy).streak, calendar(copy).most_medals) == (0, 0)


def test_help_on_another_occasion_never_spoils_a_daily(copy):
    game, puzzle = copy.dealer.daily(DAY).game, puzzle_of(DAY)
    assert copy.dealer.numbered(game.level, game.deal).hint() and copy.dealer.puzzle(puzzle).hint()
    win(copy.dealer.daily(DAY))
    play(sit_at_puzzle(copy), puzzle.moves)
    assert [result.helped for result in copy.statistics.daily_wins(DAY)] == [False, False]
    assert medal(copy, Task.PUZZLE) is Medal.GOLD


def test_help_in_the_daily_puzzle_itself_is_not_shed_by_a_retry(copy):
    let_show_me_play(copy, sitting := sit_at_puzzle(copy))
    play(copy.dealer.retry(sitting), puzzle_of(DAY).moves)
    assert (medal(copy, Task.PUZZLE), calendar(copy).streak) == (Medal.BRONZE, 1)


def test_a_changed_schedule_never_gives_a_resumed_dailys_medal_to_another_puzzle(launch, monkeypatch):
    first, puzzle, other = launch(), puzzle_of(DAY), puzzle_of(ago(1))
    play(sit_at_puzzle(first), puzzle.moves[:1])
    assert puzzles_in_progress(first.saves) == []
    monkeypatch.setattr(puzzle_schedule, "puzzle_of", lambda day: other.id)
    second = launch()
    play(second.dealer.resume(second.dealer.level(puzzle.game), slot=f"puzzle-{DAY}"), puzzle.moves[1:])
    assert second.statistics.medals() == {puzzle.id: Medal.GOLD} and medal(second, Task.PUZZLE) is Medal.GOLD


def test_solving_it_elsewhere_marks_no_date(copy):
    play(copy.dealer.puzzle(puzzle_of(DAY)), puzzle_of(DAY).moves)
    assert copy.statistics.medals() and not medal(copy, Task.PUZZLE)


@pytest.mark.parametrize(("guardians", "won"), [(0, False), (1, False), (2, False), (3, True)])
def test_the_best_descent_earns_a_step_for_each_guardian(copy, guardians, won):
    add_run(copy, score=0)
    add_run(copy, guardians=guardians, floor=min(3, guardians + 1), won=won)
    assert medal(copy, Task.DESCENT) == guardians


def test_a_descent_with_every_table_given_up_earns_nothing(copy):
    today = date.today()
    add_run(copy, today, seed=seed_of(today), guardians=None, floor=2, tables=0, given_up=6, score=0)
    mark = calendar(copy).marks(today)[Task.DESCENT]
    assert mark.words and not mark.medal and not calendar(copy).in_streak(today)


def test_the_dailies_of_release_2_stay_as_they_were(launch, home, monkeypatch):
    shutil.copytree(FROZEN / "home", home)
    known = json.loads((FROZEN / "as-read-by-2.0.json").read_text("utf-8"))
    copy = launch()
    copy.today = date.fromisoformat(known["today"])
    record = calendar(copy)
    for day, medals in known["calendar"].items():
        marks = record.marks(date.fromisoformat(day))
        assert {task.value: mark.medal for task, mark in marks.items()} == medals | {"sprint": 0}
    assert (record.streak, record.best_streak) == (known["streak"], known["best_streak"])
    monkeypatch.setattr(puzzle_schedule, "puzzle_of", lambda day: "oberon-01")
    sitting = copy.dealer.resume(copy.dealer.level("relaxed-labyrinth"), slot=f"puzzle-{copy.today}")
    assert (sitting.mode.puzzle.id, sitting.mode.day) == (known["daily_puzzle"], copy.today)
    assert copy.dealer.daily(copy.today).game.played == 9
