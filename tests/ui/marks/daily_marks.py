"""The marks of the Daily's calendar."""

from datetime import date
from unittest.mock import patch

from game.content.puzzles.puzzle_file import DIFFICULTIES
from game.player.records.results import Medal
from game.ui import routes
from game.ui.input.intents import Action
from game.ui.screens.common.badges import draw_flame
from game.ui.screens.daily import calendar_page
from game.ui.screens.daily.month import DayCell
from game.ui.screens.daily.task_card import TaskCard
from tests.ui.marks.states import MEDALS, each_change, each_value, settle, unfocused


def _day(window):
    """Of last month, which is whole on any date."""
    window.app.open(routes.CALENDAR)
    window.app.handle(Action.PREVIOUS)
    return unfocused(window, DayCell, lambda each: each.day.day in (10, 11, 12) and not each.selected)


def _task(window):
    window.app.open(routes.CALENDAR)
    window.scene.put_focus(f"day-{date.today()}")
    return unfocused(window, TaskCard)


def medals_of_a_day(window):
    day = _day(window)
    yield from each_value(day, "medals", [[medal, *day.medals[1:]] for medal in (Medal.NONE, *MEDALS)])


def today_and_streaks(window):
    day = _day(window)
    for day.today in (False, True):
        for day.ribbon in (None, (False, False), (True, False), (True, True)):
            yield f"today {day.today}, streak {day.ribbon}"


def chosen_day(window):
    yield from each_value(_day(window), "selected", (False, True))


def flame_of_a_streak(window):
    window.app.open(routes.CALENDAR)
    settle(window)
    for burning in (False, True):
        with patch.object(calendar_page, "draw_flame", lambda *at, lit, on=burning: draw_flame(*at, on)):
            yield burning


def medal_of_a_task(window):
    yield from each_change(_task(window), "mark", medal=(Medal.NONE, *MEDALS))


def difficulty_of_a_task(window):
    yield from each_value(_task(window), "difficulty", DIFFICULTIES)


MARKS = (
    medals_of_a_day,
    today_and_streaks,
    chosen_day,
    flame_of_a_streak,
    medal_of_a_task,
    difficulty_of_a_task,
)
