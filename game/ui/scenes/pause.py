"""The menu of a game in progress."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.content.language import tr, tr_name
from game.player.codes import encode
from game.player.modes.mode import Allowed
from game.ui import clipboard, routes
from game.ui.input.intents import Action, Intent
from game.ui.menu import Dialog, grid
from game.ui.menu_icons import IconButton
from game.ui.pen import CENTRE, RIGHT, Pen
from game.ui.prose import draw_prose
from game.ui.scenes.entry import ask_deal_number
from game.ui.shell import Shell
from game.ui.table.commands import TableCommands
from game.ui.widgets import Button, Widget

MARGIN, HEAD, FOOT = 36, 112, 128
MAIN_WIDTH, GROUPS_WIDTH = 330, 600
ROW, GROUP_HEADING = 62, 38


class _Way(NamedTuple):
    id: str
    icon: str
    label: str
    about: str
    action: Callable[[], object]
    offered: bool = True


class Pause(Dialog):
    """The common choices in a column, and beside them help and this deal's tools, as the mode allows."""

    fills_window = True

    def __init__(self, app: Shell, table: TableCommands) -> None:
        game = table.sitting.game
        super().__init__(app, tr("Paused"), table.sitting.mode.title(game))
        self._table, self._code = table, encode(game.level.id, game.deal)
        self._headings: list[tuple[str, str, FRect]] = []

    def handle(self, intent: Intent) -> None:
        super().handle(Action.CANCEL if intent is Action.PAUSE else intent)

    def build(self) -> list[Widget]:
        main, sitting = [way for way in self._main() if way.offered], self._table.sitting
        code = tr("Deal {number} · code {code}", number=sitting.game.deal, code=self._code)
        groups = [
            (heading, note, offered)
            for heading, note, ways in (
                (tr("Help"), "", self._help()),
                (tr("This deal"), code if sitting.allows(Allowed.CHOOSE_DEAL) else "", self._deal()),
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
        draw_prose(pen, self.focused.about, words, 19, align=CENTRE)

    def _place(self, main: float, groups: float) -> tuple[FRect, FRect]:
        """Sizes the dialog. Returns the room for the main column and for the groups."""
        beside = groups > 0 and not self.upright
        width = MAIN_WIDTH + MARGIN + GROUPS_WIDTH if beside else GROUPS_WIDTH + 110
        height = max(main, groups) if beside else main + 16 + max(0, groups)
        self.box = FRect(0, 0, width + 2 * MARGIN, HEAD + height + FOOT)
        self.box.center = (640, 340)
        left, top = self.box.x + MARGIN, self.box.y + HEAD
        if beside:
            side = FRect(left + MAIN_WIDTH + MARGIN, top, GROUPS_WIDTH, groups)
            return FRect(left, top, MAIN_WIDTH, main - 8), side
        return FRect(left, top, width, main - 8), FRect(left, top + main + 16, width, groups)

    @staticmethod
    def _button(cell: FRect, way: _Way, lesser: bool) -> Widget:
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
            ("gallery", tr("Decks and themes"), partial(app.open, routes.GALLERY, level.deck)),
            ("statistics", tr("Statistics"), partial(app.open, routes.STATISTICS, level.id)),
            ("quit", tr("Save and quit"), app.quit),
        ]
        row = FRect(self.box.x + MARGIN, self.box.bottom - 66, self.box.width - 2 * MARGIN, 44)
        return [
            Button(cell, label, action, size=18, quiet=True, id=name)
            for cell, (name, label, action) in zip(grid(row, len(ways), 1), ways, strict=True)
        ]

    def _acting(self, action: Action) -> Callable[[], None]:
        return self.closing(partial(self._table.act, action))

    def _main(self) -> list[_Way]:
        app, table, sitting = self.app, self._table, self._table.sitting
        level = sitting.game.level
        return [
            _Way("resume", "play", tr("Resume"), tr("Back to the table."), self.back),
            _Way(
                "restart",
                "restart",
                tr("Restart"),
                tr("Play the same cards again from the start."),
                self._acting(Action.RESTART),
                sitting.allows(Allowed.RESTART),
            ),
            _Way(
                "next",
                "next",
                sitting.mode.following_label(sitting.game),
                tr("Leave these cards for others."),
                self._acting(Action.NEW_DEAL),
                sitting.allows(Allowed.NEW_GAME),
            ),
            _Way(
                "rules",
                "rules",
                tr("Rules"),
                tr("How to play {game}.", game=tr_name(level.name)),
                partial(app.open, routes.RULES, level),
            ),
            _Way(
                "settings",
                "settings",
                tr("Settings"),
                tr("Sound, theme, text size and controls."),
                partial(app.open, routes.SETTINGS),
            ),
            _Way("leave", "leave", tr("Save and leave"), tr("Your game will wait for you."), table.leave),
        ]

    def _help(self) -> list[_Way]:
        sitting = self._table.sitting
        helps = sitting.allows(Allowed.HELP)
        return [
            _Way("hint", "hint", tr("Hint"), tr("Points out a good move."), self._acting(Action.HINT), helps),
            _Way(
                "rewind",
                "rewind",
                tr("Rewind to winnable"),
                tr("Takes back moves until the game can be won again."),
                self._acting(Action.REWIND),
                helps,
            ),
            _Way(
                "show-me",
                "show",
                tr("Show me"),
                tr("Plays a winning line while you watch."),
                self.closing(self._table.show_me),
                helps,
            ),
            _Way(
                "review",
                "review",
                tr("Review"),
                tr("Goes through your moves, and finds where the game turned."),
                self._acting(Action.REVIEW),
                sitting.allows(Allowed.REVIEW),
            ),
        ]

    def _deal(self) -> list[_Way]:
        sitting = self._table.sitting
        game, chooses = sitting.game, sitting.allows(Allowed.CHOOSE_DEAL)
        return [
            _Way(
                "talon",
                "talon",
                tr("Show the talon") if game.face_up else tr("Turn the talon face up"),
                tr("Lays out every card that is still to be dealt, in order."),
                self._acting(Action.TALON),
                bool(game.state.stock) and (game.face_up or sitting.allows(Allowed.TURN_TALON)),
            ),
            _Way(
                "waste",
                "waste",
                tr("Look through the waste"),
                tr("Lays out every card that you have turned."),
                self._acting(Action.WASTE),
                game.level.layout.waste is not None,
            ),
            _Way(
                "copy-code",
                "copy",
                tr("Copy deal code"),
                tr("The code gives anyone the same cards."),
                self._copy,
                chooses,
            ),
            _Way(
                "deal-number",
                "number",
                tr("Deal by number"),
                tr("Play another deal of this game, chosen by its number."),
                partial(ask_deal_number, self.app, self._deal_numbered),
                chooses,
            ),
        ]

    def _copy(self) -> None:
        if clipboard.copy(self._code):
            self.app.toasts.say(tr("Copied {code}", code=self._code))
        else:
            self.app.toasts.say(tr("There is no clipboard. The code is {code}", code=self._code))

    def _deal_numbered(self, deal: int) -> None:
        self.app.leave(self)
        self._table.deal_numbered(deal)
