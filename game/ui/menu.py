"""Scenes made of widgets: focus, scrolling, prompts and the way back."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from typing import NamedTuple

from pygame import FRect

from game.content.language import tr
from game.ui.focus import nearest_towards
from game.ui.glyphs import draw_control
from game.ui.input.intents import CYCLES, DIRECTIONS, Action, Device, Gesture, Intent, Point, Pointer
from game.ui.pen import CENTRE, Pen
from game.ui.scene import Scene
from game.ui.shell import Shell
from game.ui.widgets import Button, Widget

Prompt = tuple[Action, str]
WHEEL_STEP = 70
SCROLL_MARGIN = 44


def draw_prompts(app: Shell, pen: Pen, prompts: Sequence[Prompt], left: Point) -> float:
    """Each action's key or button beside what it does. Returns where they end."""
    x, y = left
    for action, text in prompts:
        if width := draw_control(pen, app.devices, action, (x, y)):
            x += width + (6 if text else 3)
            x += pen.text(text, (x, y), 17) + (18 if text else 0)
    return x


class Menu(Scene):
    """`build` makes the widgets; it is called again whenever the scene comes back to the top."""

    is_menu = True

    def __init__(self, app: Shell) -> None:
        self.app = app
        self.widgets: list[Widget] = []
        self.focus = 0
        self.view = FRect(0, 0, 0, 0)
        """Where the widgets that scroll are seen."""
        self.content_bottom = 0.0
        self.scroll = 0.0
        self._pressed: Widget | None = None
        self._dragging_bar = False

    @abstractmethod
    def build(self) -> list[Widget]: ...

    @abstractmethod
    def draw_behind(self, pen: Pen) -> None: ...

    def draw_scrolling(self, pen: Pen) -> None:
        """Whatever scrolls that is not a widget."""

    @property
    def focused(self) -> Widget:
        return self.widgets[self.focus]

    @property
    def prompts(self) -> list[Prompt]:
        return [(Action.CONFIRM, tr("Select")), (Action.CANCEL, tr("Back"))]

    def shown(self) -> None:
        self.widgets = self.build()
        self.focus = min(self.focus, len(self.widgets) - 1)
        self.scroll_by(0)
        self.app.invalidate()

    def back(self) -> None:
        self.app.sound("back")
        self.app.leave(self)

    def handle(self, intent: Intent) -> None:
        if isinstance(intent, Pointer):
            self._point(intent)
        elif intent is Action.CANCEL:
            self.back()
        elif intent is Action.CONFIRM:
            self.app.sound("select")
            self.focused.activate()
        elif isinstance(intent, Action) and intent in CYCLES:
            self.focus_on((self.focus + CYCLES[intent]) % len(self.widgets))
        elif isinstance(intent, Action) and intent in DIRECTIONS:
            self._go(DIRECTIONS[intent])

    def focus_on(self, index: int) -> None:
        self.focus = index
        self.app.sound("focus")
        if self.focused.scrolls:
            above = self.focused.rect.top - SCROLL_MARGIN - self.view.top
            below = self.focused.rect.bottom + SCROLL_MARGIN - self.view.bottom
            self.scroll_by(min(above, max(below, self.scroll)) - self.scroll)

    def scroll_by(self, distance: float) -> None:
        self.scroll = max(0, min(self.scroll + distance, self.content_bottom - self.view.bottom))

    def on_screen(self, widget: Widget) -> FRect:
        return widget.rect.move(0, -self.scroll).clip(self.view) if widget.scrolls else widget.rect

    def draw(self, pen: Pen) -> None:
        self.draw_behind(pen)
        on_top = self.app.scene is self
        with pen.scrolled(self.view, self.scroll) as inner:
            self.draw_scrolling(inner)
            for widget in self.widgets:
                if widget.scrolls and self.on_screen(widget):
                    widget.draw(inner, on_top and widget is self.focused)
        for widget in self.widgets:
            if not widget.scrolls:
                widget.draw(pen, on_top and widget is self.focused)
        if self.content_bottom > self.view.bottom + 1:
            share = self.view.height / (self.content_bottom - self.view.top)
            track = FRect(self.view.right + 2, self.view.top, 5, self.view.height)
            pen.plate(track, "muted", 2.5, 50)
            pen.plate(FRect(track.x, track.y + self.scroll * share, 5, track.height * share), "accent", 2.5)
        if on_top and self.app.devices.current is not Device.MOUSE:
            bar = FRect(pen.window.left, pen.window.bottom - 44, pen.window.width, 44)
            if self.overlay:
                pen.plate(bar, "panel", alpha=255)
            draw_prompts(self.app, pen, self.prompts, (44, bar.centery))

    def neighbour(self, direction: tuple[int, int]) -> int | None:
        # Those that scroll are searched among themselves first, so the focus leaves a list only at its end.
        kin = {i: each.rect for i, each in enumerate(self.widgets) if each.scrolls == self.focused.scrolls}
        seen = {i: rect for i, each in enumerate(self.widgets) if (rect := self.on_screen(each))}
        index = nearest_towards(self.focused.rect, direction, kin) if self.focused.scrolls else None
        if index is None:
            index = nearest_towards(seen.get(self.focus, self.focused.rect), direction, seen)
        if index is None and direction[1] and not self.view:
            index = 0 if direction[1] > 0 else len(self.widgets) - 1
        return index

    def _go(self, direction: tuple[int, int]) -> None:
        if direction[0] and self.focused.adjust(direction[0]):
            self.app.sound("focus")
        elif (index := self.neighbour(direction)) is not None:
            self.focus_on(index)

    def _point(self, pointer: Pointer) -> None:
        if pointer.gesture is Gesture.WHEEL:
            self.scroll_by(-pointer.wheel * WHEEL_STEP)
        elif pointer.gesture is Gesture.SCROLL:
            self._pressed = None
            self.scroll_by(-pointer.wheel / self.app.pen.scale)
            return
        point = self.app.pen.units(pointer.position)
        widget = next((each for each in self.widgets if self.on_screen(each).collidepoint(point)), None)
        if widget is not None:
            self.focus = self.widgets.index(widget)
        if pointer.gesture is Gesture.PRESS:
            self._pressed = widget
            self._dragging_bar = FRect(self.view.right - 4, self.view.top, 18, self.view.height).collidepoint(
                point
            )
        if self._dragging_bar:
            share = (point[1] - self.view.top) / self.view.height
            self.scroll_by(share * (self.content_bottom - self.view.top) - self.view.height / 2 - self.scroll)
        if pointer.gesture is Gesture.RELEASE:
            self._dragging_bar = False
            pressed, self._pressed = self._pressed, None
            if widget is not None and widget is pressed:
                self.app.sound("select")
                widget.click(point)


class Page(Menu):
    """A whole screen with a heading and a Back button."""

    title = ""

    def back_button(self) -> Button:
        return Button(FRect(1106, 22, 130, 42), tr("Back"), self.back, id="back")

    def draw_behind(self, pen: Pen) -> None:
        pen.canvas.blit(pen.art.backdrop(None, pen.screen), (0, 0))
        pen.text(self.title, (44, 44), 32, "display", "accent", room=1040)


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
        pen = self.app.pen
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


def split(row: FRect, count: int, gap: float = 8) -> list[FRect]:
    width = (row.width - gap * (count - 1)) / count
    return [FRect(row.x + index * (width + gap), row.y, width, row.height) for index in range(count)]
