"""One card, as large as the window allows, and its story."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.content.decks.deck import Deck
from game.content.language import running_text, tr, tr_name
from game.engine.cards import Card
from game.ui.draw.boxes import cut, split
from game.ui.draw.pen import Pen
from game.ui.input.intents import CYCLES, Action, Intent
from game.ui.kit.menu import Page
from game.ui.kit.menu_base import Prompt
from game.ui.kit.shell import Shell
from game.ui.kit.widgets import Button, Widget


def card_title(deck: Deck, card: Card | None) -> str:
    """None is the back."""
    return deck.card_name(card) if card else tr("The back")


def card_story(deck: Deck, card: Card | None) -> str:
    """What its suit shows, and where its rank stands."""
    if card is None:
        return tr("Every card of the deck wears it.")
    suit, top = deck.suits[card.suit], deck.suit_lengths[card.suit]
    if card.rank == 1:
        place = tr("It is the lowest card of its suit.")
    elif card.rank == top:
        place = tr("It is the highest of its suit's {top} ranks.", top=top)
    else:
        place = tr(
            "It is rank {rank} of {top}, above {lower} and below {higher}.",
            rank=card.rank,
            top=top,
            lower=deck.a_rank(card.rank - 1, card.suit),
            higher=deck.a_rank(card.rank + 1, card.suit),
        )
    emblem = tr("The emblem of {suit}: {meaning}.", suit=tr_name(suit.name), meaning=tr_name(suit.meaning))
    return running_text([emblem, place]) if suit.meaning else place


def draw_card(pen: Pen, deck: Deck, card: Card | None, box: FRect) -> None:
    faces = pen.art.faces(deck, pen.px(min(box.width, box.height * deck.aspect)))
    pen.image(faces.face(card) if card else faces.back(), box.center)


class CardPage(Page):
    """Steps through the whole deck. `on_step` is told of each card, so that Appearance can follow."""

    def __init__(
        self, app: Shell, deck: Deck, card: Card | None, on_step: Callable[[Card | None], None]
    ) -> None:
        super().__init__(app)
        self.title, self._deck, self.card, self._on_step = tr_name(deck.name), deck, card, on_step
        self._picture = self._words = FRect()

    @property
    def prompts(self) -> list[Prompt]:
        return [*super().prompts, (Action.PREVIOUS, ""), (Action.NEXT, tr("Card"))]

    def build(self) -> list[Widget]:
        body = self.body
        self._picture, side = cut(
            body, body.height * 0.42 if self.upright else body.width * 0.5, self.upright, 28
        )
        self._words, row = cut(side, 54, True, 12)
        before, after = split(row, 2, 12)
        return [
            Button(after, tr("Next card"), partial(self._step, 1), id="next"),
            Button(before, tr("Previous card"), partial(self._step, -1), id="previous"),
            self.back_button(),
        ]

    def handle(self, intent: Intent) -> None:
        if isinstance(intent, Action) and intent in CYCLES:
            self.app.sound("flip")
            self._step(CYCLES[intent])
        else:
            super().handle(intent)

    def draw_behind(self, pen: Pen) -> None:
        super().draw_behind(pen)
        deck, inside = self._deck, self._words.inflate(-56, -44)
        draw_card(pen, deck, self.card, self._picture)
        pen.panel(self._words, "tile")
        pen.text(
            card_title(deck, self.card), (inside.x, inside.y + 20), 30, "display", "accent", room=inside.width
        )
        y = (
            pen.paragraph(card_story(deck, self.card), FRect(inside.x, inside.y + 54, inside.width, 110), 22)
            + 30
        )
        if deck.history:
            pen.text(tr("About the deck"), (inside.x, y), 21, "bold", "accent", room=inside.width)
            pen.paragraph(
                tr_name(deck.history), FRect(inside.x, y + 20, inside.width, inside.bottom - y - 20), 21
            )

    def _step(self, step: int) -> None:
        cards = [*self._deck.cards, None]
        self.card = cards[(cards.index(self.card) + step) % len(cards)]
        self._on_step(self.card)
