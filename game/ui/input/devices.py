"""Translates pygame's events into intents, and knows which device was used last."""

from collections.abc import Callable
from dataclasses import dataclass

import pygame

from game.player.settings import Settings
from game.ui import clipboard
from game.ui.input.bindings import DEFAULT_BUTTONS, DEFAULT_KEYS, MENU_KEYS, Bindings
from game.ui.input.gamepads import STICK, Gamepads
from game.ui.input.intents import (
    BACKSPACE,
    REPEATING,
    Action,
    Device,
    Gesture,
    Intent,
    Interruption,
    Point,
    Pointer,
    Typed,
)

REPEAT_DELAY = 0.36
REPEAT_INTERVAL = 0.085
MOUSE_NUDGE = 6
"""Pixels that a mouse may drift, as on a jolted desk, without taking over from another device."""

_PRESSES = {1: Gesture.PRESS, 2: Gesture.MIDDLE_PRESS, 3: Gesture.RIGHT_PRESS}
_PAD_EVENTS = (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP, pygame.CONTROLLERAXISMOTION)
_MOUSE_EVENTS = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)


@dataclass
class _Held:
    control: object
    intent: Intent
    wait: float = REPEAT_DELAY


class Devices:
    def __init__(self, settings: Settings) -> None:
        self.keys = Bindings(DEFAULT_KEYS, settings.key_bindings)
        self.buttons = Bindings(DEFAULT_BUTTONS, settings.pad_bindings)
        self.pads = Gamepads()
        self.in_menu = False
        self._menu_keys = Bindings(MENU_KEYS, {})
        self.current = Device.MOUSE
        self.pointer: Point = (-1, -1)
        self.listener: Callable[[Device, str], None] | None = None
        """While set, is given each key or button pressed, in place of its action."""
        self._held: _Held | None = None
        self._touched = False

    @property
    def by_pad(self) -> bool:
        return self.current is Device.PAD

    @property
    def by_touch(self) -> bool:
        """A finger counts as the mouse, but cannot hover and needs bigger targets."""
        return self.current is Device.MOUSE and self._touched

    def label(self, action: Action) -> str:
        if self.by_pad:
            return self.buttons.label(action)
        return (self.in_menu and self._menu_keys.label(action)) or self.keys.label(action)

    def intents(self, event: pygame.Event, density: float, takes_text: bool) -> list[Intent]:
        """`density` is surface pixels to a window unit."""
        if event.type in _MOUSE_EVENTS:
            return self._from_mouse(event, (event.pos[0] * density, event.pos[1] * density))
        if event.type == pygame.MOUSEWHEEL:
            self.current = Device.MOUSE
            return [Pointer(Gesture.WHEEL, self.pointer, getattr(event, "precise_y", event.y))]
        if event.type == pygame.KEYDOWN:
            return self._from_key(event, takes_text)
        if event.type == pygame.KEYUP:
            self._release(event.key)
        elif event.type in _PAD_EVENTS:
            return self._from_pad(event)
        elif event.type == pygame.CONTROLLERDEVICEADDED:
            self.pads.plug(event.device_index)
        elif event.type == pygame.CONTROLLERDEVICEREMOVED:
            self.pads.unplug(event.instance_id)
            if self.by_pad and event.instance_id == self.pads.last_used:
                self._held = None
                return [Interruption.PAD_LOST]
        elif event.type == pygame.WINDOWFOCUSLOST:
            self._held = None
            return [Interruption.FOCUS_LOST]
        return []

    def repeats(self, seconds: float) -> list[Intent]:
        if self._held is None:
            return []
        self._held.wait -= seconds
        if self._held.wait > 0:
            return []
        self._held.wait = REPEAT_INTERVAL
        return [self._held.intent]

    def _from_mouse(self, event: pygame.Event, position: Point) -> list[Intent]:
        if event.type == pygame.MOUSEMOTION:
            if self.current is not Device.MOUSE and self.pointer == (-1, -1):
                self.pointer = position
            drift = pygame.Vector2(position).distance_to(self.pointer)
            gesture = Gesture.MOVE if self.current is Device.MOUSE or drift > MOUSE_NUDGE else None
        elif event.type == pygame.MOUSEBUTTONUP:
            gesture = Gesture.RELEASE if event.button == 1 and self.current is Device.MOUSE else None
        else:
            gesture = _PRESSES.get(event.button)
        if gesture is None:
            return []
        self.current, self.pointer = Device.MOUSE, position
        self._touched = getattr(event, "touch", False)
        return [Pointer(gesture, position)]

    def _from_key(self, event: pygame.Event, takes_text: bool) -> list[Intent]:
        name = _key_name(event)
        if not name or name.endswith(("shift", "ctrl", "alt", "meta")):
            return []
        shifted = f"shift+{name}" if event.mod & pygame.KMOD_SHIFT else name
        if self.listener:
            self.current = Device.KEYBOARD
            self.listener(Device.KEYBOARD, shifted)
            return []
        if event.mod & pygame.KMOD_LALT:
            return [Action.FULLSCREEN] if event.key == pygame.K_RETURN else []
        intent: Intent | None = _typed(event) if takes_text else None
        if self.in_menu:
            intent = intent or self._menu_keys.action_for(name)
        intent = intent or self.keys.action_for(shifted) or self.keys.action_for(name)
        if intent is None:
            return []
        self.current = Device.KEYBOARD
        return self._press(event.key, intent)

    def _from_pad(self, event: pygame.Event) -> list[Intent]:
        intents: list[Intent] = []
        for pad, control, down in self.pads.changes(event):
            if not down:
                self._release((pad, control))
                continue
            self.current, self.pads.last_used = Device.PAD, pad
            if control.startswith(STICK):
                intents += self._press((pad, control), Action(control.removeprefix(STICK)))
            elif self.listener:
                self.listener(Device.PAD, control)
            elif action := self.buttons.action_for(control):
                intents += self._press((pad, control), action)
        return intents

    def _press(self, control: object, intent: Intent) -> list[Intent]:
        self._held = _Held(control, intent) if intent in REPEATING or intent == Typed(BACKSPACE) else None
        return [intent]

    def _release(self, control: object) -> None:
        if self._held and self._held.control == control:
            self._held = None


def _key_name(event: pygame.Event) -> str:
    """On a layout without Latin letters, a letter key goes by its place on a Latin keyboard."""
    name, place = pygame.key.name(event.key), getattr(event, "scancode", 0)
    if not (name and name.isascii()) and pygame.KSCAN_A <= place <= pygame.KSCAN_Z:
        return chr(ord("a") + place - pygame.KSCAN_A)
    return name


def _typed(event: pygame.Event) -> Typed | None:
    if event.key == pygame.K_BACKSPACE:
        return Typed(BACKSPACE)
    if _key_name(event) == "v" and event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI):
        return Typed(clipboard.paste())
    text = getattr(event, "unicode", "")
    return Typed(text) if text and text.isprintable() else None
