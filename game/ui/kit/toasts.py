"""Short messages over any scene, which never need dismissing."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace

from pygame import FRect

from game.content.files.errors import printable
from game.engine.errors import UserError
from game.ui.draw.pen import CENTRE, SMALLEST_TEXT, Pen
from game.ui.kit.scene import Scene

READING_SPEED = 16
"""Characters a second."""
MOST_NOTICES = 6


@dataclass
class Toast:
    text: str
    colour: str
    seconds: float
    age: float = 0
    pages: int = 1

    @property
    def page(self) -> int:
        return int(self.age / self.seconds * self.pages)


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
        """Returns whether one has come, gone or turned its page."""
        news, self._news = self._news, False
        if toast := self._shown:
            page, toast.age = toast.page, toast.age + seconds
            if toast.age >= toast.seconds:
                self.remark, self.notices = None, [each for each in self.notices if each is not toast]
            news |= toast.age >= toast.seconds or toast.page != page
        return news

    def draw(self, pen: Pen, scene: Scene) -> None:
        """One at a time. In a scene's strip, a long one is shown two lines at a time."""
        if not (toast := self._shown):
            return
        if (strip := scene.toast_strip(pen)) is None:
            _draw_floating(pen, toast, scene.toast_floor(pen))
            return
        pen, room = replace(pen, text_scale=1), strip.inflate(-48, 0)
        size = 21 if pen.width(toast.text, 21) <= room.width else SMALLEST_TEXT
        lines = pen.wrap(toast.text, room.width, size)
        toast.pages = -(-len(lines) // 2)
        page = lines[2 * toast.page :][:2]
        pen.plate(strip, "panel", alpha=255)
        pen.plate(FRect(strip.topleft, (strip.width, 2)), "accent")
        for row, line in enumerate(page):
            y = strip.centery + 1 + (row - (len(page) - 1) / 2) * 21
            pen.text(line, (strip.centerx, y), size, colour=toast.colour, align=CENTRE, room=room.width)

    @property
    def _shown(self) -> Toast | None:
        return self.remark or next(iter(self.notices), None)


def _draw_floating(pen: Pen, toast: Toast, floor: float) -> None:
    room = min(860, pen.window.width - 72)
    lines = pen.wrap(toast.text, room, 21)
    box = FRect(0, 0, max(pen.width(line, 21) for line in lines) + 44, pen.line_height(21) * len(lines) + 16)
    box.midbottom = (640, floor)
    pen.panel(box, "tip")
    pen.paragraph(toast.text, FRect(640 - room / 2, box.top + 8, room, 0), 21, toast.colour, CENTRE)
