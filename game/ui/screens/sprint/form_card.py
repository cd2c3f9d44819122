"""The large button that starts a timed or an untimed Sprint."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

import pygame
from pygame import FRect

from game.content.decks.deck import Deck
from game.content.wording import clock
from game.engine.cards import Card
from game.sprint.run import SECONDS
from game.ui.art.cache import kept_picture
from game.ui.art.raster import Size, rasterise
from game.ui.art.theme_art import ThemeArt
from game.ui.draw.pen import CENTRE, Pen
from game.ui.kit.widgets import Widget, draw_plate
from game.ui.screens.common.game_tiles import Thumbnails

WORDS_HEIGHT, TALLEST_FAN = 142, 300
FAN_DEGREES = 13
"""From one card to the next."""
_ENDLESS = "M24 12C19 3 6 2 5 12c1 10 14 9 19 0s18-10 19 0c-1 10-14 9-19 0z"


@dataclass(eq=False)
class FormCard(Widget):
    """A fan with a card of each of its `decks`, over its name and the rules in `about`."""

    timed: bool
    news: str
    decks: Sequence[Deck]
    thumbnails: Thumbnails
    on_press: Callable[[], object]

    @property
    def value(self) -> str:
        return self.news

    def activate(self) -> None:
        self.on_press()

    def draw(self, pen: Pen, focused: bool) -> None:
        box, room = self.rect, self.rect.width - 40
        draw_plate(pen, box, "tile", focused)
        fan = FRect(box.x + 20, 0, room, min(TALLEST_FAN, box.height - WORDS_HEIGHT - 16, room * 0.55))
        fan.bottom = box.centery + (fan.height - WORDS_HEIGHT) / 2 + 4
        self._draw_fan(pen, fan)
        self._draw_sign(replace(pen, text_scale=1), fan)
        pen.text(self.label, (box.centerx, fan.bottom + 26), 30, "display", "accent", CENTRE, room)
        pen.paragraph(self.about, FRect(fan.x, fan.bottom + 48, room, 54), 19, align=CENTRE)
        pen.text(self.news, (box.centerx, fan.bottom + 118), 20, "bold", "good", CENTRE, room)

    def _draw_fan(self, pen: Pen, box: FRect) -> None:
        height = min(box.height * 0.74, box.width * 0.36)
        for index, deck in enumerate(self.decks):
            degrees = (index - (len(self.decks) - 1) / 2) * FAN_DEGREES
            size, drawing = (pen.px(height), pen.px(height)), partial(_turned_card, deck, index, degrees)
            if picture := self.thumbnails.drawn((deck.id, index), size, drawing):
                at = pygame.Vector2(0, -height * 2).rotate(degrees)
                pen.image(picture, (box.centerx + at.x, box.bottom - 34 + height * 1.5 + at.y))

    def _draw_sign(self, pen: Pen, fan: FRect) -> None:
        sign = FRect(0, 0, 150, 60)
        sign.midbottom = fan.midbottom
        pen.plate(sign.inflate(6, 6), "accent", 33)
        pen.plate(sign, "panel", 30, 255)
        if self.timed:
            pen.text(clock(SECONDS), sign.center, 46, "bold", "accent", CENTRE, sign.width - 24)
        else:
            pen.image(_endless(pen.px(40), pen.art.colour("accent").hex[:7]), sign.center)


def _turned_card(deck: Deck, index: int, degrees: float, art: ThemeArt, size: Size) -> pygame.Surface:
    suit = index % len(deck.suits)
    faces = art.faces(deck, round(size[1] * min(deck.aspect, 0.85)))
    return pygame.transform.rotozoom(faces.face(Card(suit, deck.suit_lengths[suit])), -degrees, 1)


@kept_picture
def _endless(height: int, colour: str) -> pygame.Surface:
    line = f'fill="none" stroke="{colour}" stroke-width="4"'
    return rasterise((2 * height, height), f'<path transform="scale({height / 24})" d="{_ENDLESS}" {line}/>')
