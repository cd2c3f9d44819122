"""Composes a deck's faces from their parts at one size, and keeps them."""

import pygame

from game.content.deck import Deck
from game.content.deck_art import DeckArt, Layer, Values, fill_in
from game.engine.cards import Card
from game.ui.art.lettering import inked, load_font, shrunk_to, vertical
from game.ui.art.svg import fill_in_colours, render_svg

FIGURE_HEIGHT = 0.71
"""Of a font's size, near enough for all our index fonts."""


class Faces:
    def __init__(self, deck: Deck, art: DeckArt, width: int) -> None:
        self.deck = deck
        self.art = art
        self.size = (width, round(width / deck.aspect))
        self._unit = width / 100
        self.strip = round(art.strip * self._unit)
        self._faces: dict[Card | None, pygame.Surface] = {}
        self._sources: dict[str, str] = {}
        self._parts: dict[tuple[str, float, float, float, bool], pygame.Surface] = {}

    def face(self, card: Card) -> pygame.Surface:
        card = Card(card.suit, card.rank)
        if card not in self._faces:
            layers = [layer for layer in self.art.face if layer.covers(card)]
            self._faces[card] = self._compose(layers, self.art.values_for(self.deck, card))
        return self._faces[card]

    def back(self) -> pygame.Surface:
        if None not in self._faces:
            self._faces[None] = self._compose(list(self.art.back), self.art.values)
        return self._faces[None]

    def _compose(self, layers: list[Layer], card_values: Values) -> pygame.Surface:
        surface = pygame.Surface(self.size, pygame.SRCALPHA)
        for layer in layers:
            values = card_values | {name: fill_in(text, card_values) for name, text in layer.values.items()}
            box = pygame.FRect([n * self._unit for n in layer.box] if layer.box else surface.get_rect())
            if layer.art:
                part = self._part(layer.art, values, box.width, box.height, layer.turn, layer.mirror)
                _centre(surface, part, *box.center)
            elif layer.pips:
                self._draw_pips(surface, layer, values)
            elif layer.text:
                self._draw_text(surface, layer, values, box)
            else:
                self._draw_index(surface, layer, values, box)
        return surface

    def _part(
        self, name: str, values: Values, width: float, height: float, turn: float = 0, mirror: bool = False
    ) -> pygame.Surface:
        name = fill_in(name, values)
        if name not in self._sources:
            self._sources[name] = (self.art.folder / name).read_text("utf-8")
        key = (fill_in_colours(self._sources[name], values), width, height, turn, mirror)
        if key not in self._parts:
            self._parts[key] = render_svg(*key)
        return self._parts[key]

    def _draw_pips(self, surface: pygame.Surface, layer: Layer, values: Values) -> None:
        for x, y, size, *turn in self.art.layouts[fill_in(layer.layout, values)][values["rank"]]:
            side = size * self._unit
            pip = self._part(layer.pips, values, side, side, layer.turn + sum(turn), layer.mirror)
            _centre(surface, pip, x * self._unit, y * self._unit)

    def _draw_text(self, surface: pygame.Surface, layer: Layer, values: Values, box: pygame.FRect) -> None:
        font = load_font(layer.font, round(layer.size * self._unit or box.height), layer.script)
        write = vertical if layer.vertical else inked
        text = write(fill_in(layer.text, values), font, fill_in(layer.colour, values))
        text = shrunk_to(pygame.transform.rotate(text, -layer.turn), box.width, box.height)
        y = box.top + text.height / 2 if layer.vertical else box.centery
        _centre(surface, text, box.left + text.width / 2 if layer.align == "left" else box.centerx, y)

    def _draw_index(self, surface: pygame.Surface, layer: Layer, values: Values, box: pygame.FRect) -> None:
        """Rank and suit side by side, both as high as the box."""
        colour, gap = fill_in(layer.colour, values), box.height * 0.14
        rank = values["rank"] if self.deck.show_numbers else values["label"]
        figures = load_font(layer.font, round(box.height * 0.92 / FIGURE_HEIGHT))
        mark = self._part(layer.index, values, box.height * 1.3, box.height)
        number = inked(rank, figures, colour)
        room = int(box.width - mark.width - gap)
        if number.width > room > 0:
            number = pygame.transform.smoothscale(number, (room, number.height))
        row = [number, mark]
        room = int(room - number.width - gap)
        if layer.label and values["label"] != rank and room > box.height * 0.5:
            label = inked(values["label"], load_font(layer.font, round(box.height * 0.85)), colour)
            row.append(shrunk_to(label, room, box.height))
        spare = box.width - sum(part.width for part in row) - gap * (len(row) - 1)
        x = box.left + (spare / 2 if layer.align == "centre" else 0)
        for part in row:
            _centre(surface, part, x + part.width / 2, box.centery)
            x += part.width + gap


def _centre(surface: pygame.Surface, part: pygame.Surface, x: float, y: float) -> None:
    surface.blit(part, (round(x - part.width / 2), round(y - part.height / 2)))
