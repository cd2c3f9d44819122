"""A game's moves along a line, with its mistakes marked."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import ClassVar

from pygame import FRect

from game.engine.moves import DEAL, Move, is_build
from game.ui.draw.pen import Pen
from game.ui.kit.widgets import Button, Widget
from game.ui.units import Point

INSET = 26


@dataclass(eq=False)
class Timeline(Widget):
    """Its places count the moves played. It stops at those in `stops`."""

    role: ClassVar[str] = "slider"

    moves: Sequence[Move]
    stops: Sequence[int]
    mistakes: Sequence[int]
    get: Callable[[], int]
    set: Callable[[int], object]

    def activate(self) -> None:
        self.adjust(1)

    def adjust(self, step: int) -> bool:
        self.jump(self.stops, step)
        return True

    def jump(self, places: Sequence[int], step: int) -> None:
        """To the nearest of the places in one direction."""
        if ahead := [place for place in places[::step] if (place - self.get()) * step > 0]:
            self.set(ahead[0])

    def click(self, point: Point) -> None:
        # A mistake's mark is a larger target than the moves round it.
        self.set(
            min(self.stops, key=lambda stop: abs(self._x(stop) - point[0]) - 8 * (stop in self.mistakes))
        )

    def draw(self, pen: Pen, focused: bool) -> None:
        box, y, here = self.rect, self.rect.centery, self._x(self.get())
        pen.panel(box, "tile-focus" if focused else "tile")
        pen.plate(FRect(box.left + INSET, y - 2, box.width - 2 * INSET, 4), "muted", 2, 90)
        pen.plate(FRect(box.left + INSET, y - 2, here - box.left - INSET, 4), "accent")
        pen.plate(FRect(here - 1.5, box.top + 6, 3, box.height - 12), "cursor")
        for index, move in enumerate(self.moves):
            if is_build(move):
                pen.icon("pip", (self._x(index), y), 14, "text")
            elif move == DEAL:
                pen.plate(FRect(self._x(index) - 1, y - 7, 2, 14), "muted")
        for mistake in self.mistakes:
            pen.plate(FRect(self._x(mistake) - 11, y - 11, 22, 22), "bad", 11)
            pen.icon("cross", (self._x(mistake), y), 16, "panel", 255)
        pen.icon("down", (here, box.top + 6), 18, "cursor")

    def _x(self, place: int) -> float:
        stretch = self.rect.width - 2 * INSET
        order = bisect_left(self.stops, place)
        return self.rect.left + INSET + stretch * order / max(1, len(self.stops) - 1)


class Stepper(Button):
    """A button that shows an arrow, named by its `detail`, in place of its label."""

    def draw(self, pen: Pen, focused: bool) -> None:
        pen.panel(self.rect, "button-focus" if focused else "button")
        pen.icon(self.detail, self.rect.center, 22, "text")
