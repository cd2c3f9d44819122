"""The widgets of a shop: a charm on offer, and the other wares."""

from collections.abc import Callable
from dataclasses import dataclass

from pygame import FRect

from game.ui.draw.pen import CENTRE, LEFT, Pen
from game.ui.kit.widgets import Button, Widget, draw_plate
from game.ui.screens.common.charm_art import charm_picture
from game.ui.screens.descent.pictures import draw_sprite
from game.ui.units import Point


@dataclass(eq=False)
class OfferedCharm(Widget):
    """Its `about` is its sentence."""

    charm: str
    family: str
    price: str
    within_reach: bool
    on_press: Callable[[], object]

    @property
    def value(self) -> str:
        return "\n".join((self.family, self.price))

    def activate(self) -> None:
        self.on_press()

    def draw(self, pen: Pen, focused: bool) -> None:
        box = self.rect
        draw_plate(pen, box, "tile", focused)
        side = min(170, box.height * 0.36)
        y, room = box.y + 16 + side, box.width - 20
        pen.image(
            charm_picture(pen.art, self.charm, pen.px(side * (1.08 if focused else 1))),
            (box.centerx, y - side / 2),
        )
        pen.text(self.label, (box.centerx, y + 24), 22, "display", "accent", CENTRE, room)
        pen.text(self.family, (box.centerx, y + 50), 17, "bold", "muted", CENTRE, room)
        pen.paragraph(
            self.about, FRect(box.x + 14, y + 66, box.width - 28, box.bottom - y - 114), 22, align=CENTRE
        )
        _draw_price(pen, self.price, (box.centerx, box.bottom - 26), 22, self.within_reach, CENTRE, room)


@dataclass(eq=False)
class WareButton(Button):
    picture: str = ""
    within_reach: bool = True

    def draw(self, pen: Pen, focused: bool) -> None:
        box, apart = self.rect, pen.line_height(18) / 2
        draw_plate(pen, box, "button", focused)
        draw_sprite(pen, self.picture, (box.x + 32, box.centery), 40)
        pen.text(self.label, (box.x + 62, box.centery - apart), 19, "bold", room=box.width - 72)
        at = (box.x + 62, box.centery + apart)
        _draw_price(pen, self.detail, at, 18, self.within_reach, LEFT, box.width - 72)


def _draw_price(
    pen: Pen, price: str, at: Point, size: float, within_reach: bool, align: float, room: float
) -> None:
    """One out of reach has a lock, since its colour alone would not tell everyone."""
    if within_reach:
        pen.text(price, at, size, "bold", "good", align, room)
        return
    lock = size + 4
    x = at[0] + lock * (1 - align)
    width = pen.text(price, (x, at[1]), size, "bold", "bad", align, room - lock)
    pen.icon("lock", (x - width * align - lock / 2 - 2, at[1]), size, "bad")
