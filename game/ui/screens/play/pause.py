"""The menu of a game in progress."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.content.language import tr
from game.player.modes.mode import Allowed
from game.ui import routes
from game.ui.draw.boxes import grid
from game.ui.draw.pen import CENTRE, RIGHT, Pen
from game.ui.input.intents import Action, Intent
from game.ui.kit.icon_button import IconButton
from game.ui.kit.menu import Dialog
from game.ui.kit.shell import Shell
from game.ui.kit.widgets import Button, Widget
from game.ui.screens.play.pause_choices import PauseChoice, PauseChoices
from game.ui.table.commands import TableCommands

MARGIN, HEAD, FOOT = 36, 112, 128
MAIN_WIDTH, GROUPS_WIDTH = 330, 680
ROW, GROUP_HEADING = 62, 38


class Pause(Dialog):
    """The common choices in a column, and beside them help and this deal's tools, as the mode allows."""

    fills_window = True

    def __init__(self, app: Shell, table: TableCommands) -> None:
        game = table.sitting.game
        super().__init__(app, tr("Paused"), table.sitting.mode.title(game))
        self._table, self._ways = table, PauseChoices(self, table)
        self._headings: list[tuple[str, str, FRect]] = []

    def handle(self, intent: Intent) -> None:
        super().handle(Action.CANCEL if intent is Action.PAUSE else intent)

    def build(self) -> list[Widget]:
        main, sitting = [way for way in self._ways.main() if way.offered], self._table.sitting
        code = tr("Deal {number} · code {code}", number=sitting.game.deal, code=self._ways.code)
        groups = [
            (heading, note, offered)
            for heading, note, ways in (
                (tr("Help"), "", self._ways.help()),
                (tr("This deal"), code if sitting.allows(Allowed.CHOOSE_DEAL) else "", self._ways.deal()),
            )
            if (offered := [way for way in ways if way.offered])
        ]
        heights = [GROUP_HEADING + ROW * ((len(ways) + 1) // 2) for *_, ways in groups]
        column, side = self._place(ROW * len(main), sum(heights) + 24 * (len(groups) - 1))
        widgets: list[Widget] = [
            self._button(cell, way, False) for cell, way in zip(grid(column, 1, len(main)), main, strict=True)
        ]
        self._headings, y = [], side.top
        for (heading, note, ways), height in zip(groups, heights, strict=True):
            self._headings.append((heading, note, FRect(side.x, y, side.width, GROUP_HEADING - 10)))
            room = FRect(side.x, y + GROUP_HEADING, side.width, height - GROUP_HEADING - 8)
            cells = grid(room, 2, (len(ways) + 1) // 2)
            widgets += [self._button(cell, way, True) for cell, way in zip(cells, ways, strict=False)]
            y += height + 24
        return widgets + self._footer()

    def draw_behind(self, pen: Pen) -> None:
        box, room = self.box, self.box.width - 2 * MARGIN
        pen.veil()
        pen.panel(box, "dialog")
        pen.text(self.title, (box.centerx, box.top + 46), 32, "display", "accent", CENTRE, room)
        pen.text(self.text, (box.centerx, box.top + 82), 20, "body", "muted", CENTRE, room)
        for heading, note, line in self._headings:
            used = pen.text(heading, line.midleft, 19, "bold", "accent", room=line.width)
            pen.text(note, line.midright, 17, "body", "muted", RIGHT, line.width - used - 16)
        pen.plate(FRect(box.x + MARGIN, box.bottom - FOOT + 6, room, 1), "muted", alpha=70)
        words = FRect(box.x + MARGIN, box.bottom - FOOT + 14, room, 46)
        pen.paragraph(self.focused.about, words, 19, align=CENTRE)

    def _place(self, main: float, groups: float) -> tuple[FRect, FRect]:
        """Sizes the dialog. Returns the room for the main column and for the groups."""
        beside = groups > 0 and not self.upright
        width = MAIN_WIDTH + MARGIN + GROUPS_WIDTH if beside else GROUPS_WIDTH + 70
        height = max(main, groups) if beside else main + 16 + max(0, groups)
        self.box = FRect(0, 0, width + 2 * MARGIN, HEAD + height + FOOT)
        self.box.center = (640, 340)
        left, top = self.box.x + MARGIN, self.box.y + HEAD
        if beside:
            side = FRect(left + MAIN_WIDTH + MARGIN, top, GROUPS_WIDTH, groups)
            return FRect(left, top, MAIN_WIDTH, main - 8), side
        return FRect(left, top, width, main - 8), FRect(left, top + main + 16, width, groups)

    @staticmethod
    def _button(cell: FRect, way: PauseChoice, lesser: bool) -> Widget:
        return IconButton(
            cell,
            way.label,
            way.action,
            primary=way.id == "resume",
            size=19 if lesser else 22,
            icon=way.icon,
            quiet=lesser,
            id=way.id,
            about=way.about,
        )

    def _footer(self) -> list[Widget]:
        app, level = self.app, self._table.sitting.game.level
        ways: list[tuple[str, str, Callable[[], object]]] = [
            ("appearance", tr("Appearance"), partial(app.open, routes.APPEARANCE, level.deck)),
            ("gallery", tr("See the cards"), partial(app.open, routes.GALLERY, level.deck)),
            ("statistics", tr("Statistics"), partial(app.open, routes.STATISTICS, level.id)),
            ("quit", tr("Save and quit"), app.quit),
        ]
        row = FRect(self.box.x + MARGIN, self.box.bottom - 66, self.box.width - 2 * MARGIN, 44)
        return [
            Button(cell, label, action, size=18, quiet=True, id=name)
            for cell, (name, label, action) in zip(grid(row, len(ways), 1), ways, strict=True)
        ]
