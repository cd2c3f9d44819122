"""The menu of a Sprint in play."""

from collections.abc import Callable
from functools import partial

from game.content.language import tr
from game.sprint.run import Sprint
from game.ui import routes
from game.ui.input.intents import Action, Intent
from game.ui.kit.menu import Dialog, Option
from game.ui.kit.shell import Shell
from game.ui.kit.widgets import Button, Widget

Command = Callable[[], object]


class SprintPause(Dialog):
    """It stays open under the settings, so that the clock does not start as they close."""

    def __init__(self, app: Shell, sprint: Sprint, again: Command, end: Command, leave: Command) -> None:
        options = [Option(tr("Resume"), lambda: None, "resume")]
        if sprint.begun:
            options += [Option(tr("Start again"), again, "again"), Option(tr("End this Sprint"), end, "end")]
        if not (sprint.begun and sprint.timed):
            options.append(Option(tr("Save and leave") if sprint.begun else tr("Leave"), leave, "leave"))
        super().__init__(app, tr("Paused"), "", options)

    def build(self) -> list[Widget]:
        *rows, last = self.rows(len(self.options) + 1)
        return [
            *(
                Button(row, each.label, self.closing(each.action), primary=row is rows[0], id=each.id)
                for row, each in zip(rows, self.options, strict=True)
            ),
            Button(last, tr("Settings"), partial(self.app.open, routes.SETTINGS), id="settings"),
        ]

    def handle(self, intent: Intent) -> None:
        super().handle(Action.CANCEL if intent is Action.PAUSE else intent)
