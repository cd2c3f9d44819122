"""The few controls that menus are made of. All work by mouse, keyboard and pad."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import ClassVar, Generic, TypeVar

from pygame import FRect

from game.ui.input.intents import Point
from game.ui.pen import CENTRE, RIGHT, Pen

T = TypeVar("T")


@dataclass(eq=False)
class Widget(ABC):
    """Has an `id` for programs, a `role` that says what kind it is, and a `label` for the player."""

    role: ClassVar[str] = "button"

    rect: FRect
    label: str
    scrolls: bool = field(default=False, kw_only=True)
    id: str = field(default="", kw_only=True)

    @abstractmethod
    def draw(self, pen: Pen, focused: bool) -> None: ...

    @abstractmethod
    def activate(self) -> None: ...

    def click(self, point: Point) -> None:
        self.activate()

    def adjust(self, step: int) -> bool:
        """Left or right was pressed. Returns whether the widget took it, or the focus should move."""
        return False


@dataclass(eq=False)
class Button(Widget):
    """Does one thing when pressed."""

    on_press: Callable[[], object]
    detail: str = ""
    primary: bool = False
    size: float = 21

    def activate(self) -> None:
        self.on_press()

    def draw(self, pen: Pen, focused: bool) -> None:
        pen.panel(self.rect, ("primary" if self.primary else "button") + ("-focus" if focused else ""))
        colour, quiet = ("on_accent", "on_accent") if self.primary else ("text", "muted")
        room, y = self.rect.width - min(36, self.rect.width / 5), self.rect.centery
        if not self.detail:
            pen.text(self.label, self.rect.center, self.size, "bold", colour, CENTRE, room)
            return
        used = pen.text(self.label, (self.rect.left + 18, y), self.size, "bold", colour, room=room * 0.68)
        pen.text(self.detail, (self.rect.right - 18, y), 17, "body", quiet, RIGHT, room - used - 12)


@dataclass(eq=False)
class Choice(Widget, Generic[T]):
    """One of a few values, stepped through in place."""

    role: ClassVar[str] = "choice"

    options: Mapping[T, str]
    get: Callable[[], T]
    set: Callable[[T], object]
    sideways: bool = True
    """Whether left and right step it. In a row of widgets they move the focus instead."""

    @property
    def _value_box(self) -> FRect:
        width = min(380, self.rect.width * (0.44 if self.sideways else 0.64))
        return FRect(self.rect.right - width - 6, self.rect.top, width, self.rect.height)

    def activate(self) -> None:
        self.step(1)

    def click(self, point: Point) -> None:
        box = self._value_box
        self.step(-1 if box.left <= point[0] < box.left + box.width / 3 else 1)

    def adjust(self, step: int) -> bool:
        if self.sideways:
            self.step(step)
        return self.sideways

    def step(self, step: int) -> None:
        values, now = list(self.options), self.get()
        self.set(values[(values.index(now) + step) % len(values)] if now in values else values[0])

    def draw(self, pen: Pen, focused: bool) -> None:
        box, y = self._value_box, self.rect.centery
        pen.panel(self.rect, "button-focus" if focused else "button")
        pen.text(self.label, (self.rect.left + 16, y), 20, room=box.left - self.rect.left - 16)
        value = self.options.get(self.get(), str(self.get()))
        pen.text(value, box.center, 20, "bold", "accent", CENTRE, box.width - 52)
        pen.icon("left", (box.left + 14, y), 16, "text" if focused else "muted")
        pen.icon("right", (box.right - 14, y), 16, "text" if focused else "muted")
