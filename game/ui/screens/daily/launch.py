"""From the calendar to a date's table or maze."""

from datetime import date
from functools import partial

from game.descent.seeds import seed_of
from game.player.progress.daily_calendar import Task
from game.player.supply import puzzle_schedule
from game.ui import routes
from game.ui.routes import DESCENT_SEED
from game.ui.screens.play.launch import Launcher


class DailyLauncher(Launcher):
    """Opens a task of any date, after the lesson if the player has yet to be offered it."""

    def task(self, task: Task, day: date) -> None:
        app, dealer = self._app, self._dealer
        if task is Task.DESCENT:
            app.open(DESCENT_SEED, seed_of(day), 0)
            return
        if task is Task.DEAL:
            sitting = dealer.daily(day)
        else:
            sitting = dealer.puzzle(dealer.chapters.shelf.get(puzzle_schedule.puzzle_of(day)), day)
        self._after_lesson(sitting.game.level, partial(app.open, routes.TABLE, sitting))
