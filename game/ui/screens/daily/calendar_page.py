"""The calendar: a month of medals beside the chosen date's tasks."""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import date, timedelta
from functools import partial

from pygame import FRect

from game.content.language import tr, tr_count
from game.content.wording import date_text, month_text
from game.daily.calendar import DailyCalendar
from game.daily.tasks import Task
from game.ui.draw.boxes import cut, grid
from game.ui.draw.pen import CENTRE, RIGHT, Pen
from game.ui.input.intents import CYCLES, Action, Intent
from game.ui.kit.icon_button import IconButton
from game.ui.kit.menu import Page
from game.ui.kit.menu_base import Prompt
from game.ui.kit.shell import Shell
from game.ui.kit.widgets import Button, Widget, draw_plate
from game.ui.routes import ANNOUNCE, DAILY_SHARE, DAILY_TASK
from game.ui.screens.common.badges import draw_flame
from game.ui.screens.daily.month import Month
from game.ui.screens.daily.task_card import TaskCard
from game.ui.screens.daily.tasks import Tasks

SIDE_WIDTH, SIDE_HEIGHT, BAR, STREAK_HEIGHT, INSET = 470, 620, 44, 70, 18
MORE_HEIGHT, SHORT_SHARE = 32, 0.58
"""The heading of the long tasks, and the short ones' share of the room."""
_DAY = timedelta(days=1)


@dataclass(eq=False)
class Arrow(Button):
    """Turns to another month."""

    icon: str = field(default="left", kw_only=True)

    def draw(self, pen: Pen, focused: bool) -> None:
        draw_plate(pen, self.rect, "button", focused)
        pen.icon(self.icon, self.rect.center, 20, "accent")


class CalendarPage(Page):
    """Opens on today, with the focus on the first task that has no result."""

    def __init__(
        self, app: Shell, read: Callable[[], DailyCalendar], today: Callable[[], date], tasks: Tasks
    ) -> None:
        super().__init__(app)
        self.title = tr("Daily")
        self._read, self._today, self._tasks = read, today, tasks
        self.day = today()
        self._first = self.day.replace(day=1)
        """Of the month on show."""
        self._announced = False

    @property
    def animating(self) -> bool:
        return super().animating or self._tasks.thumbnails.behind

    @property
    def prompts(self) -> list[Prompt]:
        turning = ((Action.PREVIOUS, ""), (Action.NEXT, tr("Month")))
        return [*super().prompts, *turning, (Action.DEAL, tr("Today"))]

    def shown(self) -> None:
        self._tasks.refresh()
        self._record, self._announced = self._read(), False
        # A game that was finished after midnight leaves its own date on show, for its result to be copied.
        if self.day > self._record.today:
            self.day, self._first = self._record.today, self._record.today.replace(day=1)
        self._choose(self.day)

    def hidden(self) -> None:
        self._tasks.thumbnails.release()

    def update(self, seconds: float, on_top: bool) -> None:
        self._tasks.thumbnails.update(self.pen)
        if on_top and (today := self._today()) != self._record.today:
            if self.day == self._record.today:
                self.day, self._first = today, today.replace(day=1)
            self.shown()
        if on_top and not self._announced:
            self._announced = True
            self.app.open(ANNOUNCE)

    def handle(self, intent: Intent) -> None:
        if isinstance(intent, Action) and intent in CYCLES:
            self.app.sound("focus")
            self._turn(CYCLES[intent])
        elif intent is Action.DEAL:
            self.app.sound("focus")
            self._go_to_today()
        else:
            super().handle(intent)

    def neighbour(self, direction: tuple[int, int]) -> int | None:
        """The way from the tasks into the month leads to their own date."""
        index, ids = super().neighbour(direction), [widget.id for widget in self.widgets]
        enters = index is not None and ids[index].startswith("day-") and isinstance(self.focused, TaskCard)
        return ids.index(own) if enters and (own := f"day-{self.day}") in ids else index

    def build(self) -> list[Widget]:
        self._sheet, side = cut(self.body, SIDE_HEIGHT if self.upright else SIDE_WIDTH, self.upright, 18)
        inside = self._sheet.inflate(-2 * INSET, -2 * INSET)
        self._bar, rest = cut(inside, inside.height - BAR - 8, True, 8)
        days, self._streak = cut(rest, STREAK_HEIGHT, True, 8)
        self._month = Month(self._first, days)
        self._heading, rest = cut(side, side.height - BAR - 4, True, 4)
        cards, copy = cut(rest, 44, True, 8)
        short, long = cut(cards, (cards.height - MORE_HEIGHT) * (1 - SHORT_SHARE), True, MORE_HEIGHT)
        self._more = FRect(short.bottomleft, (short.width, MORE_HEIGHT))
        marks = self._record.marks(self.day)
        return [
            *(
                self._tasks.card(box, task, self.day, marks[task], partial(self._play, task))
                for box, task in zip([*grid(short, 1, 2), *grid(long, 1, 2)], Task, strict=True)
            ),
            IconButton(
                copy, tr("Share"), partial(self.app.open, DAILY_SHARE, self.day), icon="copy", id="copy"
            ),
            *self._month.cells(self._record, self.day, self._choose),
            *self._turners(),
            self.back_button(),
        ]

    def draw_behind(self, pen: Pen) -> None:
        super().draw_behind(pen)
        pen.panel(self._sheet, "tile")
        bar, heading, today = self._bar, self._heading, self._record.today
        pen.text(month_text(self._first), bar.center, 28, "display", "accent", CENTRE, bar.width - 140)
        self._month.draw(pen, today)
        when = {today: tr("Today"), today - _DAY: tr("Yesterday")}.get(self.day, "")
        used = pen.text(when, heading.move(-4, 0).midright, 19, "bold", "accent", RIGHT, 130)
        pen.text(
            date_text(self.day), heading.move(4, 0).midleft, 25, "display", room=heading.width - used - 20
        )
        more = self._more
        pen.text(tr("If you want more"), more.move(4, 2).midleft, 17, "bold", "muted", room=more.width)
        self._draw_streak(pen, self._streak)

    def _draw_streak(self, pen: Pen, box: FRect) -> None:
        record, left, room = self._record, box.left + 58, box.width * 0.38 - 58
        draw_flame(pen, (box.left + 25, box.centery + 2), 52, lit=bool(record.streak))
        streak = tr_count("Streak: {count} day", "Streak: {count} days", record.streak)
        best = tr_count("Best: {count} day", "Best: {count} days", record.best_streak)
        pen.text(streak, (left, box.centery - 11), 21, "bold", "accent", room=room)
        pen.text(best, (left, box.centery + 17), 17, colour="muted", room=room)
        rule, colour = tr("Do any one task on its day or the next to keep a streak."), "muted"
        if at_stake := record.streak_at_stake:
            colour, rule = (
                "text",
                tr_count(
                    "Do one of yesterday's tasks today to save your streak of {count} day.",
                    "Do one of yesterday's tasks today to save your streak of {count} days.",
                    at_stake,
                ),
            )
        words = FRect(left + room + 12, box.top + 2, box.right - left - room - 12, box.height)
        spare = box.height - len(pen.wrap(rule, words.width, 17)) * pen.line_height(17)
        pen.paragraph(rule, words.move(0, max(0, spare / 2)), 17, colour, RIGHT)

    def _turners(self) -> list[Widget]:
        bar = self._bar
        sides = ((-1, bar.left, "left", tr("Previous month")), (1, bar.right - 56, "right", tr("Next month")))
        return [
            Arrow(FRect(x, bar.top, 56, BAR), label, partial(self._turn, step), icon=icon, id=f"month-{icon}")
            for step, x, icon, label in sides
            if self._month_at(step)
        ]

    def _month_at(self, step: int) -> date | None:
        first = (self._first + timedelta(days=31 if step > 0 else -1)).replace(day=1)
        return first if self._record.first <= first <= self._record.today else None

    def _turn(self, step: int) -> None:
        if first := self._month_at(step):
            self._first, focused = first, self.focused.id
            super().shown()
            self.put_focus(f"day-{first}")
            self.put_focus(focused)

    def _go_to_today(self) -> None:
        self._first = self._record.today.replace(day=1)
        self._choose(self._record.today)

    def _choose(self, day: date) -> None:
        self.day = day
        super().shown()
        task = self._record.next_task(day)
        self.put_focus(task.value if task else "copy")

    def _play(self, task: Task) -> None:
        self.app.open(DAILY_TASK, task, self.day)
