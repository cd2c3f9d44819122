"""Every deck in every theme, a suit at a time."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import ClassVar

from pygame import FRect

from game.content.catalog import Catalog
from game.content.decks.deck import Deck
from game.content.language import tr, tr_name
from game.engine.cards import Card
from game.ui import routes
from game.ui.draw import shapes
from game.ui.draw.boxes import cut, split
from game.ui.draw.pen import CENTRE, Pen
from game.ui.input.intents import CYCLES, Action, Intent
from game.ui.kit.menu import Page
from game.ui.kit.menu_base import Prompt
from game.ui.kit.shell import Shell
from game.ui.kit.switches import Tab
from game.ui.kit.widgets import Button, Choice, Widget
from game.ui.screens.appearance.card_page import CardPage, card_story, card_title, draw_card
from game.ui.screens.common.theme_choice import theme_choice

ROW, GAP, MARK = 52, 14, 32
SIDE_WIDTH, SIDE_HEIGHT = 370, 400
_DECK_STEPS = {Action.UNDO: -1, Action.REDO: 1}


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


class Gallery(Page):
    """A suit's cards, beside the one in focus. Choosing a card enlarges it."""

    fills_window = True

    def __init__(self, app: Shell, catalog: Catalog, deck: Deck | None = None) -> None:
        super().__init__(app)
        self.title = tr("Decks and themes")
        self._decks = {each.id: each for each in catalog.decks()}
        self._deck = deck or self._decks["french"]
        self._decks.setdefault(self._deck.id, self._deck)
        self._suit = 0
        self._card: Card | None = Card(0, self._deck.suit_lengths[0])
        self._side = FRect()

    @property
    def prompts(self) -> list[Prompt]:
        decks = [(Action.UNDO, ""), (Action.REDO, tr("Deck"))] if self.app.devices.by_pad else []
        return [*super().prompts, (Action.PREVIOUS, ""), (Action.NEXT, tr("Suit")), *decks]

    def build(self) -> list[Widget]:
        body, deck = self.body, self._deck
        main, self._side = cut(body, SIDE_HEIGHT if self.upright else SIDE_WIDTH, self.upright, 20)
        choice, suits = (FRect(main.x, main.y + row * (ROW + 8), main.width, ROW) for row in range(2))
        if self.upright:
            theme, suits = suits, suits.move(0, ROW + 8)
        else:
            theme, self._side = cut(self._side, self._side.height - ROW - 8, True, 8)
        decks = {each.id: tr_name(each.name) for each in self._decks.values()}
        back, dress = self.back_button(), partial(self.app.open, routes.APPEARANCE, deck)
        return [
            Choice(choice, tr("Deck"), decks, lambda: self._deck.id, self._show_deck, id="deck"),
            theme_choice(self.app, theme, sideways=False),
            back,
            Button(
                FRect(back.rect.left - 230, back.rect.top, 220, back.rect.height),
                tr("Appearance"),
                dress,
                id="appearance",
            ),
            *(
                _SuitTab(
                    cell,
                    tr_name(suit.name),
                    partial(self._show_suit, index),
                    selected=index == self._suit,
                    deck=deck,
                    suit=index,
                    id=f"suit-{index}",
                )
                for index, (cell, suit) in enumerate(
                    zip(split(suits, len(deck.suits), 4), deck.suits, strict=True)
                )
            ),
            *self._cards(FRect(main.x, suits.bottom + GAP, main.width, main.bottom - suits.bottom - GAP)),
        ]

    def handle(self, intent: Intent) -> None:
        if isinstance(intent, Action) and intent in CYCLES:
            self.app.sound("flip")
            self._show_suit((self._suit + CYCLES[intent]) % len(self._deck.suits))
        elif isinstance(intent, Action) and intent in _DECK_STEPS:
            self.app.sound("flip")
            self.focus = 0
            self.focused.adjust(_DECK_STEPS[intent])
        else:
            super().handle(intent)

    def draw_behind(self, pen: Pen) -> None:
        super().draw_behind(pen)
        if isinstance(self.focused, _CardButton):
            self._card = self.focused.card
        inside = self._side.inflate(-36, -36)
        picture, words = cut(inside, inside.width * 0.52 if self.upright else 130, not self.upright, 12)
        if self.upright:
            words = words.inflate(0, -150)
        pen.panel(self._side, "tile")
        draw_card(pen, self._deck, self._card, picture)
        name = card_title(self._deck, self._card)
        pen.text(name, (words.centerx, words.y + 16), 22, "bold", "accent", CENTRE, words.width)
        story = FRect(words.x, words.y + 36, words.width, words.height - 36)
        pen.paragraph(card_story(self._deck, self._card), story, 19, align=CENTRE)

    def _cards(self, room: FRect) -> list[Widget]:
        deck, count = self._deck, max(self._deck.suit_lengths) + 1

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
                partial(self._enlarge, card),
                id=_card_id(card),
                about=card_story(deck, card),
            )
            for i, card in enumerate([*(card for card in deck.cards if card.suit == self._suit), None])
        ]

    def _enlarge(self, card: Card | None) -> None:
        self.app.push(CardPage(self.app, self._deck, card, self._follow))

    def _follow(self, card: Card | None) -> None:
        self._show_suit(card.suit if card else self._suit)
        self.put_focus(_card_id(card))

    def _show_deck(self, deck_id: str) -> None:
        self._deck = self._decks[deck_id]
        self._show_suit(0)

    def _show_suit(self, suit: int) -> None:
        self._suit, self._card = suit, Card(suit, self._deck.suit_lengths[suit])
        self.shown()


def _card_id(card: Card | None) -> str:
    return f"card-{card.rank}" if card else "card-back"
