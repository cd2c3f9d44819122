"""A dialog that the table opens by itself."""

from game.ui.input.intents import Action, Gesture, Intent, Pointer
from game.ui.kit.menu import Dialog
from game.ui.kit.shell import Shell
from game.ui.table.commands import TableCommands

GRACE_SECONDS = 0.5


class TableDialog(Dialog):
    """Presses meant for the table do not dismiss it before it is seen. Some of the table's keys work."""

    shortcuts: tuple[Action, ...] = ()

    def __init__(self, app: Shell, table: TableCommands, title: str, text: str) -> None:
        super().__init__(app, title, text)
        self.table = table
        self._opened = app.time

    @property
    def age(self) -> float:
        return self.app.time - self._opened

    def command(self, action: Action) -> None:
        self.app.leave(self)
        self.table.act(action)

    def handle(self, intent: Intent) -> None:
        clicked = isinstance(intent, Pointer) and intent.gesture is Gesture.PRESS
        if self.age <= GRACE_SECONDS and (
            clicked or intent in (Action.CONFIRM, Action.CANCEL, Action.NEW_DEAL)
        ):
            return
        if isinstance(intent, Action) and intent in self.shortcuts:
            self.command(intent)
        else:
            super().handle(intent)
