"""The theme, each deck's cards, the back and the table, beside the cards as they then look."""

import textwrap
from collections.abc import Callable, Mapping
from functools import partial

from pygame import FRect

from game.cardsets.shelf import CardSet, Shelf
from game.content.catalog import Catalog
from game.content.decks.deck import Deck
from game.content.language import running_text, tr, tr_name
from game.content.themes.theme import INDEX_CHOICES, MATCHING
from game.engine.cards import Card
from game.ui import routes
from game.ui.draw.boxes import cut, split
from game.ui.draw.pen import Pen
from game.ui.input.intents import CYCLES, Action, Intent
from game.ui.kit.menu import Dialog, Option, Page
from game.ui.kit.menu_base import Prompt
from game.ui.kit.shell import Shell
from game.ui.kit.widgets import Button, Choice, Widget
from game.ui.screens.appearance import samples
from game.ui.screens.appearance.card_page import CardPage
from game.ui.screens.appearance.collection import Collection, CollectionPage
from game.ui.screens.appearance.lists import back_choices, credit, table_choices
from game.ui.screens.appearance.suit_view import card_id, suit_cards, suit_tabs
from game.ui.screens.common.cloth import Cloth

ROW, ROWS, GAP, WORDS_HEIGHT, CHOICES_WIDTH = 50, 7, 8, 130, 470
_DECK_STEPS = {Action.UNDO: -1, Action.REDO: 1}
_PAPERS_SHOWN = 420


class AppearancePage(Page):
    """Each choice takes effect at once, and none depends on another."""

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
        self._suit, self._cloth = 0, Cloth(self.deck)
        self._table = self._words = FRect()

    @property
    def prompts(self) -> list[Prompt]:
        decks = [(Action.UNDO, ""), (Action.REDO, tr("Deck"))] if self.app.devices.by_pad else []
        return [*super().prompts, (Action.PREVIOUS, ""), (Action.NEXT, tr("Suit")), *decks]

    @property
    def card_set(self) -> CardSet | None:
        worn = self.app.look.cards.get(self.deck.id)
        return next((each for each in self._sets if each.id == worn), None)

    def shown(self) -> None:
        known, before = self._shelf.problems, self._sets
        self._sets = self._shelf.all()
        if self.widgets and (new := [each for each in self._sets if each not in before]):
            self._show_deck(new[0].deck if new[0].deck in self._decks else self.deck.id)
            self.put_focus("cards")
        for problem in self._shelf.problems:
            if problem not in known:
                self.app.toasts.notify(problem)
        super().shown()

    def build(self) -> list[Widget]:
        app, body, deck = self.app, self.body, self.deck
        least = ROWS * (ROW + GAP) + WORDS_HEIGHT
        side, view = cut(
            body, body.height - least if self.upright else body.width - CHOICES_WIDTH, self.upright
        )
        rows = [FRect(side.x, side.y + row * (ROW + GAP), side.width, ROW) for row in range(ROWS)]
        self._words = FRect(
            side.x + 6, rows[-1].bottom + 10, side.width - 12, side.bottom - rows[-1].bottom - 10
        )
        suits, self._table = cut(view, view.height - ROW - GAP, True, GAP)
        themes = {each.id: tr_name(each.name) for each in app.themes.all()}
        decks = {each.id: tr_name(each.name) for each in self._decks.values()}
        indices = dict(zip(INDEX_CHOICES, (tr("Imported sets"), tr("All pictures"), tr("Off")), strict=True))
        widgets: list[Widget] = [
            Choice(
                rows[0], tr("Theme"), themes, lambda: app.art.theme.id, app.use_theme, roomy=True, id="theme"
            ),
            Choice(
                rows[1],
                tr("Deck"),
                decks,
                lambda: self.deck.id,
                self._show_deck,
                roomy=True,
                id="deck",
                about=tr("Each deck keeps its own choice of cards."),
            ),
            *(
                self._door(row, name, each)
                for row, (name, each) in zip(rows[2:], self._collections().items(), strict=False)
            ),
            Choice(
                rows[5],
                tr("Extra index"),
                indices,
                lambda: app.settings.card_index,
                partial(app.change_look, "card_index"),
                roomy=True,
                id="card_index",
                about=tr("Adds the rank and suit at the top of a card, so that it can be read when covered."),
            ),
        ]
        widgets[0].about = tr_name(app.art.theme.description)
        find, about = split(rows[6], 2, GAP) if self.card_set else (rows[6], rows[6])
        sources = tr("From PySolFC, KDE or AisleRiot, or from a folder of pictures.")
        widgets.append(
            Button(
                find,
                tr("Import cards"),
                partial(app.open, routes.FIND_CARDS),
                size=20,
                id="import",
                about=sources,
            )
        )
        if chosen := self.card_set:
            describe = partial(self._describe, chosen)
            widgets.append(Button(about, tr("About this set"), describe, id="about", about=credit(chosen)))
        return [
            *widgets,
            *suit_tabs(suits, deck, self._suit, self._show_suit),
            *suit_cards(self._table.inflate(-16, -16), deck, self._suit, self._enlarge),
            self.back_button(),
        ]

    def handle(self, intent: Intent) -> None:
        if isinstance(intent, Action) and intent in CYCLES:
            self.app.sound("flip")
            self._show_suit((self._suit + CYCLES[intent]) % len(self.deck.suits))
        elif isinstance(intent, Action) and intent in _DECK_STEPS:
            self.app.sound("flip")
            self.put_focus("deck")
            self.focused.adjust(_DECK_STEPS[intent])
        else:
            super().handle(intent)

    def draw_behind(self, pen: Pen) -> None:
        super().draw_behind(pen)
        self._cloth.draw(pen, self._table)
        words, focused = self._words, self.focused
        if focused.about:
            pen.text(focused.label, (words.x, words.y + 18), 22, "bold", "accent", room=words.width)
            pen.paragraph(focused.about, FRect(words.x, words.y + 38, words.width, words.height - 38))

    def _collections(self) -> dict[str, Collection]:
        app, deck, shelf = self.app, self.deck, self._shelf

        def sets() -> dict[str, str]:
            return {"": tr("The theme's own")} | {
                each.id: each.name for each in shelf.all() if each.deck == deck.id
            }

        def backs() -> dict[str, str]:
            return {
                MATCHING: tr("Matching"),
                **self._more_backs(),
                **back_choices(app.themes, shelf, self._sets),
            }

        return {
            "cards": Collection(
                tr("Cards"),
                tr("Import a set to play with cards that you already have."),
                sets,
                lambda: app.look.cards.get(deck.id, ""),
                lambda set_id: app.use_cards(deck.id, set_id or None),
                partial(samples.of_cards, deck),
                Option(tr("Import cards"), partial(app.open, routes.FIND_CARDS), "import"),
            ),
            "card_back": Collection(
                tr("Card back"),
                tr("Any back goes with any cards. Drop a picture on the window to add your own."),
                backs,
                lambda: app.settings.card_back,
                partial(app.change_look, "card_back"),
                partial(samples.of_back, deck),
                Option(tr("Backs to earn"), partial(app.open, routes.BACKS_TO_EARN), "backs"),
            ),
            "table": Collection(
                tr("Table"),
                tr("A colour, or a picture of your own: drop one on the window."),
                partial(table_choices, shelf),
                lambda: app.settings.table,
                partial(app.change_look, "table"),
                partial(samples.of_table, deck),
            ),
        }

    def _door(self, row: FRect, name: str, collection: Collection) -> Widget:
        def open_grid() -> None:
            self.app.push(CollectionPage(self.app, collection))

        in_use = collection.names().get(collection.chosen(), "")
        return Button(row, collection.title, open_grid, in_use, size=20, id=name, about=collection.about)

    def _show_deck(self, deck_id: str) -> None:
        self.deck = self._decks[deck_id]
        self._cloth = Cloth(self.deck)
        self._show_suit(0)

    def _show_suit(self, suit: int) -> None:
        self._suit = suit
        self.rebuild()

    def _enlarge(self, card: Card | None) -> None:
        self.app.push(CardPage(self.app, self.deck, card, self._follow))

    def _follow(self, card: Card | None) -> None:
        self._show_suit(card.suit if card else self._suit)
        self.put_focus(card_id(card))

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
