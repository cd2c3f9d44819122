"""Widgets that hold a state: toggles, sliders, tabs and chips."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import partial
from typing import ClassVar, TypeVar

from pygame import FRect

from game.content.language import tr
from game.content.wording import percent
from game.ui.draw.boxes import split
from game.ui.draw.pen import CENTRE, RIGHT, Pen
from game.ui.kit.menu_motion import Eased
from game.ui.kit.widgets import Button, Choice, Widget, draw_plate
from game.ui.units import Point

T = TypeVar("T")
KNOB_SECONDS = 0.16
SLIDER_STEPS = 20


@dataclass(eq=False)
class _Knobbed(Widget):
    """A label on the left, and on the right a knob that glides along a track."""

    sound: ClassVar[str] = "toggle"

    _glide: Eased = field(default_factory=lambda: Eased(KNOB_SECONDS), init=False)
    _knob: float = field(default=0, init=False)

    def moving(self, now: float) -> bool:
        return self._glide.moving(now)

    def _draw_label(self, pen: Pen, focused: bool, until: float) -> None:
        draw_plate(pen, self.rect, "button", focused)
        pen.text(self.label, (self.rect.left + 16, self.rect.centery), 20, room=until - self.rect.left - 28)


@dataclass(eq=False)
class Toggle(_Knobbed):
    """On or off."""

    role: ClassVar[str] = "switch"

    get: Callable[[], bool]
    set: Callable[[bool], object]

    @property
    def value(self) -> str:
        return tr("On") if self.get() else tr("Off")

    def activate(self) -> None:
        self.set(not self.get())

    def advance(self, now: float, focused: bool, still: bool) -> None:
        self._knob = self._glide.follow(self.get(), now, still)

    def draw(self, pen: Pen, focused: bool) -> None:
        track, on = FRect(self.rect.right - 82, self.rect.centery - 15, 62, 30), self.get()
        self._draw_label(pen, focused, track.left - 60)
        pen.text(
            self.value, (track.left - 12, track.centery), 18, "bold", "text" if on else "muted", RIGHT, 70
        )
        pen.plate(track, "accent" if on else "muted", 15, 255 if on else 70)
        pen.plate(
            FRect(track.x + 4 + 32 * self._knob, track.y + 4, 22, 22), "on_accent" if on else "muted", 11
        )


@dataclass(eq=False)
class Slider(_Knobbed):
    """A share from 0 to 1. Pressing it turns it off, or back to where it was."""

    role: ClassVar[str] = "slider"
    sideways: ClassVar[bool] = True

    get: Callable[[], float]
    set: Callable[[float], object]
    _before: float = field(default=0.5, init=False)

    @property
    def value(self) -> str:
        return percent(self.get())

    @property
    def track(self) -> FRect:
        width = self.rect.width * 0.42
        return FRect(self.rect.right - 112 - width, self.rect.centery - 4, width, 8)

    def activate(self) -> None:
        now = self.get()
        self.slide(0 if now else self._before)
        self._before = now or self._before

    def adjust(self, step: int) -> bool:
        self.slide(self.get() + step / SLIDER_STEPS)
        return True

    def click(self, point: Point) -> None:
        self.drag(point)

    def drag(self, point: Point) -> bool:
        # A click on the label must not silence the game.
        if point[0] > self.track.left - 40:
            self.slide((point[0] - self.track.left) / self.track.width)
        return True

    def advance(self, now: float, focused: bool, still: bool) -> None:
        self._knob = self._glide.follow(self.get(), now, still)

    def draw(self, pen: Pen, focused: bool) -> None:
        track = self.track
        self._draw_label(pen, focused, track.left)
        pen.plate(track, "muted", 4, 70)
        if self._knob:
            pen.plate(FRect(track.topleft, (track.width * self._knob, track.height)), "accent", 4)
        pen.plate(FRect(track.x + track.width * self._knob - 13, track.centery - 13, 26, 26), "text", 13)
        pen.text(self.value, (self.rect.right - 18, track.centery), 18, "bold", "text", RIGHT, 78)

    def slide(self, share: float) -> None:
        share = max(0, min(SLIDER_STEPS, round(share * SLIDER_STEPS))) / SLIDER_STEPS
        if share != self.get():
            self.set(share)


@dataclass(eq=False)
class Tab(Button):
    """One of a row, of which the open one is underlined."""

    role: ClassVar[str] = "tab"

    selected: bool = False

    @property
    def value(self) -> str:
        return tr("Selected") if self.selected else ""

    def draw(self, pen: Pen, focused: bool) -> None:
        box = self.rect
        if focused:
            draw_plate(pen, box, "button", True)
        else:
            pen.plate(FRect(box.x, box.bottom - 2, box.width, 2), "muted", alpha=70)
        if self.selected and not focused:
            pen.plate(box, "accent", 5, 34)
            pen.plate(FRect(box.x, box.bottom - 4, box.width, 4), "accent", 2)
        self.draw_face(pen, "accent" if self.selected else "text" if focused else "muted")

    def draw_face(self, pen: Pen, colour: str) -> None:
        pen.text(self.label, self.rect.center, self.size, "bold", colour, CENTRE, self.rect.width - 16)


def tabs(row: FRect, labels: Mapping[str, str], now: str, choose: Callable[[str], object]) -> list[Widget]:
    return [
        Tab(cell, label, partial(choose, name), selected=name == now, id=f"tab-{name}")
        for cell, (name, label) in zip(split(row, len(labels), 4), labels.items(), strict=True)
    ]


@dataclass(eq=False)
class Chip(Choice[T]):
    """A small choice whose values say what it is, so that its label is not drawn."""

    sideways: bool = False

    def click(self, point: Point) -> None:
        self.activate()

    def draw(self, pen: Pen, focused: bool) -> None:
        box, changed = self.rect, self.get() != next(iter(self.options))
        draw_plate(pen, box, "button", focused)
        colour = "accent" if changed else "text"
        pen.text(self.value, (box.left + 14, box.centery), 18, "bold", colour, room=box.width - 42)
        pen.icon("right", (box.right - 17, box.centery), 14, "muted")
