"""A page whose list is filtered as the player types."""

from dataclasses import dataclass, field
from functools import partial

from pygame import FRect

from game.content.files.fields import slug
from game.content.language import tr
from game.ui.draw.pen import Pen
from game.ui.input.intents import Action, Intent, Typed
from game.ui.kit.menu import Page
from game.ui.kit.shell import Shell
from game.ui.kit.widgets import Button, Widget, draw_plate
from game.ui.screens.common.entry import LETTERS, TextDialog, draw_typing, edited

FIELD_WIDTH = 280


def matches(search: str, written: str) -> bool:
    """Every word must be there. A slug forgives accents, but keeps nothing of other scripts."""
    return all(
        word.casefold() in written.casefold() or (slug(word) and slug(word) in slug(written))
        for word in search.split()
    )


@dataclass(eq=False)
class SearchField(Button):
    """Its `detail` is what has been typed."""

    app: Shell = field(kw_only=True)

    def draw(self, pen: Pen, focused: bool) -> None:
        box, y = self.rect, self.rect.centery
        draw_plate(pen, box, "button", focused)
        pen.icon("search", (box.x + 26, y), 22, "accent")
        line = FRect(box.x + 48, box.y, box.width - 64, box.height)
        if not (self.detail or self.app.devices.composition):
            pen.text(self.label, (line.x + 8, y), 20, colour="muted", room=line.width - 8)
        draw_typing(self.app, pen, self.detail, line, 20)


class SearchPage(Page):
    """Typing anywhere on it searches. Only a pad, which cannot type, is given keys on the screen."""

    takes_text = True
    search = ""

    def search_changed(self) -> None:
        self.focus, self.scroll = 0, 0
        self.shown()

    def search_field(self, beside: Widget) -> Widget:
        box = FRect(beside.rect.left - FIELD_WIDTH - 10, beside.rect.top, FIELD_WIDTH, beside.rect.height)
        label = tr("Search") if self.app.devices.by_pad else tr("Type to search")
        return SearchField(box, label, self._ask_pad, self.search, app=self.app, id="search")

    def handle(self, intent: Intent) -> None:
        if isinstance(intent, Typed):
            self._search_for(edited(self.search, intent.text).lstrip())
        elif intent is Action.CANCEL and self.search:
            self._search_for("")
        elif intent is Action.DEAL:
            self._ask_pad()
        else:
            super().handle(intent)

    def _search_for(self, text: str) -> None:
        if text != self.search:
            self.search = text
            self.search_changed()

    def _ask_pad(self) -> None:
        if self.app.devices.by_pad:
            show = self._search_for
            self.app.push(
                TextDialog(
                    self.app, tr("Search"), "", LETTERS, lambda text: partial(show, text), self.search, show
                )
            )
