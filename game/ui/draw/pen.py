"""Draws text and panels in design units (a 1280 × 720 screen), sharp at any size of window."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

import pygame
from pygame import FRect

from game.ui.art.backdrop import PaintRows
from game.ui.art.raster import shortened
from game.ui.art.theme_art import ThemeArt
from game.ui.draw import icons, line_breaks, shapes
from game.ui.draw.canvas import Canvas
from game.ui.units import DESIGN_SIZE, Point

if TYPE_CHECKING:
    from game.content.decks.deck import Deck

LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0
LINE_SPACING = 1.3
SMALLEST_TEXT = 17
"""Its capitals are 12 pixels high in a window 1280 wide."""
ELLIPSIS = "…"
UPRIGHT_SIZE = (860, 1400)
"""The least room, in units, that a pen has in an upright window."""

Markings = tuple[tuple[pygame.Surface, Point], ...]
"""Pictures to paint into a backdrop, each with its corner in pixels."""


@dataclass(frozen=True)
class Pen:
    """Lists blits on the canvas for one frame. A colour or a font is named by its role in the theme."""

    canvas: Canvas
    art: ThemeArt
    screen: tuple[int, int]
    scale: float
    origin: Point
    text_scale: float = 1.0

    @classmethod
    def centred(cls, canvas: Canvas, art: ThemeArt, screen: tuple[int, int], text_scale: float) -> Pen:
        """In an upright window the design would be tiny, so there it spills over the sides."""
        scale = max(
            min(screen[0] / width, screen[1] / height) for width, height in (DESIGN_SIZE, UPRIGHT_SIZE)
        )
        origin = ((screen[0] - DESIGN_SIZE[0] * scale) / 2, (screen[1] - DESIGN_SIZE[1] * scale) / 2)
        return cls(canvas, art, screen, scale, origin, text_scale)

    @property
    def window(self) -> FRect:
        """The whole window, which is larger than the design where their shapes differ."""
        return FRect(self.units((0, 0)), (self.screen[0] / self.scale, self.screen[1] / self.scale))

    def pixels(self, point: Point) -> Point:
        return (self.origin[0] + point[0] * self.scale, self.origin[1] + point[1] * self.scale)

    def units(self, point: Point) -> Point:
        return ((point[0] - self.origin[0]) / self.scale, (point[1] - self.origin[1]) / self.scale)

    def px(self, length: float) -> int:
        return max(1, round(length * self.scale))

    def size(self, rect: FRect) -> tuple[int, int]:
        return (self.px(rect.width), self.px(rect.height))

    @contextmanager
    def scrolled(self, view: FRect, offset: float) -> Iterator[Pen]:
        with self.canvas.clipped(pygame.Rect(self.pixels(view.topleft), self.size(view))):
            yield replace(self, origin=(self.origin[0], self.origin[1] - round(offset * self.scale)))

    def image(self, surface: pygame.Surface, centre: Point) -> None:
        self.canvas.centre(surface, self.pixels(centre))

    def backdrop(self, deck: Deck | None, markings: Markings = ()) -> None:
        """Fills the window with a deck's table, or with the menus' background."""

        def painter() -> PaintRows:
            paint = self.art.backdrop_painter(deck, self.screen)

            def marked(top: int, bottom: int) -> pygame.Surface:
                band = paint(top, bottom)
                band.fblits((image, (round(x), round(y) - top)) for image, (x, y) in markings)
                return band

            return marked

        if self.canvas.skips_detail:
            self._flood(self.art.backdrop_colour(deck))
        else:
            self.canvas.fill((self.art.backdrop_key(deck), markings), self.screen, painter)

    def panel(self, rect: FRect, kind: str) -> None:
        size = self.size(rect)
        image = self.art.panel(size, kind, self.scale, may_shorten=True)
        self.canvas.lengthened(image, self.pixels(rect.topleft), size[1])

    def plate(self, rect: FRect, colour: str, radius: float = 0, alpha: int | None = None) -> None:
        size, corner = self.size(rect), radius * self.scale
        image = shapes.plate(shortened(size, corner + 1), corner, shapes.rgba(self.art.colour(colour), alpha))
        self.canvas.lengthened(image, self.pixels(rect.topleft), size[1])

    def socket(self, rect: FRect, radius: float) -> None:
        """An outlined place that waits to be filled."""
        fill, edge = (shapes.rgba(self.art.colour("muted"), alpha) for alpha in (30, 170))
        image = shapes.recess(self.size(rect), radius * self.scale, fill, edge, self.px(1))
        self.canvas.blit(image, self.pixels(rect.topleft))

    def icon(self, name: str, centre: Point, size: float, colour: str, alpha: int | None = None) -> None:
        self.image(icons.icon(name, self.px(size), shapes.rgba(self.art.colour(colour), alpha)), centre)

    def veil(self) -> None:
        """Dims all that has been drawn."""
        self._flood(self.art.colour("veil"))

    def width(self, text: str, size: float = 20, role: str = "body") -> float:
        return self.art.font(role, self._font_pixels(size)).size(text)[0] / self.scale

    def text(
        self,
        text: str,
        at: Point,
        size: float = 20,
        role: str = "body",
        colour: str = "text",
        align: float = LEFT,
        room: float = DESIGN_SIZE[0],
    ) -> float:
        """One line, centred on `at`'s height and made smaller or cut to fit `room`. Returns its width."""
        if not text:
            return 0
        pixels = self._font_pixels(size)
        while (
            pixels > self.px(SMALLEST_TEXT) and self.art.font(role, pixels).size(text)[0] > room * self.scale
        ):
            pixels -= 1
        font = self.art.font(role, pixels)
        text = _cut_to_fit(text, font, (room + 1) * self.scale)
        width = font.size(text)[0] / self.scale
        self.image(self.art.text(text, role, pixels, colour), (at[0] + width * (0.5 - align), at[1]))
        return width

    def line_height(self, size: float) -> float:
        return max(SMALLEST_TEXT, size * self.text_scale) * LINE_SPACING

    def wrap(self, text: str, room: float, size: float = 20, role: str = "body") -> list[str]:
        lines = [""]
        for space, word in line_breaks.pieces(text):
            if lines[-1] and self.width(lines[-1] + space + word, size, role) <= room:
                lines[-1] += space + word
                continue
            if lines[-1]:
                lines.append("")
            # A long path has no spaces to break at.
            pieces = [word] if self.width(word, size, role) <= room else word
            for piece in pieces:
                if lines[-1] and self.width(lines[-1] + piece, size, role) > room:
                    lines.append("")
                lines[-1] += piece
        return lines

    def paragraph(
        self, text: str, box: FRect, size: float = 20, colour: str = "text", align: float = LEFT
    ) -> float:
        """Wrapped from the top of the box, and made smaller if the box has a height. Returns its bottom."""
        pen, size = replace(self, text_scale=1), size * self.text_scale
        lines = pen.wrap(text, box.width, size)
        while box.height and size > SMALLEST_TEXT and len(lines) * pen.line_height(size) > box.height:
            size -= 1
            lines = pen.wrap(text, box.width, size)
        step = pen.line_height(size)
        for row, line in enumerate(lines):
            at = (box.left + box.width * align, box.top + step * (row + 0.5))
            pen.text(line, at, size, colour=colour, align=align)
        return box.top + step * len(lines)

    def paragraph_height(self, text: str, width: float, size: float = 20) -> float:
        return len(self.wrap(text, width, size)) * self.line_height(size)

    def least_width(self, text: str, role: str = "body") -> float:
        """In less room than this, a line would be cut."""
        return replace(self, text_scale=1).width(text, SMALLEST_TEXT, role)

    def _flood(self, colour: pygame.Color) -> None:
        band = shapes.plate(shortened(self.screen, 0), 0, shapes.rgba(colour))
        self.canvas.lengthened(band, (0, 0), self.screen[1])

    def _font_pixels(self, size: float) -> int:
        return self.px(max(SMALLEST_TEXT, size * self.text_scale))


def _cut_to_fit(text: str, font: pygame.Font, room: float) -> str:
    if font.size(text)[0] <= room:
        return text
    fitting = bisect_left(range(len(text)), True, key=lambda end: font.size(text[:end] + ELLIPSIS)[0] > room)
    return text[: max(0, fitting - 1)].rstrip() + ELLIPSIS
