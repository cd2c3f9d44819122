"""One card, large, with its full name."""

from pygame import FRect

from game.content.deck import Deck
from game.content.language import tr_name
from game.engine.cards import Card
from game.ui.input.intents import Point
from game.ui.pen import CENTRE, Pen

CARD_ROOM = (300, 380)


def draw_zoom(pen: Pen, deck: Deck, card: Card, keep_clear: Point) -> None:
    """On the other side of the window from `keep_clear`."""
    faces = pen.art.faces(deck, pen.px(min(CARD_ROOM[0], CARD_ROOM[1] * deck.aspect)))
    height = faces.size[1] / pen.scale
    meaning = tr_name(deck.suits[card.suit].meaning)
    box = FRect(0, 0, CARD_ROOM[0] + 56, height + (116 if meaning else 90))
    box.center = (pen.window.centerx + (-400 if keep_clear[0] > pen.screen[0] / 2 else 400), 372)
    pen.panel(box, "dialog")
    pen.image(faces.face(card), (box.centerx, box.top + 26 + height / 2))
    name_at = (box.centerx, box.top + height + 56)
    pen.text(deck.card_name(card), name_at, 23, "bold", align=CENTRE, room=box.width - 40)
    pen.text(meaning, (box.centerx, name_at[1] + 28), 18, "body", "muted", CENTRE, box.width - 40)
