"""From the calendar or a result to a date's next table, Sprint or maze."""

from datetime import date
from functools import partial

from game.content.catalog import Catalog
from game.content.language import tr, tr_count
from game.daily.calendar import DailyCalendar
from game.daily.sharing import puzzle_strip, share_text
from game.daily.tasks import Task
from game.player.dealer import Dealer
from game.player.modes.daily import FIRST_TRIES, DailyPuzzle
from game.player.profile import Profile
from game.player.sitting import Sitting
from game.player.supply import puzzle_schedule
from game.ui import routes
from game.ui.kit.shell import Shell
from game.ui.screens.common.sharing import copy_result

SHORT_TASKS = (Task.PUZZLE, Task.SPRINT)


class DailyLauncher:
    """One method for each of the Daily's routes."""

    def __init__(self, app: Shell, dealer: Dealer, catalog: Catalog, profile: Profile) -> None:
        self._app, self._dealer, self._catalog, self._profile = app, dealer, catalog, profile

    def task(self, task: Task, day: date) -> None:
        """A table opens after the lesson, if the player has yet to be offered it."""
        if task is Task.SPRINT:
            self._app.open(routes.DAILY_SPRINT, day)
        elif task is Task.DESCENT:
            self._app.open(routes.DAILY_DESCENT, day)
        else:
            sitting = self._dealer.daily(day) if task is Task.DEAL else self._puzzle(day)
            game, go = sitting.game, partial(self._app.open, routes.TABLE, sitting)
            self._app.open(routes.LEARN, game.level, go, bool(game.start.stock))

    def next_task(self, day: date) -> None:
        """A short task opens at once. A long one is only offered, on the calendar, with its length."""
        app, calendar = self._app, DailyCalendar(self._profile)
        if not app.back_to(routes.CALENDAR):
            app.open(routes.CALENDAR)
        if (task := calendar.next_task(day)) in SHORT_TASKS:
            self.task(task, day)
        if calendar.in_streak(day) and calendar.streak:
            app.toasts.say(tr_count("Streak: {count} day", "Streak: {count} days", calendar.streak), "accent")

    def share(self, day: date) -> None:
        calendar, dealer = DailyCalendar(self._profile), self._dealer
        if not any(mark.words for mark in calendar.marks(day).values()):
            self._app.toasts.say(tr("Finish one of this date's tasks first."))
            return
        first = puzzle_strip(
            self._profile.log(FIRST_TRIES).get(str(day)), dealer.chapters.shelf, dealer.level
        )
        copy_result(self._app, share_text(calendar, day, first))

    def _puzzle(self, day: date) -> Sitting:
        """One that was begun is resumed, whatever puzzle the date has now."""
        dealer = self._dealer
        for save in self._profile.saves.summaries():
            begun = save.daily == day and save.slot.startswith(DailyPuzzle.kind)
            if begun and (sitting := dealer.resume(self._catalog.level(save.level), save.slot)):
                return sitting
        puzzle = puzzle_schedule.find(puzzle_schedule.puzzle_of(day), dealer.chapters.shelf)
        sitting = dealer.start(DailyPuzzle(puzzle, day, dealer.log(FIRST_TRIES)), dealer.level(puzzle.game))
        assert sitting is not None
        return sitting
