"""Rebinding keys and pad buttons."""

from functools import partial

from pygame import FRect

from game.ui.input.bindings import Bindings
from game.ui.input.intents import Action, Device
from game.ui.menu import Dialog, Page, Prompt
from game.ui.shell import Shell
from game.ui.widgets import Button, Choice, Widget

ROWS = 8
PATIENCE = 6.0
"""Every button may be bound, so waiting is the one way to cancel by pad."""


class ControlsPage(Page):
    title = "Keys and buttons"

    def __init__(self, app: Shell) -> None:
        super().__init__(app)
        self._device = Device.PAD if app.devices.by_pad else Device.KEYBOARD

    @property
    def _bindings(self) -> Bindings:
        return self.app.devices.buttons if self._device is Device.PAD else self.app.devices.keys

    def build(self) -> list[Widget]:
        devices = {Device.KEYBOARD: "Keyboard", Device.PAD: "Controller"}
        return [
            Choice(
                FRect(44, 88, 388, 50), "Device", devices, lambda: self._device, self._show, sideways=False
            ),
            Button(FRect(848, 88, 388, 50), "Reset to defaults", self._reset),
            *(
                Button(
                    FRect(44 + 402 * (index // ROWS), 160 + 62 * (index % ROWS), 388, 52),
                    action.value,
                    partial(self._listen, action),
                    self._bindings.label(action) or "none",
                )
                for index, action in enumerate(Action)
            ),
            self.back_button(),
        ]

    def _show(self, device: Device) -> None:
        self._device = device
        self.shown()

    def _reset(self) -> None:
        self._bindings.reset()
        self.app.save_settings()
        self.shown()

    def _listen(self, action: Action) -> None:
        self.app.push(_Listening(self.app, self._device, self._bindings, action))


class _Listening(Dialog):
    def __init__(self, app: Shell, device: Device, bindings: Bindings, action: Action) -> None:
        text = f"Press a {'button' if device is Device.PAD else 'key'}, or wait a moment to keep it as it is."
        super().__init__(app, action.value, text, [("Cancel", lambda: None)])
        self._device, self._bindings, self._action = device, bindings, action
        self._left = PATIENCE
        app.devices.listener = self._hear

    @property
    def prompts(self) -> list[Prompt]:
        return []

    def close(self) -> None:
        self.app.devices.listener = None

    def update(self, seconds: float, on_top: bool) -> None:
        self._left -= seconds
        if self._left <= 0:
            self.app.pop()

    def _hear(self, device: Device, control: str) -> None:
        owner = self._bindings.action_for(control)
        cancelled = device is not self._device or (control == "escape" and self._action is not Action.CANCEL)
        refused = not (cancelled or self._bindings.rebind(self._action, control))
        self.app.save_settings()
        self.app.pop()
        if refused and owner:
            self.app.toasts.say(f"That is the only control for “{owner.value}”, which is needed")
        elif owner and not self._bindings.controls(owner):
            self.app.toasts.say(f"“{owner.value}” now has no control")
