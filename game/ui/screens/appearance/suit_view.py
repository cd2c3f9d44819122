"""The widgets that show one suit of a deck: a tab for each suit, and the cards."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import ClassVar

from pygame import FRect

from game.content.decks.deck import Deck
from game.content.language import tr_name
from game.engine.cards import Card
from game.ui.draw import shapes
from game.ui.draw.boxes import split
from game.ui.draw.pen import Pen
from game.ui.kit.switches import Tab
from game.ui.kit.widgets import Widget
from game.ui.screens.appearance.card_page import card_story, card_title

GAP, MARK = 12, 32


@dataclass(eq=False)
class _SuitTab(Tab):
    """The suit's emblem, and its name where there is room."""

    deck: Deck = field(kw_only=True)
    suit: int = field(kw_only=True)

    def draw_face(self, pen: Pen, colour: str) -> None:
        width = pen.width(self.label, 19, "bold") + 8
        named = len(self.deck.suits) <= 5 and MARK + width < self.rect.width - 8
        left = self.rect.centerx - (MARK + width * named) / 2
        mark = pen.art.faces(self.deck, MARK).mark(self.suit, pen.px(MARK), colour)
        pen.image(mark, (left + MARK / 2, self.rect.centery))
        if named:
            pen.text(self.label, (left + MARK + 8, self.rect.centery), 19, "bold", colour)


@dataclass(eq=False)
class _CardButton(Widget):
    """None is the back."""

    sound: ClassVar[str] = "flip"

    deck: Deck
    card: Card | None
    on_press: Callable[[], object]

    def activate(self) -> None:
        self.on_press()

    def draw(self, pen: Pen, focused: bool) -> None:
        faces, at = pen.art.faces(self.deck, pen.px(self.rect.width)), self.rect.center
        if focused:
            colour = shapes.rgba(pen.art.colour("focus"))
            pen.image(shapes.ring(faces.size, faces.corner, colour, pen.px(5), pen.px(9)), at)
        pen.image(faces.face(self.card) if self.card else faces.back(), at)


def card_id(card: Card | None) -> str:
    return f"card-{card.rank}" if card else "card-back"


def suit_tabs(row: FRect, deck: Deck, shown: int, show: Callable[[int], object]) -> list[Widget]:
    cells = zip(split(row, len(deck.suits), 4), deck.suits, strict=True)
    return [
        _SuitTab(
            cell,
            tr_name(suit.name),
            partial(show, index),
            selected=index == shown,
            deck=deck,
            suit=index,
            id=f"suit-{index}",
        )
        for index, (cell, suit) in enumerate(cells)
    ]


def suit_cards(room: FRect, deck: Deck, suit: int, choose: Callable[[Card | None], object]) -> list[Widget]:
    """And the back, as large as the room allows."""
    count = max(deck.suit_lengths) + 1

    def width_with(across: int) -> float:
        return min(room.width / across - GAP, (room.height / -(-count // across) - GAP) * deck.aspect)

    across = max(range(1, count + 1), key=width_with)
    width = max(12, width_with(across))
    height = width / deck.aspect
    left = room.centerx - (across * (width + GAP) - GAP) / 2
    top = room.centery - (-(-count // across) * (height + GAP) - GAP) / 2
    return [
        _CardButton(
            FRect(left + i % across * (width + GAP), top + i // across * (height + GAP), width, height),
            card_title(deck, card),
            deck,
            card,
            partial(choose, card),
            id=card_id(card),
            about=card_story(deck, card),
        )
        for i, card in enumerate([*(card for card in deck.cards if card.suit == suit), None])
    ]
