"""Short messages over any scene, which never need dismissing."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from pygame import FRect

from game.content.files.errors import printable
from game.engine.errors import UserError
from game.ui.draw.pen import CENTRE, Pen

READING_SPEED = 16
"""Characters a second."""
MOST_NOTICES = 6


@dataclass
class Toast:
    text: str
    colour: str
    seconds: float


class Toasts:
    """The messages now on show."""

    def __init__(self) -> None:
        self.remark: Toast | None = None
        """About what the player just did; the next one replaces it."""
        self.notices: list[Toast] = []
        """About files and devices; each waits its turn."""
        self._news = False

    def say(self, text: str, colour: str = "text") -> None:
        self.remark = Toast(text, colour, 1.4 + len(text) / READING_SPEED)

    def notify(self, text: str) -> None:
        text = printable(text)
        if len(self.notices) < MOST_NOTICES and all(each.text != text for each in self.notices):
            self._news = True
            self.notices.append(Toast(text, "text", min(14, 3 + len(text) / READING_SPEED)))

    @contextmanager
    def reporting(self) -> Iterator[None]:
        """Bad input inside the block ends it, and becomes a notice."""
        try:
            yield
        except UserError as error:
            self.notify(str(error))

    def advance(self, seconds: float) -> bool:
        """Returns whether one has come or gone."""
        showing = [each for each in (self.remark, *self.notices[:1]) if each]
        for toast in showing:
            toast.seconds -= seconds
        self.notices = [each for each in self.notices if each.seconds > 0]
        if self.remark and self.remark.seconds <= 0:
            self.remark = None
        news, self._news = self._news, False
        return news or any(toast.seconds <= 0 for toast in showing)

    def draw(self, pen: Pen) -> None:
        """A notice stays for long, so it lies over the heading, clear of cards and buttons."""
        if self.remark:
            _draw(pen, self.remark, pen.window.bottom - 54, rise=1)
        if self.notices:
            _draw(pen, self.notices[0], pen.window.top + 2, rise=0)


def _draw(pen: Pen, toast: Toast, y: float, rise: float) -> None:
    """`rise` is the share of its height that lies above `y`."""
    lines = pen.wrap(toast.text, 860, 21)
    width = max(pen.width(line, 21) for line in lines)
    box = FRect(0, 0, width + 44, pen.line_height(21) * len(lines) + 16)
    box.midtop = (640, y - rise * box.height)
    pen.panel(box, "tip")
    pen.paragraph(toast.text, FRect(210, box.top + 8, 860, 0), 21, toast.colour, CENTRE)
