"""Composes a card from the layers of a recipe."""

import math
from collections.abc import Callable
from dataclasses import replace

import pygame

from game.content.decks.deck import Deck
from game.content.decks.deck_file import MAX_LABEL_LENGTH
from game.content.files.errors import quoted
from game.content.files.fields import tidy
from game.content.files.limits import MAX_NAME_LENGTH
from game.content.language import tr
from game.content.themes.deck_art import LARGE_WIDTH, DeckArt, Layer, Values
from game.content.themes.theme_images import Svg
from game.engine.cards import Card
from game.ui.art import tones
from game.ui.art.art_files import ArtFiles
from game.ui.art.cache import MEGABYTE, SurfaceCache
from game.ui.art.finish import Finish
from game.ui.art.fonts import can_write, has_glyphs, load_font
from game.ui.art.lettering import capitals, inked, shrunk_to, vertical
from game.ui.art.own_figures import OwnLayer
from game.ui.art.raster import blank, centre, fitted, natural_size, tinted


class Painter:
    """Draws a recipe's layers at one card width, caching the parts that cards share.

    Any method may raise DataError, since pictures and fonts are read when first drawn.
    """

    def __init__(self, deck: Deck, art: DeckArt, finish: Finish, files: ArtFiles, width: int) -> None:
        self.art = art.at_size("large" if width >= LARGE_WIDTH else "small")
        self._deck, self._finish, self._files = deck, finish, files
        self._size = (width, max(1, round(width / deck.aspect)))
        self._unit = width / 100
        self._parts = SurfaceCache(min(10 * MEGABYTE, 160 * self._size[0] * self._size[1]))

    @property
    def bytes(self) -> int:
        return self._parts.load

    def paint(self, card: Card | None, bare: bool = False) -> pygame.Surface:
        """None stands for the back. A `bare` face has only its index and what every rank shares."""
        surface, card_values = blank(self._size), self.art.values_for(self._deck, card)
        if bare:
            card_values = self._finish.bared(card_values)
        drawers: dict[str, Callable[[pygame.Surface, Layer, Values, pygame.FRect], None]] = {
            "art": self._draw_art,
            "pips": self._draw_pips,
            "text": self._draw_text,
            "index": self._draw_index,
        }
        polished = False
        for layer in self.art.layers_for(card):
            if bare and layer.kind != "index" and (layer.role == "figure" or layer.ranks):
                continue
            if layer.kind == "index" and not polished:
                self._finish.polish(surface)
                polished = True
            box = pygame.FRect([n * self._unit for n in layer.box] if layer.box else surface.get_rect())
            drawers[layer.kind](surface, layer, layer.with_own(card_values), box)
        if not polished:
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
        image = self._files.image(layer.fill_in(layer.content, values), layer.origin)
        mirror, restyled = layer.mirror and layer.kind != "index", self._finish.restyles(layer)

        def draw() -> pygame.Surface:
            if not restyled or not isinstance(image, Svg):
                return fitted(image, values, width, height, turn, mirror)
            across, down = natural_size(image, values)
            zoom = min(width / across, height / down)
            inked = self._finish.restyle(image, layer, values, zoom, self._unit)
            # Outlines spill over a tight view box.
            return fitted(inked, values, width, height, turn, mirror, margin=math.ceil(self._unit))

        used = tuple(map(values.get, image.variables)) if isinstance(image, Svg) else ()
        style = restyled and (layer.role, values["hue"])
        return self._parts.get((image, used, style, width, height, turn, mirror), draw)

    def _draw_art(self, surface: pygame.Surface, layer: Layer, values: Values, box: pygame.FRect) -> None:
        centre(surface, self._part(layer, values, box.width, box.height, layer.turn), *box.center)

    def _draw_pips(self, surface: pygame.Surface, layer: Layer, values: Values, _: pygame.FRect) -> None:
        pips: dict[tuple[float, float], pygame.Surface] = {}
        for x, y, size, *turn in self.art.spots(layer, values):
            side, angle = size * self._unit, layer.turn + sum(turn)
            if (side, angle) not in pips:
                if self._finish.prefers_mark(side) and self._has_plain_mark(layer, values):
                    # A mark has no margin of its own, unlike an emblem.
                    pip = self._part(
                        replace(layer, content="{mark}"), values, side * 0.86, side * 0.86, angle
                    )
                else:
                    pip = self._part(layer, values, side, side, angle)
                pips[side, angle] = pip
            centre(surface, pips[side, angle], x * self._unit, y * self._unit)

    def _has_plain_mark(self, layer: Layer, values: Values) -> bool:
        """A square mark cannot stand in for a long pip, such as a sword in a hand."""
        is_emblem = self.art.is_emblem(layer) and not isinstance(layer, OwnLayer)
        if "mark" not in values or layer.content == "{mark}" or not is_emblem:
            return False
        size = natural_size(self._files.image(layer.fill_in(layer.content, values), layer.origin), values)
        return max(size) < 3 * min(size)

    def _draw_text(self, surface: pygame.Surface, layer: Layer, values: Values, box: pygame.FRect) -> None:
        words, colour = tidy(layer.fill_in(layer.content, values))[:MAX_NAME_LENGTH], _colour(layer, values)
        pixels = min(round(layer.size * self._unit or box.height), self._size[1])

        def write() -> pygame.Surface:
            path = self._files.font_path(layer.font, layer.origin)
            if self._finish.restyles(layer) and has_glyphs(own := self._files.font_for("index"), words):
                path = own
            if not can_write(path, words):
                raise layer.origin.error(
                    tr("the font {font} cannot write {text}", font=path.name, text=quoted(words))
                )
            font = load_font(path, pixels, layer.script)
            # Smaller type is sharper than shrunken type.
            length = pixels * len(words) if layer.vertical else font.size(words)[0]
            room = max(box.size) if layer.turn or layer.vertical else box.width
            if length > room * 1.08:
                font = load_font(path, round(pixels * room / length), layer.script)
            text = (vertical if layer.vertical else inked)(words, font, colour)
            return shrunk_to(pygame.transform.rotate(text, -layer.turn), box.width, box.height)

        text = self._parts.get((id(layer), words, colour), write)
        y = box.top + text.height / 2 if layer.vertical else box.centery
        centre(surface, text, box.left + text.width / 2 if layer.align == "left" else box.centerx, y)

    def _draw_index(self, surface: pygame.Surface, layer: Layer, values: Values, box: pygame.FRect) -> None:
        """Rank and suit side by side, both as high as the box."""
        colour, gap = _colour(layer, values), max(2, box.height * 0.14)
        font = self._files.font_path(layer.font, layer.origin)

        def write(text: str, height: float, room: float) -> pygame.Surface:
            # The text is cached in white and tinted, so that all suits share it.
            white = self._parts.get((font, text, height), lambda: capitals(text, font, height, math.inf))
            if white.width > room:
                white = self._parts.get(
                    (font, text, height, int(room)), lambda: capitals(text, font, height, room)
                )
            return tinted(white, colour)

        number, label = (
            tidy(layer.fill_in(name, values))[:MAX_LABEL_LENGTH] for name in ("{rank}", "{label}")
        )
        label = label if label == number or can_write(font, label) else number
        rank = number if self._deck.show_numbers else label
        mark = self._part(layer, values, min(box.height * 1.3, box.width * 0.5), box.height)
        room = box.width - mark.width - gap
        row = [write(rank, box.height * 0.92, room), mark]
        room -= row[0].width + gap
        if layer.label and label != rank and room > box.height * 0.5:
            # A label may shrink a little and narrow a little; one that would still not fit is left out.
            height = box.height * 0.6
            needed = write(label, height, box.width * 9).width / max(1, room)
            if needed < 1.9:
                row.append(write(label, height / max(1, needed) ** 0.6, room))
        spare = box.width - sum(part.width for part in row) - gap * (len(row) - 1)
        if layer.align == "spread":
            row = [row[0], *reversed(row[1:])]
            gaps = [gap, gap + spare][3 - len(row) :]
        else:
            # A round mark hard against a lone figure would read as a nought.
            gaps = [gap + min(max(0, spare) * 0.4, box.height * 0.2) * (len(rank) == 1), gap]
        x = box.left + ((spare + gap - gaps[0]) / 2 if layer.align == "centre" else 0)
        for part, after in zip(row, [*gaps, 0], strict=False):
            centre(surface, part, x + part.width / 2, box.centery)
            x += part.width + after


def _colour(layer: Layer, values: Values) -> str:
    written = layer.fill_in(layer.colour, values)
    if (colour := tones.parse(written)) is None:
        raise layer.origin.error(
            tr('the colour should be such as "#c9a24a", not {value}', value=quoted(written))
        )
    return tones.as_text(colour)
