"""The menus' line icons, and the button that carries one."""

from dataclasses import dataclass, field
from functools import lru_cache

import pygame

from game.ui.art.raster import rasterise
from game.ui.draw.pen import Pen
from game.ui.kit.widgets import Button, draw_plate
from game.ui.units import Point

_PATHS = {
    "play": "M7 4l13 8-13 8z",
    "restart": "M4 12a8 8 0 103-6.2M6 1.5v5h5",
    "next": "M4 5l9 7-9 7zM13 5l9 7-9 7",
    "rules": "M12 6C9 4 6 4 2.5 5v14C6 18 9 18 12 20c3-2 6-2 9.5-1V5C18 4 15 4 12 6v14",
    "settings": "M3 6h18M3 12h18M3 18h18M8 3.5v5M16 9.5v5M10 15.5v5",
    "leave": "M10 3H4v18h6M10 12h11M17 8l4 4-4 4",
    "hint": "M9 17c0-3-3.5-4-3.5-8a6.5 6.5 0 0113 0c0 4-3.5 5-3.5 8zM10 21h4",
    "rewind": "M20 5l-9 7 9 7zM11 5l-9 7 9 7",
    "show": "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM9 12a3 3 0 106 0 3 3 0 10-6 0",
    "review": "M3 3v18h18M7 15l4-6 4 4 5-8",
    "talon": "M9 6h11v16H9zM5 18V2h11",
    "waste": "M12 5h10v14H12zM8 5H7v14h1M3 5H2v14h1",
    "copy": "M8 8h13v13H8zM4 16V4h12",
    "number": "M10 3L7 21M17 3l-3 18M4 9h17M3 15h17",
    "search": "M3 10a7 7 0 1014 0 7 7 0 10-14 0M15.5 15.5L21 21",
    "clock": "M4 14a8 8 0 1016 0 8 8 0 10-16 0M12 9v5l3 2M9 2h6",
    "heart": "M12 20C-4 9 6 0 12 7.5 18 0 28 9 12 20z",
    "puzzle": "M6 22V3h13l-3 5 3 5H6",
}


@lru_cache(maxsize=48)
def _picture(name: str, pixels: int, colour: str) -> pygame.Surface:
    line = f'fill="none" stroke="{colour}" stroke-width="2" stroke-linecap="round" stroke-linejoin="round"'
    return rasterise((pixels, pixels), f'<path transform="scale({pixels / 24})" d="{_PATHS[name]}" {line}/>')


def draw_icon(pen: Pen, name: str, centre: Point, size: float, colour: str) -> None:
    pen.image(_picture(name, pen.px(size), pen.art.colour(colour).hex[:7]), centre)


@dataclass(eq=False)
class IconButton(Button):
    """A button whose words follow a picture."""

    icon: str = field(default="play", kw_only=True)

    def draw(self, pen: Pen, focused: bool) -> None:
        box, y = self.rect, self.rect.centery
        if self.quiet and not focused:
            pen.plate(box, "text", 7, 14)
        else:
            draw_plate(pen, box, "primary" if self.primary else "button", focused)
        colour = "on_accent" if self.primary else "text"
        draw_icon(pen, self.icon, (box.x + 29, y), 24, colour if self.primary or focused else "accent")
        pen.text(self.label, (box.x + 54, y), self.size, "bold", colour, room=box.width - 66)
