"""The theme, each deck's cards, the back and the table, beside a preview."""

import textwrap
from collections.abc import Callable, Mapping
from functools import partial

from pygame import FRect

from game.cardsets.shelf import CardSet, Shelf
from game.content.catalog import Catalog
from game.content.decks.deck import Deck
from game.content.language import running_text, tr, tr_name
from game.content.themes.theme import INDEX_CHOICES, MATCHING
from game.ui import routes
from game.ui.draw.boxes import cut, grid, split
from game.ui.draw.pen import Pen
from game.ui.kit.menu import Dialog, Option, Page
from game.ui.kit.shell import Shell
from game.ui.kit.widgets import Button, Choice, Widget
from game.ui.routes import BACKS_TO_EARN
from game.ui.screens.appearance.lists import back_choices, credit, table_choices
from game.ui.screens.appearance.look_preview import LookPreview
from game.ui.screens.common.theme_choice import theme_choice

ROWS, WORDS_HEIGHT = 8, 132
_PAPERS_SHOWN = 420


class AppearancePage(Page):
    """Each choice takes effect at once, and none depends on another."""

    fills_window = True

    def __init__(
        self,
        app: Shell,
        catalog: Catalog,
        deck: Deck | None = None,
        more_backs: Callable[[], Mapping[str, str]] = dict,
    ) -> None:
        """`more_backs` gives further values for the setting `card_back`, and their names."""
        super().__init__(app)
        self.title = tr("Appearance")
        self._decks = {each.id: each for each in catalog.decks()}
        self.deck = deck or self._decks["french"]
        self._decks.setdefault(self.deck.id, self.deck)
        self._shelf, self._more_backs = Shelf(app.themes.home), more_backs
        self._sets: list[CardSet] = []
        self._backs: dict[str, str] = {}
        self._preview, self._side = LookPreview(), FRect()

    @property
    def animating(self) -> bool:
        return super().animating or self._preview.behind

    @property
    def card_set(self) -> CardSet | None:
        worn = self.app.look.cards.get(self.deck.id)
        return next((each for each in self._sets if each.id == worn), None)

    def shown(self) -> None:
        known, before = self._shelf.problems, self._sets
        self._sets = self._shelf.all()
        if self.widgets and (new := [each for each in self._sets if each not in before]):
            self.deck = self._decks.get(new[0].deck, self.deck)
            self.put_focus("cards")
        self._backs = {MATCHING: tr("Matching"), **self._more_backs()}
        self._backs |= back_choices(self.app.themes, self._shelf, self._sets)
        for problem in self._shelf.problems:
            if problem not in known:
                self.app.toasts.notify(problem)
        super().shown()

    def build(self) -> list[Widget]:
        app, body = self.app, self.body
        rows, self._side = cut(
            body, body.height * 0.54 if self.upright else body.width * 0.52, self.upright, 22
        )
        theme, deck, cards, back, earn, table, index, last = grid(rows, 1, ROWS, 10)
        find, about = split(last, 2, 10)
        decks = {each.id: tr_name(each.name) for each in self._decks.values()}
        sets = {each.id: each.name for each in self._sets if each.deck == self.deck.id}
        indices = dict(zip(INDEX_CHOICES, (tr("Imported sets"), tr("All pictures"), tr("Off")), strict=True))
        widgets: list[Widget] = [
            theme_choice(app, theme),
            Choice(
                deck,
                tr("Deck"),
                decks,
                lambda: self.deck.id,
                self._show_deck,
                id="deck",
                about=tr("Each deck keeps its own choice of cards."),
            ),
            Choice(
                cards,
                tr("Cards"),
                {"": tr("The theme's own")} | sets,
                lambda: self.card_set.id if self.card_set else "",
                self._use_cards,
                id="cards",
                about=tr("Import a set to play with cards that you already have."),
            ),
            self._setting(
                back,
                "card_back",
                tr("Card back"),
                self._backs,
                tr("Any back goes with any cards. Drop a picture on the window to add your own."),
            ),
            Button(
                earn,
                tr("Backs to earn"),
                partial(app.open, BACKS_TO_EARN),
                id="backs",
                about=tr("Achievements unlock more card backs."),
            ),
            self._setting(
                table,
                "table",
                tr("Table"),
                table_choices(self._shelf),
                tr("A colour, or a picture of your own: drop one on the window."),
            ),
            self._setting(
                index,
                "card_index",
                tr("Extra index"),
                indices,
                tr("Adds the rank and suit at the top of a card, so that it can be read when covered."),
            ),
            Button(
                find if self.card_set else last,
                tr("Import cards"),
                partial(app.open, routes.FIND_CARDS),
                id="import",
                about=tr("From PySolFC, KDE or AisleRiot, or from a folder of pictures."),
            ),
        ]
        for each in widgets:
            if isinstance(each, Choice):
                each.roomy = True
        if chosen := self.card_set:
            widgets.append(Button(about, tr("About this set"), partial(self._describe, chosen), id="about"))
        return [*widgets, self.back_button()]

    def draw_behind(self, pen: Pen) -> None:
        super().draw_behind(pen)
        pen.panel(self._side, "tile")
        picture, words = cut(self._side.inflate(-28, -28), WORDS_HEIGHT, True, 10)
        self._preview.draw_table(pen, pen.art, self.deck, picture)
        heading, text = self.focused.label, self.focused.about
        if (chosen := self.card_set) and self.focused.id in ("deck", "cards", "about", "back"):
            heading, text = chosen.name, credit(chosen)
        if text:
            words = words.inflate(-12, 0)
            pen.text(heading, (words.x, words.y + 18), 22, "bold", "accent", room=words.width)
            pen.paragraph(text, FRect(words.x, words.y + 38, words.width, words.height - 38))

    def _setting(self, box: FRect, name: str, label: str, values: Mapping[str, str], about: str) -> Widget:
        get, change = partial(getattr, self.app.settings, name), partial(self.app.change_look, name)
        return Choice(box, label, values, get, change, id=name, about=about)

    def _show_deck(self, deck_id: str) -> None:
        self.deck = self._decks[deck_id]
        self.rebuild()

    def _use_cards(self, set_id: str) -> None:
        self.app.use_cards(self.deck.id, set_id or None)
        self.rebuild()

    def _describe(self, chosen: CardSet) -> None:
        text = running_text([credit(chosen), textwrap.shorten(chosen.papers, _PAPERS_SHOWN, placeholder="…")])
        options = [
            Option(tr("Close"), lambda: None, "close"),
            Option(tr("Remove this set"), partial(self._confirm_removal, chosen), "remove"),
        ]
        dialog = Dialog(self.app, chosen.name, text, options)
        dialog.width = 800
        self.app.push(dialog)

    def _confirm_removal(self, chosen: CardSet) -> None:
        text = tr(
            "The game's copy of {set} is deleted. The files that you imported are not.", set=chosen.name
        )
        options = [
            Option(tr("Keep it"), lambda: None, "decline"),
            Option(tr("Remove"), partial(self._remove, chosen), "accept"),
        ]
        self.app.push(Dialog(self.app, tr("Remove this set?"), text, options))

    def _remove(self, chosen: CardSet) -> None:
        app = self.app
        app.use_cards(chosen.deck, None)
        if app.settings.card_back.startswith(f"set:{chosen.id}/"):
            app.change_look("card_back", MATCHING)
        with app.toasts.reporting():
            self._shelf.remove(chosen)
        self.shown()
        self.put_focus("cards")
