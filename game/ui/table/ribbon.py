"""The waste and a face-up stock, written out in order below the table."""

import math
from collections.abc import Collection

import pygame
from pygame import FRect

from game.content.decks.deck import Deck
from game.content.language import tr
from game.engine.cards import Card
from game.engine.state import State
from game.ui.art import tones
from game.ui.art.faces import Faces
from game.ui.art.raster import blank, centre, for_window
from game.ui.draw import shapes
from game.ui.draw.pen import CENTRE, Pen
from game.ui.table.bars import growth

CHIP, GAP, PADDING = (46.0, 25.0), 3, 7
LABEL_CELLS = 2


class Ribbon:
    """Reads from the bottom of the waste to the end of the stock, so the two cards in turn are close.

    Each row's margin names the pile that it starts with, so that no card lies under the other's name.
    """

    def __init__(self, pen: Pen, deck: Deck, most: int, bottom: float) -> None:
        """It keeps room for the `most` cards that it will ever hold, so that the table keeps still."""
        self._deck = deck
        self._cell = (
            CHIP[0] * growth(pen) + GAP,
            CHIP[1] * growth(pen) + GAP,
        )
        width = min(pen.window.width - 16, 1700)
        self._across = int((width - 2 * PADDING) // self._cell[0]) - LABEL_CELLS
        height = math.ceil((most + LABEL_CELLS) / self._across) * self._cell[1] + 2 * PADDING - GAP
        self.box = FRect(pen.window.centerx - width / 2, bottom - height - 4, width, height)
        self._chips: dict[tuple[int, int, bool], pygame.Surface] = {}

    def draw(self, pen: Pen, faces: Faces, state: State, stock: bool, lit: Collection[Card]) -> None:
        pen.plate(self.box, "panel", 8, 215)
        place, coming = 0, state.stock if stock else ()
        if not (state.waste or coming):
            self._name_before(pen, tr("Waste"), 0)
        for label, cards, turn in ((tr("Waste"), state.waste, -1), (tr("Stock"), coming, 0)):
            left_in_row = -place % self._across
            place += min(left_in_row, LABEL_CELLS)
            for card in cards:
                if card is cards[0] or place % self._across == 0:
                    self._name_before(pen, label, place)
                box, in_turn = self._cell_at(place), card is cards[turn]
                if card in lit or in_turn:
                    pen.plate(box.inflate(6, 6), "hint" if card in lit else "text", 7)
                pen.image(self._chip(pen, faces, card, spent=turn < 0 and not in_turn), box.center)
                place += 1

    def _name_before(self, pen: Pen, label: str, place: int) -> None:
        cell, room = self._cell_at(place), LABEL_CELLS * self._cell[0] - GAP
        pen.text(label, (cell.left - GAP - room / 2, cell.centery), 17, "bold", "accent", CENTRE, room)

    def _cell_at(self, place: int) -> FRect:
        row, column = divmod(place, self._across)
        left = self.box.centerx - ((self._across - LABEL_CELLS) * self._cell[0] - GAP) / 2
        corner = (left + column * self._cell[0], self.box.top + PADDING + row * self._cell[1])
        return FRect(corner, (self._cell[0] - GAP, self._cell[1] - GAP))

    def _chip(self, pen: Pen, faces: Faces, card: Card, spent: bool) -> pygame.Surface:
        key = (card.suit, card.rank, spent)
        if key not in self._chips:
            size, ground = pen.size(self._cell_at(0)), faces.hue(card.suit)
            ground = ground.lerp(pen.art.colour("panel"), 0.45 * spent)
            ink = max(("#ffffff", "#000000"), key=lambda each: tones.contrast(each, tones.as_text(ground)))
            chip = blank(size)
            chip.blit(shapes.plate(size, size[1] * 0.2, shapes.rgba(ground, 255)))
            label = str(card.rank) if self._deck.show_numbers else self._deck.rank_of(card).label
            words = pen.art.font("bold", round(size[1] * 0.74)).render(label, True, ink)
            centre(chip, words.subsurface(words.get_bounding_rect()), size[0] * 0.29, size[1] / 2)
            centre(chip, faces.mark(card.suit, round(size[1] * 0.66), ink), size[0] * 0.75, size[1] / 2)
            self._chips[key] = for_window(chip)
        return self._chips[key]
