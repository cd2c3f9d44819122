"""The few controls that menus are made of. All work by mouse, keyboard and pad."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import ClassVar, Generic, TypeVar

from pygame import FRect

from game.ui.draw import shapes
from game.ui.draw.pen import CENTRE, RIGHT, Pen
from game.ui.units import Point

T = TypeVar("T")
GLOW, CORNER = 9, 7


def draw_plate(pen: Pen, box: FRect, kind: str, focused: bool) -> None:
    """The theme's panel of that kind. With the focus it glows."""
    if focused:
        colour = shapes.rgba(pen.art.colour("accent"), 90)
        pen.image(shapes.ring(pen.size(box), CORNER * pen.scale, colour, 1, pen.px(GLOW)), box.center)
    pen.panel(box, f"{kind}-focus" if focused else kind)


@dataclass(eq=False)
class Widget(ABC):
    """Has an `id` for programs, a `role` that says what kind it is, and a `label` for the player."""

    role: ClassVar[str] = "button"
    sound: ClassVar[str] = "select"

    rect: FRect
    label: str
    scrolls: bool = field(default=False, kw_only=True)
    id: str = field(default="", kw_only=True)
    about: str = field(default="", kw_only=True)
    """A sentence on what it does."""

    @property
    def value(self) -> str:
        """Its state in words; empty if it has none."""
        return ""

    @abstractmethod
    def draw(self, pen: Pen, focused: bool) -> None: ...

    @abstractmethod
    def activate(self) -> None: ...

    def click(self, point: Point) -> None:
        self.activate()

    def adjust(self, step: int) -> bool:
        """Left or right was pressed. Returns whether the widget took it, or the focus should move."""
        return False

    def drag(self, point: Point) -> bool:
        """The pointer has moved since it pressed this. Returns whether the widget follows it."""
        return False

    def advance(self, now: float, focused: bool, still: bool) -> None:  # noqa: B027 - most lie still
        """Called before each drawing. With `still`, nothing may be seen to move."""

    def moving(self, now: float) -> bool:
        return False


@dataclass(eq=False)
class Button(Widget):
    """Does one thing when pressed."""

    on_press: Callable[[], object]
    detail: str = ""
    primary: bool = False
    size: float = 21
    quiet: bool = field(default=False, kw_only=True)
    """Only its words show until it has the focus."""

    @property
    def value(self) -> str:
        return self.detail

    def activate(self) -> None:
        self.on_press()

    def draw(self, pen: Pen, focused: bool) -> None:
        colour, quiet = ("on_accent", "on_accent") if self.primary else ("text", "muted")
        if self.quiet and not focused:
            colour = quiet
        else:
            draw_plate(pen, self.rect, "primary" if self.primary else "button", focused)
        room, y = self.rect.width - min(20 if self.quiet else 36, self.rect.width / 5), self.rect.centery
        if not self.detail:
            pen.text(self.label, self.rect.center, self.size, "bold", colour, CENTRE, room)
            return
        most = max(room / 2, room - pen.width(self.detail, 17) - 14)
        used = pen.text(self.label, (self.rect.left + 18, y), self.size, "bold", colour, room=most)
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
    roomy: bool = field(default=False, kw_only=True)
    """Whether its values are long names."""

    @property
    def value(self) -> str:
        return self.options.get(self.get(), str(self.get()))

    @property
    def _value_box(self) -> FRect:
        width = min(380, self.rect.width * (0.44 if self.sideways and not self.roomy else 0.64))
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
        draw_plate(pen, self.rect, "button", focused)
        pen.text(self.label, (self.rect.left + 16, y), 20, room=box.left - self.rect.left - 16)
        pen.text(self.value, box.center, 20, "bold", "accent", CENTRE, box.width - 52)
        pen.icon("left", (box.left + 14, y), 16, "text" if focused else "muted")
        pen.icon("right", (box.right - 14, y), 16, "text" if focused else "muted")


def draw_bar(pen: Pen, share: float, bar: FRect) -> None:
    pen.socket(bar, bar.height / 2)
    if share:
        pen.plate(
            FRect(bar.topleft, (max(bar.height, bar.width * share), bar.height)), "accent", bar.height / 2
        )
