"""The dialog of a game that cannot go on."""

from functools import partial

from game.content.language import running_text, tr
from game.player.modes.mode import Allowed
from game.ui.input.intents import Action
from game.ui.kit.menu import Option
from game.ui.kit.shell import Shell
from game.ui.kit.widgets import Widget
from game.ui.screens.common.table_dialog import TableDialog
from game.ui.table.commands import TableCommands


class DeadEnd(TableDialog):
    """Offers the ways back and the way on, as far as the mode allows them."""

    shortcuts = (Action.UNDO, Action.REWIND, Action.RESTART, Action.REVIEW, Action.NEW_DEAL)

    def __init__(self, app: Shell, table: TableCommands) -> None:
        if table.sitting.ending == "stuck":
            super().__init__(app, table, tr("No moves left"), tr("No card can move."))
        else:
            text = tr("Cards can still move, but none of those moves leads anywhere.")
            super().__init__(app, table, tr("This game is lost"), text)
        self._hopeless = False

    def build(self) -> list[Widget]:
        sitting = self.table.sitting
        ways = [
            (Allowed.UNDO, Action.UNDO, tr("Undo")),
            (Allowed.RESTART, Action.RESTART, tr("Restart")),
            (Allowed.REVIEW, Action.REVIEW, tr("Review: what went wrong?")),
            (Allowed.HELP, Action.REWIND, tr("Go back to a win")),
            (Allowed.NEW_GAME, Action.NEW_DEAL, self.table.onward().label),
        ]
        if self._hopeless:
            ways = [ways[-1], *ways[:2]]
        self.options = [
            *(
                Option(label, partial(self.table.act, action), action.name.lower())
                for needed, action, label in ways
                if sitting.allows(needed)
            ),
            Option(tr("Look at the table"), lambda: None, "look"),
        ]
        return super().build()

    def update(self, seconds: float, on_top: bool) -> None:
        sitting = self.table.sitting
        if not (self._hopeless or sitting.advisor.thinking) and sitting.advisor.last_winnable() is None:
            self._hopeless = True
            self.text = running_text(
                [self.text, tr("No way to win this deal is known, even from its start.")]
            )
            self.shown()
