"""The two usual kinds of menu, pages and dialogs, with the parts that others are made of."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pygame import FRect

from game.content.language import tr
from game.ui.draw.pen import CENTRE, Pen
from game.ui.kit.menu_base import Menu
from game.ui.kit.shell import Shell
from game.ui.kit.widgets import Button, Widget


class Page(Menu):
    """A whole screen with a heading and a Back button."""

    title = ""

    def back_button(self) -> Button:
        box = FRect(self.frame.right - 130, self.frame.top - 2, 130, 48)
        return Button(box, tr("Back"), self.back, id="back")

    @property
    def body(self) -> FRect:
        """The frame below the heading."""
        frame = self.frame
        return FRect(frame.x, frame.y + 62, frame.width, frame.height - 62)

    @property
    def title_room(self) -> float:
        """Up to the first widget beside it."""
        frame = self.frame
        beside = (
            each.rect.left for each in self.widgets if not each.scrolls and each.rect.top < frame.top + 30
        )
        return min(beside, default=frame.right) - frame.left - 16

    def draw_behind(self, pen: Pen) -> None:
        pen.backdrop(None)
        pen.text(
            self.title, (self.frame.left, self.frame.top + 22), 32, "display", "accent", room=self.title_room
        )


class Option(NamedTuple):
    """One button of a dialog."""

    label: str
    action: Callable[[], object]
    id: str = ""


class Dialog(Menu):
    """A heading, some words and a column of buttons, over the scene beneath."""

    overlay = True
    width = 500.0
    dims = True

    def __init__(
        self,
        app: Shell,
        title: str,
        text: str = "",
        options: Sequence[Option | tuple[str, Callable[[], object]]] = (),
    ) -> None:
        super().__init__(app)
        self.title, self.text, self.options = title, text, [Option(*each) for each in options]
        self.box = FRect()

    def build(self) -> list[Widget]:
        return [
            Button(
                row,
                option.label,
                self.closing(option.action),
                primary=option is self.options[0],
                id=option.id,
            )
            for row, option in zip(self.rows(len(self.options)), self.options, strict=True)
        ]

    def closing(self, action: Callable[[], object]) -> Callable[[], None]:
        def close_then_act() -> None:
            self.app.leave(self)
            action()

        return close_then_act

    def rows(self, count: int, extra: float = 0) -> list[FRect]:
        """Sizes the dialog for some rows of widgets, with `extra` room above them."""
        pen = self.pen
        words = len(pen.wrap(self.text, self.width - 64)) * pen.line_height(20) + 14 if self.text else 0
        self.box = FRect(0, 0, self.width, 84 + words + extra + 52 * count + 22)
        self.box.center = (640, 346)
        top = self.box.bottom - 22 - 52 * count
        return [FRect(self.box.x + 32, top + 52 * row, self.width - 64, 44) for row in range(count)]

    def draw(self, pen: Pen) -> None:
        if self.app.scene is self:
            super().draw(pen)

    def draw_behind(self, pen: Pen) -> None:
        if self.dims:
            pen.veil()
        pen.panel(self.box, "dialog")
        pen.text(self.title, (640, self.box.top + 48), 30, "display", "accent", CENTRE, self.width - 64)
        pen.paragraph(self.text, FRect(self.box.x + 32, self.box.top + 80, self.width - 64, 0), align=CENTRE)
