"""The menu of a game in progress."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.content.language import tr
from game.ui.draw.boxes import grid
from game.ui.draw.pen import CENTRE, Pen
from game.ui.input.intents import Action, Intent
from game.ui.kit.icon_button import IconButton
from game.ui.kit.menu import Dialog
from game.ui.kit.shell import Shell
from game.ui.kit.widgets import Widget
from game.ui.screens.play.pause_choices import PauseChoice, PauseChoices
from game.ui.table.commands import TableCommands

MARGIN, HEAD, FOOT, ROW = 36, 112, 88, 66


class ChoiceMenu(Dialog):
    """Buttons in two columns, and a sentence on the focused one."""

    width = 760

    def __init__(self, app: Shell, title: str, text: str) -> None:
        super().__init__(app, title, text)
        self.ways: Sequence[PauseChoice] = ()

    def build(self) -> list[Widget]:
        ways = [way for way in self.ways if way.offered]
        rows = (len(ways) + 1) // 2
        self.box = FRect(0, 0, self.width, HEAD + ROW * rows + FOOT)
        self.box.center = (640, 340)
        room = FRect(self.box.x + MARGIN, self.box.y + HEAD, self.width - 2 * MARGIN, ROW * rows - 8)
        return [
            IconButton(
                cell,
                way.label,
                way.action,
                primary=way.id == "resume",
                size=21,
                icon=way.icon,
                id=way.id,
                about=way.about,
            )
            for cell, way in zip(grid(room, 2, rows), ways, strict=False)
        ]

    def draw_behind(self, pen: Pen) -> None:
        box, room = self.box, self.box.width - 2 * MARGIN
        pen.veil()
        pen.panel(box, "dialog")
        pen.text(self.title, (box.centerx, box.top + 46), 32, "display", "accent", CENTRE, room)
        pen.text(self.text, (box.centerx, box.top + 82), 20, "body", "muted", CENTRE, room)
        pen.paragraph(
            self.focused.about, FRect(box.x + MARGIN, box.bottom - FOOT + 12, room, 54), 19, align=CENTRE
        )


class Pause(ChoiceMenu):
    """Eight choices at most, two of which lead to the rest."""

    def __init__(self, app: Shell, table: TableCommands) -> None:
        super().__init__(app, tr("Paused"), table.sitting.mode.title(table.sitting.game))
        self._choices = PauseChoices(self, table)

    def build(self) -> list[Widget]:
        choices = self._choices
        self.ways = choices.main(
            partial(self._open, tr("Help"), self.text, choices.help()),
            partial(self._open, tr("This game"), choices.deal_words(), choices.game()),
        )
        return super().build()

    def handle(self, intent: Intent) -> None:
        super().handle(Action.CANCEL if intent is Action.PAUSE else intent)

    def _open(self, title: str, text: str, ways: list[PauseChoice]) -> None:
        menu = ChoiceMenu(self.app, title, text)
        menu.ways = [*ways, PauseChoice("back", "left", tr("Back"), tr("Back to the pause menu."), menu.back)]
        self.app.push(menu)
