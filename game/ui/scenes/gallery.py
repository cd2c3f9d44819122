"""Every deck in every theme, a suit at a time, with the names of its suits and ranks."""

from dataclasses import dataclass
from functools import partial

from pygame import FRect

from game.content.catalog import Catalog
from game.content.deck import Deck
from game.engine.cards import Card
from game.ui.input.intents import CYCLES, Action, Intent
from game.ui.menu import Page, Prompt, split
from game.ui.pen import CENTRE, Pen
from game.ui.shell import Shell
from game.ui.widgets import Button, Choice, Widget

CARDS = FRect(44, 216, 1192, 458)
LABEL_HEIGHT = 30


@dataclass(eq=False)
class _SuitTab(Button):
    meaning: str = ""

    def draw(self, pen: Pen, focused: bool) -> None:
        pen.panel(self.rect, ("primary" if self.primary else "button") + ("-focus" if focused else ""))
        colour, quiet = ("on_accent", "on_accent") if self.primary else ("text", "muted")
        x, y, room = self.rect.centerx, self.rect.centery, self.rect.width - 12
        pen.text(self.label, (x, y - 10 * bool(self.meaning)), 19, "bold", colour, CENTRE, room)
        pen.text(self.meaning, (x, y + 13), 15, "body", quiet, CENTRE, room)


class Gallery(Page):
    title = "Decks and themes"

    def __init__(self, app: Shell, catalog: Catalog, deck: Deck | None = None) -> None:
        super().__init__(app)
        self._decks = {each.id: each for each in catalog.decks()}
        self._deck = deck or self._decks["french"]
        self._suit = 0

    @property
    def prompts(self) -> list[Prompt]:
        return [(Action.PREVIOUS, ""), (Action.NEXT, "Suit"), (Action.THEME, "Theme"), *super().prompts]

    def build(self) -> list[Widget]:
        app = self.app
        deck, theme = FRect(44, 84, 1192, 46), FRect(660, 22, 434, 42)
        decks = {each.id: each.name for each in self._decks.values()}
        themes = {each.id: each.name for each in app.themes.all()}
        cells = split(FRect(44, 142, 1192, 58), len(self._deck.suits), 6)
        return [
            Choice(deck, "Deck", decks, lambda: self._deck.id, self._show_deck),
            Choice(theme, "Theme", themes, lambda: app.art.theme.id, app.use_theme, sideways=False),
            self.back_button(),
            *(
                _SuitTab(
                    cell,
                    suit.name,
                    partial(self._show_suit, i),
                    primary=i == self._suit,
                    meaning=suit.meaning,
                )
                for i, (cell, suit) in enumerate(zip(cells, self._deck.suits, strict=True))
            ),
        ]

    def handle(self, intent: Intent) -> None:
        if isinstance(intent, Action) and intent in CYCLES:
            self._show_suit((self._suit + CYCLES[intent]) % len(self._deck.suits))
        else:
            super().handle(intent)

    def draw_behind(self, pen: Pen) -> None:
        super().draw_behind(pen)
        deck = self._deck
        count = max(deck.suit_lengths) + 1

        def width_with(across: int) -> float:
            rows = -(-count // across)
            return min(CARDS.width / across - 10, (CARDS.height / rows - LABEL_HEIGHT - 4) * deck.aspect)

        across = max(range(1, count + 1), key=width_with)
        width = max(12, width_with(across))
        faces = pen.art.faces(deck, pen.px(width))
        cards = [Card(self._suit, rank) for rank in range(1, deck.suit_lengths[self._suit] + 1)]
        shown = [(faces.face(card), deck.rank_name(card.rank, card.suit)) for card in cards]
        pitch, height = min(CARDS.width / across, width * 1.2), width / deck.aspect
        for index, (image, name) in enumerate([*shown, (faces.back(), "Back")]):
            row, column = divmod(index, across)
            x, y = 640 + pitch * (column - (across - 1) / 2), CARDS.y + row * (height + LABEL_HEIGHT + 4)
            pen.image(image, (x, y + height / 2))
            pen.text(name, (x, y + height + LABEL_HEIGHT / 2), 17, align=CENTRE, room=pitch - 4)

    def _show_deck(self, deck_id: str) -> None:
        self._deck = self._decks[deck_id]
        self._show_suit(0)

    def _show_suit(self, suit: int) -> None:
        self._suit = suit
        self.shown()
