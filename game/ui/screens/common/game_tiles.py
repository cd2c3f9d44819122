"""A game's tile, and the pictures on such tiles."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import pygame
from pygame import FRect

from game.content.language import tr, tr_count
from game.content.levels.level import Level
from game.ui.art.raster import Size
from game.ui.art.theme_art import ThemeArt
from game.ui.draw.pen import SMALLEST_TEXT, Pen
from game.ui.kit.widgets import Widget, draw_plate
from game.ui.screens.common.thumbnails import draw_thumbnail

WORDS_HEIGHT, LINE, INSET = 64, 21, 7


class Thumbnails:
    """Makes one a frame of those that were asked for."""

    def __init__(self) -> None:
        self._pictures: dict[tuple[str, Size], pygame.Surface] = {}
        self._wanted: dict[tuple[str, Size], Level] = {}
        self._made_for: object = None
        self._art: ThemeArt | None = None
        """Its own, so that the parts of fifteen decks are let go when a game begins."""

    @property
    def behind(self) -> bool:
        return bool(self._wanted)

    def picture(self, level: Level, size: Size) -> pygame.Surface | None:
        """None until a frame has had time for it."""
        if (level.id, size) not in self._pictures:
            self._wanted[level.id, size] = level
        return self._pictures.get((level.id, size))

    def update(self, pen: Pen) -> None:
        if self._art is None or self._made_for != (pen.art.theme.id, pen.art.look, pen.screen):
            self._made_for, self._pictures = (pen.art.theme.id, pen.art.look, pen.screen), {}
            self._art = ThemeArt(pen.art.theme, pen.art.look)
        if self._wanted:
            key, level = next(iter(self._wanted.items()))
            self._pictures[key] = draw_thumbnail(self._art, level, key[1])
        # Whatever is still in view will ask again.
        self._wanted.clear()

    def release(self) -> None:
        self._art, self._pictures, self._wanted = None, {}, {}


@dataclass(eq=False)
class GameTile(Widget):
    """A game's picture, and under it its name, a note and the player's marks."""

    level: Level
    thumbnails: Thumbnails
    on_press: Callable[[], object]
    note: str = ""
    stars: int = 0
    liked: bool = False

    @property
    def value(self) -> str:
        stars = tr_count("{count} star", "{count} stars", self.stars) if self.stars else ""
        return " · ".join(filter(None, (self.note, stars, tr("Favourite") if self.liked else "")))

    def activate(self) -> None:
        self.on_press()

    def draw(self, pen: Pen, focused: bool) -> None:
        box = self.rect
        draw_plate(pen, box, "tile", focused)
        left, room, marks = box.x + 14, box.width - 26, 52 * bool(self.stars) + 22 * self.liked
        # Words that would be cut take more lines, which the picture gives up.
        names = replace(pen, text_scale=1).wrap(self.label, room, SMALLEST_TEXT, "bold")
        names[1:] = [" ".join(names[1:])] if names[1:] else []
        crowded = pen.least_width(self.note) > room - marks
        words = WORDS_HEIGHT + LINE * (len(names) - 1 + crowded)
        art = FRect(box.x + INSET, box.y + INSET, box.width - 2 * INSET, box.height - INSET - words)
        if picture := self.thumbnails.picture(self.level, pen.size(art)):
            pen.image(picture, art.center)
        lines = replace(pen, text_scale=1) if names[1:] else pen
        for row, name in enumerate(names):
            lines.text(name, (left, art.bottom + 18 + LINE * row), 19, "bold", room=room)
        last = box.bottom - 22
        if self.stars:
            pen.stars(self.stars, (box.right - 37, last), 15)
        if self.liked:
            pen.icon("heart", (box.right - marks, last), 17, "bad")
        pen.text(
            self.note, (left, last - LINE * crowded), 16, colour="muted", room=room - marks * (not crowded)
        )
