"""Entering a number, a code or a search: typed, pasted, or picked from keys on the screen."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.content.catalog import Catalog
from game.content.language import tr
from game.engine.errors import UserError
from game.engine.shuffle import MAX_DEAL
from game.player.supply.codes import decode, read_deal
from game.ui import routes
from game.ui.desktop import clipboard
from game.ui.draw.boxes import split
from game.ui.draw.pen import CENTRE, Pen
from game.ui.input.intents import BACKSPACE, Action, Intent, Typed
from game.ui.kit.menu import Dialog
from game.ui.kit.menu_base import Prompt
from game.ui.kit.shell import Shell
from game.ui.kit.widgets import Button, Widget

DIGITS = ("12345", "67890")
LETTERS = ("1234567890", "ABCDEFGHI", "JKLMNOPQR", "STUVWXYZ")
LONGEST = 30


def edited(text: str, typed: str) -> str:
    return text[:-1] if typed == BACKSPACE else (text + typed)[:LONGEST]


class TextDialog(Dialog):
    """A line of text, with keys on the screen for those who have no keyboard."""

    takes_text = True
    fills_window = True
    width = 780

    def __init__(
        self,
        app: Shell,
        title: str,
        text: str,
        keys: tuple[str, ...],
        accept: Callable[[str], Callable[[], object]],
    ) -> None:
        """`accept` refuses the text with a UserError, or returns what to do once this has closed."""
        super().__init__(app, title, text)
        self.value = ""
        self._keys, self._accept = keys, accept
        self._complaint = ""

    @property
    def prompts(self) -> list[Prompt]:
        shortcuts = (
            [(Action.BEST, tr("Delete")), (Action.PAUSE, tr("Done"))] if self.app.devices.by_pad else []
        )
        return [*super().prompts, *shortcuts]

    def build(self) -> list[Widget]:
        *rows, last = self.rows(len(self._keys) + 1, extra=104)
        keys: list[Widget] = [
            Button(cell, key, partial(self._type, key), id=f"key-{key}")
            for row, letters in zip(rows, self._keys, strict=True)
            for cell, key in zip(split(row, len(letters), 6), letters, strict=True)
        ]
        *space, delete, paste, cancel, done = split(last, 5 if self._keys is LETTERS else 4, 6)
        keys += [Button(cell, tr("Space"), partial(self._type, " "), id="space") for cell in space]
        return [
            *keys,
            Button(delete, tr("Delete"), partial(self._type, BACKSPACE), id="delete"),
            Button(paste, tr("Paste"), lambda: self._type(clipboard.paste()), id="paste"),
            Button(cancel, tr("Cancel"), self.back, id="cancel"),
            Button(done, tr("Done"), self._finish, primary=True, id="done"),
        ]

    def handle(self, intent: Intent) -> None:
        if isinstance(intent, Typed):
            self._type(intent.text)
            self.focus = len(self.widgets) - 1
        elif intent is Action.BEST:
            self._type(BACKSPACE)
        elif intent is Action.PAUSE:
            self._finish()
        else:
            super().handle(intent)

    def draw_behind(self, pen: Pen) -> None:
        super().draw_behind(pen)
        field = FRect(self.box.x + 32, self.widgets[0].rect.top - 104, self.box.width - 64, 52)
        pen.panel(field, "tip")
        width = pen.text(self.value, field.center, 28, "bold", align=CENTRE, room=field.width - 40)
        pen.plate(FRect(field.centerx + width / 2 + 3, field.top + 11, 2, 30), "accent")
        pen.paragraph(self._complaint, FRect(field.x, field.bottom + 4, field.width, 46), 17, "bad", CENTRE)

    def _type(self, text: str) -> None:
        self.value, self._complaint = edited(self.value, text), ""

    def _finish(self) -> None:
        try:
            then = self._accept(self.value)
        except UserError as error:
            self._complaint = str(error)
            self.app.sound("refuse")
        else:
            self.closing(then)()


def code_entry(app: Shell, catalog: Catalog) -> TextDialog:
    def accept(code: str) -> Callable[[], None]:
        game_id, deal = decode(code, catalog.level_ids())
        return partial(app.open, routes.NUMBERED_DEAL, catalog.level(game_id), deal)

    text = tr("A deal's code is in its pause menu. It gives everyone the same cards.")
    return TextDialog(app, tr("Enter a code"), text, LETTERS, accept)


def ask_deal_number(app: Shell, then: Callable[[int], object]) -> None:
    text = tr("From 1 to {last}. A deal chosen by number may not be winnable.", last=MAX_DEAL)
    app.push(
        TextDialog(app, tr("Deal by number"), text, DIGITS, lambda value: partial(then, read_deal(value)))
    )
