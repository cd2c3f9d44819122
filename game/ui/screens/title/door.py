"""One of the title's ways to play."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from pygame import FRect

from game.ui.draw.pen import CENTRE, Pen
from game.ui.kit.widgets import Button, draw_plate

if TYPE_CHECKING:
    from game.ui.screens.title.doorway import Doorway

WORDS_HEIGHT, INSET = 132, 12


@dataclass(eq=False)
class Door(Button):
    """Its name is there at once. Its picture, its `about` and its news, in `detail`, come a moment later."""

    framed: bool = True
    doorway: "Doorway | None" = field(default=None, init=False)

    @property
    def opening(self) -> FRect:
        box = self.rect
        return FRect(box.x + INSET, box.y + INSET, box.width - 2 * INSET, box.height - WORDS_HEIGHT - INSET)

    def advance(self, now: float, focused: bool, still: bool) -> None:
        if self.doorway:
            self.doorway.advance(now, focused, still)

    def moving(self, now: float) -> bool:
        return self.doorway is not None and self.doorway.moving(now)

    def draw(self, pen: Pen, focused: bool) -> None:
        box, x, room = self.rect, self.rect.centerx, self.rect.width - 20
        if self.doorway:
            draw_plate(pen, box, "tile", focused)
            self.doorway.draw(pen, self.opening)
            words = FRect(box.x + 10, box.bottom - 78, room, 70)
            pen.paragraph(self.detail or self.about, words, 18, "text" if self.detail else "muted", CENTRE)
        elif self.framed or focused:
            pen.panel(box, "tile-focus" if focused else "tile")
        pen.text(self.label, (x, box.bottom - 103), 31, "display", "accent", CENTRE, room)
