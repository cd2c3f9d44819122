"""Composes a card from the layers of a recipe."""

from collections.abc import Callable

import pygame

from game.content.deck import Deck
from game.content.deck_art import DeckArt, Layer, Values
from game.content.errors import quoted
from game.content.theme_images import Svg
from game.engine.cards import Card
from game.ui.art import tones
from game.ui.art.cache import MEGABYTE, surface_cache
from game.ui.art.finish import Finish
from game.ui.art.lettering import capitals, inked, load_font, shrunk_to, vertical
from game.ui.art.library import Library
from game.ui.art.raster import blank, centre, fitted


class Painter:
    """Any method may raise DataError, since pictures and fonts are read when first drawn."""

    def __init__(self, deck: Deck, art: DeckArt, finish: Finish, library: Library, width: int) -> None:
        self.art = art
        self._deck, self._finish, self._library = deck, finish, library
        self._size = (width, max(1, round(width / deck.aspect)))
        self._unit = width / 100
        self._parts = surface_cache(min(24 * MEGABYTE, 160 * self._size[0] * self._size[1]))

    @property
    def bytes(self) -> int:
        return self._parts.load

    def paint(self, card: Card | None) -> pygame.Surface:
        """None stands for the back."""
        surface, card_values = blank(self._size), self.art.values_for(self._deck, card)
        drawers: dict[str, Callable[[pygame.Surface, Layer, Values, pygame.FRect], None]] = {
            "art": self._draw_art,
            "pips": self._draw_pips,
            "text": self._draw_text,
            "index": self._draw_index,
        }
        layers = self.art.layers_for(card)
        for layer in layers:
            box = pygame.FRect([n * self._unit for n in layer.box] if layer.box else surface.get_rect())
            drawers[layer.kind](surface, layer, layer.with_own(card_values), box)
        self._finish.polish(surface)
        return surface

    def mark(self, suit: int, pixels: int, colour: str) -> pygame.Surface | None:
        card = Card(suit, 1)
        for layer in self.art.layers_for(card):
            if layer.kind == "index":
                values = layer.with_own(self.art.values_for(self._deck, card)) | {"ink": colour}
                return self._part(layer, values, pixels, pixels)
        return None

    def _part(
        self, layer: Layer, values: Values, width: float, height: float, turn: float = 0
    ) -> pygame.Surface:
        image = self._library.image(layer.fill_in(layer.content, values), layer.origin)
        if isinstance(image, Svg) and layer.role != "ground" and layer.kind != "index":
            image, values = self._finish.restyle(image, layer, values, (width, height), self._unit)
        mirror = layer.mirror and layer.kind != "index"
        used = tuple(map(values.get, image.variables)) if isinstance(image, Svg) else ()
        return self._parts.get(
            (image, used, width, height, turn, mirror),
            lambda: fitted(image, values, width, height, turn, mirror),
        )

    def _draw_art(self, surface: pygame.Surface, layer: Layer, values: Values, box: pygame.FRect) -> None:
        centre(surface, self._part(layer, values, box.width, box.height, layer.turn), *box.center)

    def _draw_pips(self, surface: pygame.Surface, layer: Layer, values: Values, _: pygame.FRect) -> None:
        pips: dict[tuple[float, float], pygame.Surface] = {}
        for x, y, size, *turn in self.art.spots(layer, values):
            side, angle = size * self._unit, layer.turn + sum(turn)
            if (side, angle) not in pips:
                pips[side, angle] = self._part(layer, values, side, side, angle)
            centre(surface, pips[side, angle], x * self._unit, y * self._unit)

    def _draw_text(self, surface: pygame.Surface, layer: Layer, values: Values, box: pygame.FRect) -> None:
        words, colour = layer.fill_in(layer.content, values), _colour(layer, values)
        pixels = round(layer.size * self._unit or box.height)

        def write() -> pygame.Surface:
            font = load_font(self._library.font_path(layer.font, layer.origin), pixels, layer.script)
            text = (vertical if layer.vertical else inked)(words[:_LONGEST_TEXT], font, colour)
            return shrunk_to(pygame.transform.rotate(text, -layer.turn), box.width, box.height)

        text = self._parts.get((id(layer), words, colour), write)
        y = box.top + text.height / 2 if layer.vertical else box.centery
        centre(surface, text, box.left + text.width / 2 if layer.align == "left" else box.centerx, y)

    def _draw_index(self, surface: pygame.Surface, layer: Layer, values: Values, box: pygame.FRect) -> None:
        """Rank and suit side by side, both as high as the box."""
        colour, gap = _colour(layer, values), box.height * 0.14
        font = self._library.font_path(layer.font, layer.origin)

        def write(text: str, height: float, room: float) -> pygame.Surface:
            key = (font, text, height, colour, int(room))
            return self._parts.get(key, lambda: capitals(text, font, height, colour, room))

        label = layer.fill_in("{label}", values)
        rank = layer.fill_in("{rank}", values) if self._deck.show_numbers else label
        mark = self._part(layer, values, min(box.height * 1.3, box.width * 0.5), box.height)
        room = box.width - mark.width - gap
        row = [write(rank, box.height * 0.92, room), mark]
        room -= row[0].width + gap
        if layer.label and label != rank and room > box.height * 0.5:
            # A label may shrink a little and narrow a little; one that would still not fit is left out.
            height = box.height * 0.6
            needed = write(label, height, box.width * 9).width / room
            if needed < 1.9:
                row.append(write(label, height / max(1, needed) ** 0.6, room))
        spare = box.width - sum(part.width for part in row) - gap * (len(row) - 1)
        x = box.left + (spare / 2 if layer.align == "centre" else 0)
        for part in row:
            centre(surface, part, x + part.width / 2, box.centery)
            x += part.width + gap


_LONGEST_TEXT = 80


def _colour(layer: Layer, values: Values) -> str:
    written = layer.fill_in(layer.colour, values)
    if (colour := tones.parse(written)) is None:
        raise layer.origin.error(f'the colour should be such as "#c9a24a", not {quoted(written)}')
    return tones.as_text(colour)
