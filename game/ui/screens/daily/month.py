"""A month of days, with their medals and the ribbons of streaks."""

import calendar
from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import date, timedelta

from pygame import FRect

from game.content.language import tr
from game.content.region import first_weekday
from game.content.wording import date_text, weekday_name
from game.daily.calendar import DailyCalendar
from game.player.records.results import Medal
from game.player.supply.puzzle_schedule import DAYS_A_WEEK
from game.ui.draw import shapes
from game.ui.draw.boxes import grid, split
from game.ui.draw.medals import medal_picture
from game.ui.draw.pen import CENTRE, Pen
from game.ui.kit.speech import spoken
from game.ui.kit.widgets import CORNER, Widget, draw_plate

GAP, NAMES_HEIGHT, RIBBON = 6, 32, 30
_DAY = timedelta(days=1)


@dataclass(eq=False)
class DayCell(Widget):
    """A date that can be played: its number, and a medal or an empty place for each task."""

    day: date
    medals: list[Medal]
    today: bool
    selected: bool
    ribbon: tuple[bool, bool] | None
    """For a day of a streak: whether that runs on to the left, and to the right."""
    on_press: Callable[[], object]

    def activate(self) -> None:
        self.on_press()

    def draw(self, pen: Pen, focused: bool) -> None:
        box, (x, y) = self.rect, _number_place(self.rect)
        draw_plate(pen, box, "button", focused)
        if self.selected:
            pen.plate(box, "accent", CORNER, 46)
            colour = shapes.rgba(pen.art.colour("accent"))
            pen.image(shapes.ring(pen.size(box), CORNER * pen.scale, colour, pen.px(2.5), 0), box.center)
        if self.ribbon:
            self._draw_ribbon(pen, *self.ribbon)
        pill = FRect(x - 20, y - RIBBON / 2, 40, RIBBON)
        if self.today:
            pen.plate(pill.inflate(8, 8) if self.ribbon else pill, "text", RIBBON)
        if self.today and self.ribbon:
            pen.plate(pill.inflate(4, 4), "panel", RIBBON, 255)
        if self.ribbon:
            pen.plate(pill, "accent", RIBBON)
        colour_name = "on_accent" if self.ribbon else "panel" if self.today else "text"
        _draw_number(pen, self.day, box, colour_name)
        size = min(32, (box.width - 10) / len(self.medals) - 1, box.bottom - y - RIBBON / 2 - 9)
        middle = (y + RIBBON / 2 + box.bottom) / 2 - 1
        for place, medal in enumerate(self.medals):
            at = (x + (place - (len(self.medals) - 1) / 2) * (size + 1), middle)
            if medal:
                pen.image(medal_picture(medal, pen.px(size)), at)
            else:
                pen.plate(FRect(at[0] - 3, at[1] - 3, 6, 6), "muted", 3, 190)

    def _draw_ribbon(self, pen: Pen, from_before: bool, onward: bool) -> None:
        box, (x, y) = self.rect, _number_place(self.rect)
        column = (self.day.weekday() - first_weekday()) % DAYS_A_WEEK
        left = box.left - GAP * bool(column) if from_before else x
        right = box.right + GAP * (column < DAYS_A_WEEK - 1) if onward else x
        if right > left:
            pen.plate(FRect(left, y - 2, right - left, 4), "accent")


class Month:
    """Where each date of a month lies in a box, in weeks that begin on the region's first day."""

    def __init__(self, first: date, box: FRect) -> None:
        self._names = FRect(box.topleft, (box.width, NAMES_HEIGHT))
        self._calendar = calendar.Calendar(first_weekday())
        weeks = self._calendar.monthdatescalendar(first.year, first.month)
        days = FRect(box.x, self._names.bottom, box.width, box.height - NAMES_HEIGHT)
        cells = zip(
            (day for week in weeks for day in week), grid(days, DAYS_A_WEEK, len(weeks), GAP), strict=True
        )
        self._cells = {day: cell for day, cell in cells if day.month == first.month}

    def cells(self, record: DailyCalendar, selected: date, choose: Callable[[date], None]) -> list[DayCell]:
        """Of the dates up to today."""

        def cell(day: date, box: FRect) -> DayCell:
            is_today, in_streak = day == record.today, record.in_streak
            return DayCell(
                box,
                tr("Today, {date}", date=date_text(day)) if is_today else date_text(day),
                day,
                [mark.medal for mark in record.marks(day).values()],
                is_today,
                day == selected,
                (in_streak(day - _DAY), in_streak(day + _DAY)) if in_streak(day) else None,
                lambda: choose(day),
                id=f"day-{day}",
                about=spoken(record.lines(day).values()),
            )

        return [cell(day, box) for day, box in self._cells.items() if day <= record.today]

    def draw(self, pen: Pen, today: date) -> None:
        """The weekdays' names, and the dates still to come."""
        for weekday, box in zip(
            self._calendar.iterweekdays(), split(self._names, DAYS_A_WEEK, GAP), strict=True
        ):
            pen.text(
                weekday_name(weekday), (box.centerx, box.top + 13), 17, "bold", "muted", CENTRE, box.width
            )
        for day, box in self._cells.items():
            if day > today:
                pen.plate(box, "text", CORNER, 10)
                _draw_number(pen, day, box, "muted", "body")


def _number_place(box: FRect) -> tuple[float, float]:
    return box.centerx, box.top + max(RIBBON / 2 + 6, box.height * 0.29)


def _draw_number(pen: Pen, day: date, box: FRect, colour: str, role: str = "bold") -> None:
    sized = replace(pen, text_scale=min(pen.text_scale, 1.15))
    sized.text(str(day.day), _number_place(box), 21, role, colour, CENTRE)
