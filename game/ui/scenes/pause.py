"""The menu of a game in progress."""

from functools import partial

from game.player.codes import encode
from game.player.modes.mode import Allowed
from game.ui import clipboard, routes
from game.ui.input.intents import Action, Intent
from game.ui.menu import Dialog, Option, split
from game.ui.scenes.entry import ask_deal_number
from game.ui.shell import Shell
from game.ui.table.commands import TableCommands
from game.ui.widgets import Button, Widget


class Pause(Dialog):
    width = 620

    def __init__(self, app: Shell, table: TableCommands) -> None:
        game = table.sitting.game
        self._code = encode(game.level.id, game.deal)
        super().__init__(app, "Paused", f"{game.level.name}, deal {game.deal}. Its code is {self._code}.")
        self._table = table

    def handle(self, intent: Intent) -> None:
        super().handle(Action.CANCEL if intent is Action.PAUSE else intent)

    def build(self) -> list[Widget]:
        app, table, sitting = self.app, self._table, self._table.sitting
        level = sitting.game.level

        def acting(label: str, action: Action) -> Option:
            return Option(label, self.closing(partial(table.act, action)))

        ways = [
            (Allowed.NEW_GAME, acting(sitting.mode.following_label(sitting.game), Action.NEW_DEAL)),
            (Allowed.RESTART, acting("Restart", Action.RESTART)),
            (Allowed.HELP, acting("Rewind to winnable", Action.REWIND)),
            (Allowed.HELP, Option("Show me", self.closing(table.show_me))),
            (
                Allowed.CHOOSE_DEAL,
                Option("Deal by number", lambda: ask_deal_number(app, self._deal_numbered)),
            ),
            (Allowed.CHOOSE_DEAL, Option("Copy deal code", self._copy)),
        ]
        options = [option for needed, option in ways if sitting.allows(needed)]
        options += [
            Option("Rules", partial(app.open, routes.RULES, level)),
            Option("Decks and themes", partial(app.open, routes.GALLERY, level.deck)),
            Option("Statistics", partial(app.open, routes.STATISTICS, level.id)),
            Option("Settings", partial(app.open, routes.SETTINGS)),
        ]
        if level.layout.waste:
            options.append(acting("Look through the waste", Action.WASTE))
        pairs = [options[start : start + 2] for start in range(0, len(options), 2)]
        pairs.append([Option("Save and leave", table.leave), Option("Save and quit", app.quit)])
        first, *rows = self.rows(len(pairs) + 1)
        return [
            Button(first, "Resume", self.back, primary=True),
            *(
                Button(cell, option.label, option.action)
                for row, pair in zip(rows, pairs, strict=True)
                for cell, option in zip(split(row, len(pair)), pair, strict=True)
            ),
        ]

    def _copy(self) -> None:
        copied = clipboard.copy(self._code)
        self.app.toasts.say(
            f"Copied {self._code}" if copied else f"There is no clipboard. The code is {self._code}"
        )

    def _deal_numbered(self, deal: int) -> None:
        self.app.leave(self)
        self._table.deal_numbered(deal)
