"""Scenes made of widgets: focus, scrolling, prompts and the way back."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import replace

from pygame import FRect

from game.content.language import tr
from game.ui.draw.pen import Pen
from game.ui.input.intents import CYCLES, DIRECTIONS, Action, Device, Gesture, Intent, Pointer
from game.ui.kit.focus import nearest_towards
from game.ui.kit.glyphs import draw_control
from game.ui.kit.menu_motion import PRESS_DEPTH, SCROLL_SECONDS, Eased, Jolt
from game.ui.kit.scene import Scene
from game.ui.kit.shell import Shell
from game.ui.kit.widgets import Widget
from game.ui.units import Point

Prompt = tuple[Action, str]
WHEEL_STEP = 70
SCROLL_MARGIN = PROMPTS_HEIGHT = 44
MIDDLE = (640, 360)
WIDEST_PAGE = 1560


def draw_prompts(app: Shell, pen: Pen, prompts: Sequence[Prompt], left: Point) -> float:
    """Each action's key or button beside what it does. Returns where they end."""
    x, y = left
    for action, text in prompts:
        if width := draw_control(pen, app.devices, action, (x, y)):
            x += width + (6 if text else 3)
            x += pen.text(text, (x, y), 17) + (18 if text else 0)
    return x


class Menu(Scene):
    """`build` makes the widgets; it is called again whenever the scene is shown or the window changes."""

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
        self._built_for: object = None
        self._seen_scroll, self._jolt = Eased(SCROLL_SECONDS), Jolt()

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
    def animating(self) -> bool:
        return self._stirring

    @property
    def pen(self) -> Pen:
        """The one whose units the widgets are placed in."""
        return self.app.pen

    @property
    def window(self) -> FRect:
        return self.pen.window

    @property
    def seen_scroll(self) -> float:
        """`scroll` as it is drawn, a moment behind."""
        return self._seen_scroll.follow(self.scroll, self.app.time, self.app.settings.reduced_motion)

    @property
    def upright(self) -> bool:
        return self.app.size[1] > self.app.size[0] * 1.1

    @property
    def prompts(self) -> list[Prompt]:
        return [(Action.CONFIRM, tr("Select")), (Action.CANCEL, tr("Back"))]

    def toast_strip(self, pen: Pen) -> FRect | None:
        window = pen.window
        return FRect(window.x, window.bottom - PROMPTS_HEIGHT - 4, window.width, PROMPTS_HEIGHT + 4)

    def shown(self) -> None:
        self.rebuild()
        self.app.invalidate()

    def rebuild(self) -> None:
        self._built_for = self._conditions
        self.widgets = self.build()
        self.focus = min(self.focus, len(self.widgets) - 1)
        self.scroll_by(0)

    def put_focus(self, widget_id: str) -> None:
        """Silently, and only if there is such a widget."""
        self.focus = next((i for i, each in enumerate(self.widgets) if each.id == widget_id), self.focus)
        self._scroll_to_focus()

    def back(self) -> None:
        self.app.sound("back")
        self.app.leave(self)

    def handle(self, intent: Intent) -> None:
        if isinstance(intent, Pointer):
            self._point(intent)
        elif intent is Action.CANCEL:
            self.back()
        elif intent is Action.CONFIRM:
            self._acknowledge()
            self.focused.activate()
        elif isinstance(intent, Action) and intent in CYCLES:
            self.focus_on((self.focus + CYCLES[intent]) % len(self.widgets))
        elif isinstance(intent, Action) and intent in DIRECTIONS:
            self._go(DIRECTIONS[intent])

    def focus_on(self, index: int) -> None:
        self.focus = index
        self.app.sound("focus")
        self._scroll_to_focus()

    def _scroll_to_focus(self) -> None:
        if self.focused.scrolls:
            above = self.focused.rect.top - SCROLL_MARGIN - self.view.top
            below = self.focused.rect.bottom + SCROLL_MARGIN - self.view.bottom
            self.scroll_by(min(above, max(below, self.scroll)) - self.scroll)

    def scroll_by(self, distance: float) -> None:
        self.scroll = max(0, min(self.scroll + distance, self.content_bottom - self.view.bottom))

    def on_screen(self, widget: Widget) -> FRect:
        return widget.rect.move(0, -self.scroll).clip(self.view) if widget.scrolls else widget.rect

    def draw(self, pen: Pen) -> None:
        app = self.app
        if self._built_for != self._conditions:
            self.rebuild()
        self.draw_behind(pen)
        scroll = self.seen_scroll
        seen = self.view.move(0, scroll)
        with pen.scrolled(self.view, scroll) as inner:
            self.draw_scrolling(inner)
            self._draw_widgets(inner, [w for w in self.widgets if w.scrolls and w.rect.colliderect(seen)])
        self._draw_widgets(pen, [each for each in self.widgets if not each.scrolls])
        if self.content_bottom > self.view.bottom + 1:
            share = self.view.height / (self.content_bottom - self.view.top)
            track = FRect(self.view.right + 2, self.view.top, 5, self.view.height)
            pen.plate(track, "muted", 2.5, 50)
            pen.plate(FRect(track.x, track.y + scroll * share, 5, track.height * share), "accent", 2.5)
        if app.scene is self and app.devices.current is not Device.MOUSE:
            bar = FRect(pen.window.left, pen.window.bottom - PROMPTS_HEIGHT, pen.window.width, PROMPTS_HEIGHT)
            if self.overlay:
                pen.plate(bar, "panel", alpha=255)
            draw_prompts(app, pen, self.prompts, (self.frame.left, bar.centery))
        if self._stirring:
            app.invalidate()

    @property
    def frame(self) -> FRect:
        """The room inside the margins and above the prompts."""
        window = self.window
        width = min(WIDEST_PAGE, window.width - (56 if self.upright else 88))
        return FRect(MIDDLE[0] - width / 2, window.top + 22, width, window.height - 74)

    @property
    def _conditions(self) -> object:
        return (self.app.size, self.app.settings.text_scale, self.app.art.theme.id)

    @property
    def _stirring(self) -> bool:
        now = self.app.time
        return not self.app.settings.reduced_motion and (
            self._seen_scroll.moving(now)
            or self._jolt.moving(now)
            or any(each.moving(now) for each in self.widgets)
        )

    def _draw_widgets(self, pen: Pen, widgets: list[Widget]) -> None:
        app, still = self.app, self.app.settings.reduced_motion
        focused = self.focused if app.scene is self else None
        # The focused one comes last, so that its glow lies over its neighbours.
        for widget in sorted(widgets, key=lambda each: each is focused):
            widget.advance(app.time, widget is focused, still)
            offset: Point = (0, 0)
            if widget is focused and not still:
                offset = (0, PRESS_DEPTH) if widget is self._pressed else self._jolt.offset(app.time)
            widget.draw(replace(pen, origin=pen.pixels(offset)), widget is focused)

    def _acknowledge(self) -> None:
        self.app.sound(self.focused.sound)
        self._jolt.press(self.app.time)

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
            self.app.sound("focus" if self.focused.sound == "select" else self.focused.sound)
        elif (index := self.neighbour(direction)) is not None:
            self.focus_on(index)
            self._jolt.focus(direction, self.app.time)

    def _point(self, pointer: Pointer) -> None:
        if pointer.gesture is Gesture.WHEEL:
            self.scroll_by(-pointer.wheel * WHEEL_STEP)
        elif pointer.gesture is Gesture.SCROLL:
            self._pressed = None
            self.scroll_by(-pointer.wheel / self.pen.scale)
            self._seen_scroll.jump(self.scroll)
            return
        point = self.pen.units(pointer.position)
        if pointer.gesture is Gesture.MOVE and self._pressed and self._pressed.drag(point):
            return
        widget = next((each for each in self.widgets if self.on_screen(each).collidepoint(point)), None)
        if widget is not None and widget is not self.focused:
            self.focus = self.widgets.index(widget)
            self._jolt.focus((0, -1), self.app.time)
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
                self._acknowledge()
                widget.click(point)
