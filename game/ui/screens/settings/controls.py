"""Rebinding keys and pad buttons."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from pygame import FRect

from game.content.language import msg, tr
from game.ui.draw.boxes import cut, grid, split
from game.ui.draw.pen import SMALLEST_TEXT, Pen
from game.ui.input.bindings import Bindings
from game.ui.input.buttons import Make
from game.ui.input.intents import READING, Action, Device, action_label
from game.ui.input.keys import key_label
from game.ui.kit.glyphs import draw_glyph, glyph_width
from game.ui.kit.menu import Dialog, Option, Page
from game.ui.kit.menu_base import Prompt
from game.ui.kit.shell import Shell
from game.ui.kit.widgets import Button, Choice, Widget
from game.ui.screens.settings.pad_setup import PadSetupDialog

PATIENCE = 6.0
"""Every button may be bound, so waiting is the one way to cancel by pad."""

_MOVING = "up down left right next previous confirm cancel best"
_ANYWHERE = "pause restart new_deal rules settings theme mute fullscreen quit"
_LISTED = [*map(Action, f"{_MOVING} {_ANYWHERE}".split()), *READING]
GROUPS = {
    msg("Moving cards"): list(map(Action, _MOVING.split())),
    msg("At the table"): [action for action in Action if action not in _LISTED],
    msg("The game"): list(map(Action, _ANYWHERE.split())),
    msg("Reading"): list(READING),
}
_ROW, _HEIGHT, _HEADING, _GAP = 53, 46, 46, 14


@dataclass(eq=False)
class _BindingButton(Button):
    """An action, with a picture of each of its controls that there is room for. `detail` names them."""

    controls: tuple[str, ...] = ()
    make: Callable[[], Make | None] = lambda: None

    def draw(self, pen: Pen, focused: bool) -> None:
        pen.panel(self.rect, "button-focus" if focused else "button")
        right, y, make = self.rect.right - 14, self.rect.centery, self.make()
        label_end = self.rect.left + 28 + pen.width(self.label, 19, "bold")
        shown = list(self.controls[:3])
        while shown[1:] and right - sum(glyph_width(pen, each, make) + 6 for each in shown) < label_end:
            shown.pop()
        for control in reversed(shown):
            right -= glyph_width(pen, control, make)
            draw_glyph(pen, control, make, (right, y))
            right -= 6
        if not shown:
            pen.plate(FRect(right - 20, y - 1, 14, 2), "muted", 1)
            right -= 26
        room, small = right - self.rect.left - 22, replace(pen, text_scale=1)
        lines = small.wrap(self.label, room, SMALLEST_TEXT, "bold")
        for row, line in enumerate(lines):
            at = (self.rect.left + 18, y + 19 * (row - (len(lines) - 1) / 2))
            (small if lines[1:] else pen).text(line, at, 17 if lines[1:] else 19, "bold", room=room)


class ControlsPage(Page):
    """Every action with its keys or its buttons, each of which can be changed."""

    def __init__(self, app: Shell) -> None:
        super().__init__(app)
        self.title = tr("Keys and buttons")
        self._device = Device.PAD if app.devices.by_pad else Device.KEYBOARD
        self._headings: dict[str, FRect] = {}

    @property
    def _bindings(self) -> Bindings:
        return self.app.devices.buttons if self._device is Device.PAD else self.app.devices.keys

    def build(self) -> list[Widget]:
        devices = {Device.KEYBOARD: tr("Keyboard"), Device.PAD: tr("Controller")}
        across, body = 2 if self.upright else 3, self.body
        top, room = cut(body, body.height - _ROW * (4 - across), True, _ROW - _HEIGHT)
        device, set_up, reset, *_ = grid(top, across, 4 - across, _ROW - _HEIGHT)
        self.view, buttons = room.inflate(16, 0), []
        columns = split(FRect(room.topleft, (room.width, _HEADING)), across, _GAP)
        for heading, actions in GROUPS.items():
            # Each group goes under the shortest column.
            column = min(columns, key=lambda each: each.top)
            self._headings[heading] = FRect(column.x + 18, column.y, column.width - 18, _HEADING)
            for row, action in enumerate(actions):
                box = FRect(column.x, column.bottom + row * _ROW, column.width, _HEIGHT)
                buttons.append(self._binding_button(box, action))
            column.top = buttons[-1].rect.bottom + 8
        self.content_bottom = max(each.top for each in columns)
        return [
            Choice(
                device, tr("Device"), devices, lambda: self._device, self._show, sideways=False, id="device"
            ),
            Button(set_up, tr("Set up a controller"), self._set_up_pad, id="set-up-pad"),
            Button(reset, tr("Reset to defaults"), self._reset, id="reset"),
            *buttons,
            self.back_button(),
        ]

    def draw_scrolling(self, pen: Pen) -> None:
        for heading, box in self._headings.items():
            pen.text(tr(heading), box.midleft, 20, "bold", "accent", room=box.width)

    def _binding_button(self, rect: FRect, action: Action) -> Widget:
        devices = self.app.devices
        by_pad = self._device is Device.PAD
        controls = self._bindings.controls(action) if by_pad else devices.keyboard.controls(action)
        return _BindingButton(
            rect,
            action_label(action),
            lambda: self.app.push(_Listening(self.app, self._device, self._bindings, action)),
            self._bindings.label(action) if by_pad else key_label(next(iter(controls), "")),
            id=action.value,
            scrolls=True,
            controls=tuple(controls),
            make=lambda: devices.pads.make if by_pad else None,
        )

    def _show(self, device: Device) -> None:
        self._device = device
        self.shown()

    def _reset(self) -> None:
        self._bindings.reset()
        self.app.save_settings()
        self.shown()

    def _set_up_pad(self) -> None:
        self.app.push(PadSetupDialog(self.app))


class _Listening(Dialog):
    """Waits for the key or button that is to do an action."""

    def __init__(self, app: Shell, device: Device, bindings: Bindings, action: Action) -> None:
        if device is Device.PAD:
            text = tr("Press a button, or wait a moment to keep it as it is.")
        else:
            text = tr("Press a key, alone or with Ctrl, Alt or Shift, or wait a moment to keep it as it is.")
        super().__init__(app, action_label(action), text, [Option(tr("Cancel"), lambda: None, "cancel")])
        self._device, self._bindings, self._action = device, bindings, action
        self._left = PATIENCE
        app.devices.listener = self._hear

    @property
    def prompts(self) -> list[Prompt]:
        return []

    def close(self) -> None:
        self.app.devices.listener = None

    def update(self, seconds: float, on_top: bool) -> None:
        super().update(seconds, on_top)
        self._left -= seconds
        if self._left <= 0:
            self.app.leave(self)

    def _hear(self, device: Device, control: str) -> None:
        owner = self._bindings.action_for(control)
        cancelled = device is not self._device or (control == "escape" and self._action is not Action.CANCEL)
        refused = not (cancelled or self._bindings.rebind(self._action, control))
        self.app.save_settings()
        self.app.leave(self)
        if cancelled or owner is None or owner is self._action:
            return
        name, say = action_label(owner), self.app.toasts.say
        if refused:
            say(tr("That is the only control for “{action}”, which is needed", action=name))
        elif self._bindings.controls(owner):
            say(tr("“{action}” is now on {control}", action=name, control=self._bindings.label(owner)))
        else:
            say(tr("“{action}” now has no control", action=name))
