"""A button with an icon."""

from dataclasses import dataclass, field

from game.ui.draw.pen import Pen
from game.ui.kit.widgets import Button, draw_plate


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
        pen.icon(self.icon, (box.x + 29, y), 24, colour if self.primary or focused else "accent")
        pen.text(self.label, (box.x + 54, y), self.size, "bold", colour, room=box.width - 66)
