"""A tile with a picture and a name, and the making of such pictures a frame at a time."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field, replace

import pygame
from pygame import FRect

from game.content.language import tr
from game.content.levels.level import Level
from game.player.records.results import Medal
from game.ui.art.raster import Size
from game.ui.art.theme_art import ThemeArt
from game.ui.draw.medals import MEDAL_NAMES, medal_picture
from game.ui.draw.pen import SMALLEST_TEXT, Pen
from game.ui.kit.widgets import Widget, draw_plate
from game.ui.screens.common.thumbnails import draw_thumbnail

NAME_HEIGHT, LINE, INSET, MARK = 40, 22, 7, 28

Drawing = Callable[[ThemeArt, Size], pygame.Surface]


class Thumbnails:
    """Makes one a frame of those that were asked for."""

    def __init__(self) -> None:
        self._pictures: dict[tuple[Hashable, Size], pygame.Surface] = {}
        self._wanted: dict[tuple[Hashable, Size], Drawing] = {}
        self._made_for: object = None
        self._art: ThemeArt | None = None
        """Its own, so that the parts of fifteen decks are let go when a game begins."""

    @property
    def behind(self) -> bool:
        return bool(self._wanted)

    def picture(self, level: Level, size: Size) -> pygame.Surface | None:
        return self.drawn(level.id, size, lambda art, size: draw_thumbnail(art, level, size))

    def drawn(self, key: Hashable, size: Size, drawing: Drawing) -> pygame.Surface | None:
        """None until a frame has had time for it."""
        if (key, size) not in self._pictures:
            self._wanted[key, size] = drawing
        return self._pictures.get((key, size))

    def update(self, pen: Pen) -> None:
        if self._art is None or self._made_for != (pen.art.theme.id, pen.art.look, pen.screen):
            self._made_for, self._pictures = (pen.art.theme.id, pen.art.look, pen.screen), {}
            self._art = ThemeArt(pen.art.theme, pen.art.look)
        if self._wanted:
            key, drawing = next(iter(self._wanted.items()))
            self._pictures[key] = drawing(self._art, key[1])
        # Whatever is still in view will ask again.
        self._wanted.clear()

    def release(self) -> None:
        self._art, self._pictures, self._wanted = None, {}, {}


@dataclass(eq=False)
class Tile(Widget):
    """A picture, and under it a name and a note. The player's marks lie on the picture."""

    picture: Callable[[Size], pygame.Surface | None]
    on_press: Callable[[], object]
    note: str = ""
    medal: Medal = field(default=Medal.NONE, kw_only=True)
    liked: bool = field(default=False, kw_only=True)

    @property
    def value(self) -> str:
        medal = tr(MEDAL_NAMES[self.medal]) if self.medal else ""
        return " · ".join(filter(None, (self.note, medal, tr("Favourite") if self.liked else "")))

    def activate(self) -> None:
        self.on_press()

    def draw(self, pen: Pen, focused: bool) -> None:
        box = self.rect
        draw_plate(pen, box, "tile", focused)
        left, room = box.x + 12, box.width - 22
        # Words that would be cut take a second line, which the picture gives up.
        names, notes = _lines(pen, self.label, room, "bold"), _lines(pen, self.note, room, "body")
        words = NAME_HEIGHT + LINE * (len(names) - 1 + len(notes) * bool(self.note))
        art = FRect(box.x + INSET, box.y + INSET, box.width - 2 * INSET, box.height - INSET - words)
        if picture := self.picture(pen.size(art)):
            pen.image(picture, art.center)
        lines = replace(pen, text_scale=1) if names[1:] else pen
        for row, name in enumerate(names):
            lines.text(name, (left, art.bottom + 19 + LINE * row), 19, "bold", room=room)
        lines = replace(pen, text_scale=1) if notes[1:] else pen
        for row, note in enumerate(notes, 1 - len(notes)):
            lines.text(note, (left, box.bottom - 20 + LINE * row), 16, colour="muted", room=room)
        if self.medal:
            pen.image(medal_picture(self.medal, pen.px(MARK)), (art.right - 18, art.top + 18))
        if self.liked:
            pen.icon("heart", (art.left + 17, art.top + 17), 20, "bad")


def _lines(pen: Pen, text: str, room: float, role: str) -> list[str]:
    first, *rest = replace(pen, text_scale=1).wrap(text, room, SMALLEST_TEXT, role)
    return [first, " ".join(rest)] if rest else [first]
