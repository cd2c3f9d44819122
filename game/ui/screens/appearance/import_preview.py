"""What an import has made, shown before any of it is kept."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

import pygame
from pygame import FRect

from game.cardsets.bitmaps import read_bitmap
from game.cardsets.found import THUMBNAIL, Staged
from game.cardsets.importing import Import
from game.cardsets.limits import MAX_PHOTO_SIDE
from game.cardsets.shelf import CardSet, Shelf
from game.content.catalog import Catalog
from game.content.language import tr, tr_count, tr_name
from game.content.themes.theme import MATCHING
from game.ui import routes
from game.ui.draw.boxes import cut, split
from game.ui.draw.pen import Pen
from game.ui.kit.menu import Dialog, Option, Page
from game.ui.kit.shell import Shell
from game.ui.kit.widgets import Button, Choice, Widget
from game.ui.screens.appearance.lists import credit
from game.ui.screens.appearance.look_preview import LookPreview

ROW, WORDS_HEIGHT, PHOTO_HEIGHT = 50, 104, 250
_LONGEST_MESSAGE = 330


def listed(messages: Sequence[str], most: int) -> str:
    """A message that is too long loses its start, which is a path."""
    shown = [
        each if len(each) <= _LONGEST_MESSAGE else f"…{each[-_LONGEST_MESSAGE:]}" for each in messages[:most]
    ]
    if more := len(messages) - len(shown):
        shown.append(tr_count("And {count} more.", "And {count} more.", more))
    return "  ·  ".join(shown)


class ImportPreview(Page):
    """Every face of each set in its place, with its credits and whatever is missing."""

    def __init__(self, app: Shell, catalog: Catalog, work: Import) -> None:
        super().__init__(app)
        self._catalog, self._work, self._shelf = catalog, work, Shelf(app.themes.home)
        self._waiting = list(work.staged)
        self._preview, self._cloth, self._words = LookPreview(), FRect(), FRect()
        self._show(0)

    @property
    def animating(self) -> bool:
        return super().animating or self._preview.behind

    @property
    def staged(self) -> Staged:
        return self._waiting[self._index]

    def build(self) -> list[Widget]:
        app, waiting = self.app, self._waiting
        cards = self.staged.cards
        look = replace(app.look, home=cards.folder.parents[1], cards={cards.deck: cards.id})
        self._art = app.art.wearing(replace(look, back=MATCHING, index="never"))
        above, row = cut(self.body, ROW, True, 10)
        self._cloth, self._words = cut(above, WORDS_HEIGHT * (2 if self.upright else 1), True, 6)
        ways = [Option(tr("Keep and use"), self._keep_and_use, "use")]
        if len(waiting) > 1:
            ways.append(
                Option(tr_count("Keep all {count}", "Keep all {count}", len(waiting)), self._keep_all, "all")
            )
        if problems := self._work.problems:
            ways.append(
                Option(tr_count("{count} left out", "{count} left out", len(problems)), self._explain, "why")
            )
        ways.append(Option(tr("Discard"), self.back, "discard"))
        widgets: list[Widget] = [
            Button(cell, way.label, way.action, primary=way is ways[0], id=way.id)
            for cell, way in zip(split(row, len(ways), 10), ways, strict=True)
        ]
        if len(waiting) > 1:
            numbers = {
                n: tr("{number} of {total}", number=n + 1, total=len(waiting)) for n in range(len(waiting))
            }
            box = FRect(self.frame.right - 400, self.frame.top - 2, 400, 48)
            widgets.append(Choice(box, tr("Set"), numbers, lambda: self._index, self._turn_to, id="set"))
        return widgets

    def draw_behind(self, pen: Pen) -> None:
        super().draw_behind(pen)
        cards, remarks, words = self.staged.cards, self.staged.remarks, self._words
        deck = self._catalog.deck(cards.deck)
        pen.panel(self._cloth, "tile")
        self._preview.draw_deck(pen, self._art, deck, self._cloth.inflate(-16, -16))
        facts = tr(
            "{found} of the {total} cards of the {deck} deck. {credit}",
            found=self._faces,
            total=len(deck.cards),
            deck=tr_name(deck.name),
            credit=credit(cards),
        )
        pen.text(facts, (words.x, words.y + 18), 20, room=words.width)
        pen.paragraph(
            listed(remarks, 2), FRect(words.x, words.y + 36, words.width, words.height - 36), 19, "bad"
        )

    def close(self) -> None:
        self._work.close(wait=False)

    def _show(self, index: int) -> None:
        self._index = index
        self.title, self._faces = self.staged.cards.name, len(self.staged.cards.faces())

    def _turn_to(self, index: int) -> None:
        self._show(index)
        self.rebuild()

    def _explain(self) -> None:
        dialog = Dialog(
            self.app,
            tr("Left out"),
            listed(self._work.problems, 4),
            [Option(tr("Close"), lambda: None, "close")],
        )
        dialog.width = 800
        self.app.push(dialog)

    def _keep_and_use(self) -> None:
        """Any others stay on show, to be kept or not."""
        with self.app.toasts.reporting():
            self._use_kept(self._shelf.keep(self.staged.cards))

    def _use_kept(self, kept: CardSet) -> None:
        self.app.use_cards(kept.deck, kept.id)
        del self._waiting[self._index]
        if self._waiting:
            self._turn_to(self._index % len(self._waiting))
        else:
            self._finish()
        deck = tr_name(self._catalog.deck(kept.deck).name)
        self.app.toasts.say(tr("Games with the {deck} deck now use {set}", deck=deck, set=kept.name))

    def _keep_all(self) -> None:
        count = len(self._waiting)
        with self.app.toasts.reporting():
            while self._waiting:
                self._shelf.keep(self._waiting[-1].cards)
                self._waiting.pop()
        if self._waiting:
            self._turn_to(0)
            return
        self._finish()
        self.app.toasts.say(
            tr_count(
                "{count} set is kept; choose it in Appearance",
                "{count} sets are kept; choose among them in Appearance",
                count,
            )
        )

    def _finish(self) -> None:
        if not self.app.back_to(routes.APPEARANCE):
            self.app.leave(self)


class PhotoPreview(Dialog):
    """One picture, which can become the table or the back."""

    width = 560.0

    def __init__(self, app: Shell, work: Import, photo: Path) -> None:
        super().__init__(app, tr("Your picture"))
        self._work, self._photo = work, photo
        self._picture = read_bitmap(photo.with_name(THUMBNAIL), MAX_PHOTO_SIDE)[0]
        self._fitted = self._picture

    def build(self) -> list[Widget]:
        table, back, cancel = self.rows(3, PHOTO_HEIGHT + 16)
        room = pygame.Rect((0, 0), self.pen.size(FRect(0, 0, self.width - 64, PHOTO_HEIGHT)))
        self._fitted = pygame.transform.smoothscale(self._picture, self._picture.get_rect().fit(room).size)
        return [
            Button(table, tr("Use as the table"), partial(self._use, "table"), primary=True, id="table"),
            Button(back, tr("Use as the card back"), partial(self._use, "card_back"), id="card_back"),
            Button(cancel, tr("Cancel"), self.back, id="cancel"),
        ]

    def draw_behind(self, pen: Pen) -> None:
        super().draw_behind(pen)
        pen.image(self._fitted, (self.box.centerx, self.box.top + 84 + PHOTO_HEIGHT / 2))

    def close(self) -> None:
        self._work.close(wait=False)

    def _use(self, setting: str) -> None:
        with self.app.toasts.reporting():
            name = Shelf(self.app.themes.home).keep_picture(self._photo)
            self.app.change_look(setting, f"picture:{name}")
        self.app.leave(self)
