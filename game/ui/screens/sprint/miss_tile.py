"""A missed table in miniature, as a button."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import pygame
from pygame import FRect

from game.content.language import tr
from game.sprint.story import CLEARED
from game.sprint.tables import SprintTable
from game.ui.art.raster import Size
from game.ui.art.theme_art import ThemeArt
from game.ui.draw.pen import CENTRE, Pen
from game.ui.kit.widgets import Widget, draw_plate
from game.ui.screens.common.game_tiles import Thumbnails
from game.ui.screens.sprint.signs import draw_square

INSET, WORDS = 7, 34


@dataclass(eq=False)
class MissTile(Widget):
    table: SprintTable
    thumbnails: Thumbnails
    solved: bool
    on_press: Callable[[], object]

    @property
    def value(self) -> str:
        return tr("Solved") if self.solved else tr("Missed")

    def activate(self) -> None:
        self.on_press()

    def draw(self, pen: Pen, focused: bool) -> None:
        box, table = self.rect, self.table
        draw_plate(pen, box, "tile", focused)
        art = FRect(box.x + INSET, box.y + INSET, box.width - 2 * INSET, box.height - INSET - WORDS)
        if picture := self.thumbnails.drawn(self.id, pen.size(art), lambda *each: _miniature(table, *each)):
            pen.image(picture, art.center)
        at = (box.centerx, box.bottom - WORDS / 2 - 1)
        replace(pen, text_scale=1).text(self.label, at, 18, "bold", align=CENTRE, room=art.width)
        if self.solved:
            draw_square(pen, CLEARED, FRect(art.right - 34, art.bottom - 34, 30, 30))


def _miniature(table: SprintTable, art: ThemeArt, size: Size) -> pygame.Surface:
    deck, columns = table.level.deck, table.state.columns
    picture, rows = art.backdrop(deck, size).copy(), max(map(len, columns))
    step = art.faces(deck, 100).strip / 100
    width = min(size[0] / (len(columns) * 1.12 + 0.2), size[1] * 0.94 / (1 / deck.aspect + (rows - 1) * step))
    faces, left = art.faces(deck, round(width)), (size[0] - width * (len(columns) * 1.12 - 0.12)) / 2
    top = (size[1] - faces.size[1] - (rows - 1) * width * step) / 2
    for across, column in enumerate(columns):
        for down, (card, *_) in enumerate(column):
            picture.blit(faces.face(card), (left + across * width * 1.12, top + down * width * step))
    return picture
