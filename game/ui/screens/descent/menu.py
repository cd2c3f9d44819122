"""The menu of a run, in the maze and at its tables."""

from collections.abc import Callable, Sequence
from functools import partial

from game.content.language import tr
from game.content.wording import date_text
from game.descent.difficulties import DIFFICULTIES
from game.descent.store import ActiveRun
from game.ui import routes
from game.ui.input.intents import Action, Intent
from game.ui.kit.menu import Dialog, Option
from game.ui.kit.shell import Shell
from game.ui.screens.descent.words import how_to_play


class Toggled(Dialog):
    """Closes on the key that opened it."""

    key = Action.PAUSE

    def handle(self, intent: Intent) -> None:
        super().handle(Action.CANCEL if intent is self.key else intent)


class HowToPlay(Dialog):
    width = 680

    def __init__(self, app: Shell) -> None:
        super().__init__(app, tr("How to play"), how_to_play(), [Option(tr("Back"), lambda: None, "back")])


def run_title(active: ActiveRun) -> str:
    if active.attempt.day:
        return tr("Daily Descent")
    return tr("Relaxed Descent") if active.run.setup.relaxed else tr("The Descent")


def run_menu(
    app: Shell,
    active: ActiveRun,
    end: Callable[[], None],
    leave: Callable[[], None],
    more: Sequence[Option] = (),
) -> Dialog:
    run, day = active.run, active.attempt.day
    sure = [Option(tr("Keep going"), lambda: None, "resume"), Option(tr("End the run"), end, "end")]
    ending = Dialog(app, tr("End this run?"), tr("It cannot be taken up again."), sure)
    options = [
        Option(tr("Keep going"), lambda: None, "resume"),
        *more,
        Option(tr("How to play"), partial(app.push, HowToPlay(app)), "how"),
        Option(tr("Settings"), partial(app.open, routes.SETTINGS), "settings"),
        Option(tr("End the run"), partial(app.push, ending), "abandon"),
        Option(tr("Leave for now"), leave, "leave"),
    ]
    which = date_text(day) if day else tr(DIFFICULTIES[run.setup.difficulty].name)
    return Toggled(
        app, run_title(active), tr("{which} · Seed code {code}", which=which, code=run.code), options
    )
