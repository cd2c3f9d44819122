"""The menu of a game in progress."""

from functools import partial
from typing import TYPE_CHECKING

from game.player.codes import encode
from game.ui import clipboard
from game.ui.input.intents import Action, Intent
from game.ui.menu import Dialog, Option, split
from game.ui.scenes.entry import ask_deal_number
from game.ui.scenes.gallery import Gallery
from game.ui.scenes.rules import RulesPage
from game.ui.scenes.settings import SettingsPage
from game.ui.scenes.statistics import StatisticsPage
from game.ui.widgets import Button, Widget

if TYPE_CHECKING:
    from game.ui.scenes.playing import Playing


class Pause(Dialog):
    width = 620

    def __init__(self, table: "Playing") -> None:
        game = table.game
        self._code = encode(game.level.id, game.deal)
        super().__init__(
            table.app, "Paused", f"{game.level.name}, deal {game.deal}. Its code is {self._code}."
        )
        self._table = table

    def handle(self, intent: Intent) -> None:
        super().handle(Action.CANCEL if intent is Action.PAUSE else intent)

    def build(self) -> list[Widget]:
        app, table, level = self.app, self._table, self._table.game.level
        options: list[Option] = [
            ("New run" if table.sitting.arcade else "New deal", self.closing(table.new_deal))
        ]
        if not table.sitting.arcade:
            options += [
                ("Restart", self.closing(table.restart)),
                ("Rewind to winnable", self.closing(partial(table.act, Action.REWIND))),
                ("Show me", self.closing(table.advice.ask_to_be_shown)),
                ("Deal by number", lambda: ask_deal_number(app, self._deal_numbered)),
            ]
        options += [
            ("Copy deal code", self._copy),
            ("Rules", lambda: app.push(RulesPage(app, level))),
            ("Decks and themes", lambda: app.push(Gallery(app, level.deck))),
            ("Statistics", lambda: app.push(StatisticsPage(app, level.id))),
            ("Settings", lambda: app.push(SettingsPage(app))),
        ]
        if level.layout.waste:
            options.append(("Look through the waste", self.closing(partial(table.act, Action.WASTE))))
        pairs = [options[start : start + 2] for start in range(0, len(options), 2)]
        pairs.append([("Save and leave", lambda: app.pop(2)), ("Save and quit", app.quit)])
        first, *rows = self.rows(len(pairs) + 1)
        return [
            Button(first, "Resume", self.back, primary=True),
            *(
                Button(cell, *option)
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
        table = self._table
        self.app.pop()
        start = partial(table.deal_again, partial(self.app.dealer.numbered, table.game.level, deal))
        if deal == table.game.deal:
            table.restart()
        else:
            table.giving_up(start)
