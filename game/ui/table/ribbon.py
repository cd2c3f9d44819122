"""The waste and a face-up talon, written out in order below the table."""

import math
from collections import Counter

import pygame
from pygame import FRect

from game.content.language import tr
from game.engine.cards import Card
from game.engine.state import State
from game.ui.art import tones
from game.ui.art.raster import blank, centre, for_window
from game.ui.draw import shapes
from game.ui.draw.canvas import Recording
from game.ui.draw.pen import CENTRE, Pen
from game.ui.table import tabs
from game.ui.table.bars import growth
from game.ui.table.card_painter import CardPainter
from game.ui.table.marks import Marks
from game.ui.units import Point

CHIP, GAP, PADDING = (45.0, 24.0), 4, 7
LABEL_CELLS = 2
SAMPLES = (48, 16)
"""Across and down a card's strip, to find its colours."""


class Ribbon:
    """Reads from the bottom of the waste to the end of the talon, so the two cards in turn are close.

    Each row's margin names the pile that it starts with, so that no card lies under the other's name.
    """

    def __init__(self, pen: Pen, most: int, bottom: float, face_up: bool) -> None:
        """It keeps room for the `most` cards that it will ever hold, so that the table keeps still."""
        self._face_up = face_up
        self._cell = (CHIP[0] * growth(pen) + GAP, CHIP[1] * growth(pen) + GAP)
        width = min(pen.window.width - 16, 1700)
        self.across = int((width - 2 * PADDING) // self._cell[0]) - LABEL_CELLS
        height = math.ceil((most + LABEL_CELLS) / self.across) * self._cell[1] + 2 * PADDING - GAP
        self.box = FRect(pen.window.centerx - width / 2, bottom - height - 4, width, height)
        self._chips: dict[tuple[int, int], pygame.Surface] = {}
        self._colours: dict[int, tuple[pygame.Color, pygame.Color]] = {}
        self._drawn: tuple[object, Recording] = (None, [])

    def places(self, state: State) -> dict[Card, int]:
        """The cell of each card that it shows."""
        first = len(state.waste) + min(-len(state.waste) % self.across, LABEL_CELLS)
        coming = enumerate(state.stock if self._face_up else (), first)
        return {card: place for place, card in (*enumerate(state.waste), *coming)}

    def cell(self, place: int) -> FRect:
        row, column = divmod(place, self.across)
        left = self.box.centerx - ((self.across - LABEL_CELLS) * self._cell[0] - GAP) / 2
        corner = (left + column * self._cell[0], self.box.top + PADDING + row * self._cell[1])
        return FRect(corner, (self._cell[0] - GAP, self._cell[1] - GAP))

    def card_at(self, state: State, point: Point) -> Card | None:
        """The point is in design units."""
        if not self.box.collidepoint(point):
            return None
        cells = ((card, self.cell(place)) for card, place in self.places(state).items())
        return next((card for card, cell in cells if cell.inflate(GAP, GAP).collidepoint(point)), None)

    def draw(self, pen: Pen, painter: CardPainter, state: State, marks: Marks) -> None:
        looks = (
            state.stock,
            state.waste,
            marks.wanted,
            marks.tags,
            marks.spotlight,
            marks.chosen,
            tr("Waste"),
        )
        if looks != self._drawn[0]:
            self._drawn = (looks, pen.canvas.record(lambda: self._draw(pen, painter, state, marks)))
        pen.canvas.replay(self._drawn[1])

    def _draw(self, pen: Pen, painter: CardPainter, state: State, marks: Marks) -> None:
        pen.plate(self.box, "panel", 8, 215)
        places = self.places(state)
        if not places:
            self._name_before(pen, tr("Waste"), 0)
        for card, place in places.items():
            box, spent = self.cell(place), place < len(state.waste)
            if place % self.across == 0 or card in state.stock[:1]:
                self._name_before(pen, tr("Waste") if spent else tr("Talon"), place)
            kind = marks.tab_for(card)
            if kind:
                pen.plate(box.inflate(2 * GAP, 2 * GAP), tabs.COLOURS[kind], 3)
            pen.canvas.centre(self._chip(pen, painter, card), pen.pixels(box.center), place)
            if card not in marks.spotlight if marks.spotlight else place < len(state.waste) - 1 and not kind:
                pen.plate(box, "veil", 4, 80 if marks.spotlight else 60)
        if marks.chosen and marks.chosen in places:
            self._draw_chosen(pen, painter, marks.chosen, self.cell(places[marks.chosen]))

    def _draw_chosen(self, pen: Pen, painter: CardPainter, card: Card, box: FRect) -> None:
        pen.plate(box.inflate(13, 13), "cursor", 8)
        pen.plate(box.inflate(7, 7), "panel", 6, 255)
        pen.canvas.centre(self._chip(pen, painter, card), pen.pixels(box.center), "chosen")

    def _name_before(self, pen: Pen, label: str, place: int) -> None:
        cell, room = self.cell(place), LABEL_CELLS * self._cell[0] - GAP
        pen.text(label, (cell.left - GAP - room / 2, cell.centery), 17, "bold", "accent", CENTRE, room)

    def _colours_of(self, painter: CardPainter, suit: int) -> tuple[pygame.Color, pygame.Color]:
        """The middling colour of a strip of the suit, and the commonest that can be read on it."""
        if suit not in self._colours:
            face = painter.faces.bare(Card(suit, 2))
            strip = face.subsurface(face.width // 16, 0, face.width * 7 // 8, painter.faces.strip)
            sampled = pygame.image.tobytes(pygame.transform.scale(strip, SAMPLES), "RGBA")
            solid = [sampled[at : at + 3] for at in range(0, len(sampled), 4) if sampled[at + 3] > 250] or [
                bytes(3)
            ]
            ground = f"#{sorted(solid, key=sum)[len(solid) // 2].hex()}"
            common = (f"#{each.hex()}" for each, _ in Counter(solid).most_common(40))
            ink = next((each for each in common if tones.contrast(each, ground) >= 3.5), None)
            ink = ink or max(("#ffffff", "#000000"), key=lambda each: tones.contrast(each, ground))
            self._colours[suit] = (pygame.Color(ground), pygame.Color(ink))
        return self._colours[suit]

    def _chip(self, pen: Pen, painter: CardPainter, card: Card) -> pygame.Surface:
        """In the very colours of the suit's index."""
        if card[:2] not in self._chips:
            size, deck = pen.size(self.cell(0)), painter.faces.deck
            ground, ink = self._colours_of(painter, card.suit)
            chip = blank(size)
            chip.blit(shapes.plate(size, size[1] * 0.2, shapes.rgba(ground, 255)))
            label = str(card.rank) if deck.show_numbers else deck.rank_of(card).label
            words = pen.art.font("bold", round(size[1] * 0.8)).render(label, True, ink)
            centre(chip, words.subsurface(words.get_bounding_rect()), size[0] * 0.29, size[1] / 2)
            centre(
                chip, painter.faces.mark(card.suit, round(size[1] * 0.68), ink), size[0] * 0.76, size[1] / 2
            )
            self._chips[card[:2]] = for_window(chip)
        return self._chips[card[:2]]
