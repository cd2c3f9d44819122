"""Every connected pad, through SDL's game controller interface."""

from contextlib import suppress
from typing import NamedTuple

import pygame
from pygame._sdl2 import controller

STICK = "Stick "
"""Comes before a direction's name when the left stick gave it."""

_BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: "A",
    pygame.CONTROLLER_BUTTON_B: "B",
    pygame.CONTROLLER_BUTTON_X: "X",
    pygame.CONTROLLER_BUTTON_Y: "Y",
    pygame.CONTROLLER_BUTTON_BACK: "Back",
    pygame.CONTROLLER_BUTTON_START: "Start",
    pygame.CONTROLLER_BUTTON_LEFTSTICK: "LS",
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: "RS",
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: "LB",
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "RB",
    pygame.CONTROLLER_BUTTON_DPAD_UP: "Up",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "Down",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "Left",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "Right",
}
_TRIGGERS = {pygame.CONTROLLER_AXIS_TRIGGERLEFT: "LT", pygame.CONTROLLER_AXIS_TRIGGERRIGHT: "RT"}
_STICK_AXES = (pygame.CONTROLLER_AXIS_LEFTX, pygame.CONTROLLER_AXIS_LEFTY)

# Two thresholds, so that a stick resting near one of them does not chatter.
_PRESSED, _RELEASED = 18000, 11000


class Change(NamedTuple):
    pad: int
    control: str
    down: bool


class Gamepads:
    def __init__(self) -> None:
        # SDL closes a controller that nothing refers to.
        self._open: dict[int, controller.Controller] = {}
        self._analog: dict[tuple[int, str], str] = {}
        self._sticks: dict[tuple[int, int], int] = {}
        self.last_used: int | None = None

    def start(self) -> None:
        with suppress(pygame.error):
            controller.init()
            for index in range(controller.get_count()):
                self.plug(index)

    def close(self) -> None:
        for instance in list(self._open):
            self.unplug(instance)

    def plug(self, index: int) -> None:
        with suppress(pygame.error):
            if controller.is_controller(index):
                pad = controller.Controller(index)
                self._open.setdefault(pad.as_joystick().get_instance_id(), pad)

    def unplug(self, instance: int) -> None:
        if pad := self._open.pop(instance, None):
            with suppress(pygame.error):
                pad.quit()

    def rumble(self, strength: float, milliseconds: int) -> None:
        if self.last_used in self._open:
            with suppress(pygame.error):
                self._open[self.last_used].rumble(strength / 2, strength, milliseconds)

    def changes(self, event: pygame.Event) -> list[Change]:
        """The presses and releases in a button or axis event."""
        pad = event.instance_id
        if event.type != pygame.CONTROLLERAXISMOTION:
            name = _BUTTONS.get(event.button)
            return [Change(pad, name, event.type == pygame.CONTROLLERBUTTONDOWN)] if name else []
        if event.axis in _TRIGGERS:
            return self._lean(pad, _TRIGGERS[event.axis], _TRIGGERS[event.axis], event.value)
        if event.axis not in _STICK_AXES:
            return []
        self._sticks[pad, event.axis] = event.value
        x, y = (self._sticks.get((pad, axis), 0) for axis in _STICK_AXES)
        direction = ("Right" if x > 0 else "Left") if abs(x) > abs(y) else ("Down" if y > 0 else "Up")
        return self._lean(pad, STICK, STICK + direction, max(abs(x), abs(y)))

    def _lean(self, pad: int, part: str, control: str, amount: int) -> list[Change]:
        before = self._analog.get((pad, part), "")
        now = control if amount > _PRESSED else before if amount > _RELEASED else ""
        self._analog[pad, part] = now
        if now == before:
            return []
        return [Change(pad, name, down) for name, down in ((before, False), (now, True)) if name]
