"""The way from the Arcade into the Descent."""

from dataclasses import dataclass

from pygame import FRect

from game.ui.draw.pen import Pen
from game.ui.kit.widgets import Button, draw_plate
from game.ui.screens.common.descent_poster import poster
from game.ui.screens.common.maze_sprites import sprites_of

POSTER_SHARE = 0.5


@dataclass(eq=False)
class DescentDoor(Button):
    """The poster, beside the label and the `about`."""

    def draw(self, pen: Pen, focused: bool) -> None:
        draw_plate(pen, self.rect, "tile", focused)
        picture = self.rect.inflate(-20, -20)
        picture.width *= POSTER_SHARE
        pen.image(poster(sprites_of(pen.art.theme), pen.size(picture)), picture.center)
        words = FRect(picture.right + 22, picture.centery - 34, self.rect.right - picture.right - 44, 124)
        pen.text(self.label, (words.x, words.y - 28), 38, "display", "accent", room=words.width)
        pen.paragraph(self.about, words, 21)
