"""Translates pygame's events into intents, and knows which device was used last."""

from collections.abc import Callable

import pygame

from game.player.settings import Settings
from game.ui.desktop.steam import on_steam_deck
from game.ui.input import keys
from game.ui.input.bindings import pad_bindings
from game.ui.input.buttons import DPAD, button_label
from game.ui.input.echoes import Echoes
from game.ui.input.gamepads import RIGHT_STICK, STICK, Gamepads
from game.ui.input.intents import (
    BACKSPACE,
    REPEATING,
    Action,
    Device,
    Gesture,
    Intent,
    Interruption,
    Pointer,
    Typed,
)
from game.ui.input.keyboard import Keyboard
from game.ui.input.pointer import MOUSE_EVENTS, MOUSE_NUDGE, Swipe, Wheel, gesture_of
from game.ui.units import Point

REPEAT_DELAY = 0.36
REPEAT_INTERVAL = 0.085

_STICK_ACTIONS = {
    **{STICK + way: Action[way.upper()] for way in DPAD},
    RIGHT_STICK + "Up": Action.ASK,
    RIGHT_STICK + "Down": Action.READ_MOVES,
    RIGHT_STICK + "Left": Action.READ_PREVIOUS,
    RIGHT_STICK + "Right": Action.READ_NEXT,
}
_PAD_EVENTS = (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP, pygame.CONTROLLERAXISMOTION)
_RAW_PAD_EVENTS = (pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP, pygame.JOYHATMOTION, pygame.JOYAXISMOTION)


class _Held:
    """A key or button that repeats while it is down."""

    def __init__(self, control: object, intent: Intent) -> None:
        self.control, self.intent, self.wait = control, intent, REPEAT_DELAY


class Devices:
    """The mouse, the touch screen, the keyboard and every pad, as one source of intents."""

    def __init__(self, settings: Settings) -> None:
        self.keyboard = Keyboard(settings)
        self.keys = self.keyboard.bindings
        self.pads = Gamepads()
        self.buttons = pad_bindings(settings, lambda button: button_label(button, self.pads.make))
        self.in_menu = False
        self.current = Device.PAD if on_steam_deck() else Device.MOUSE
        self.pointer: Point = (-1, -1)
        self.listener: Callable[[Device, str], None] | None = None
        """While set, is given each key or button pressed, in place of its action."""
        self.composition = ""
        """What an input method is composing, for a field to show after its text."""
        self.caret: pygame.Rect | None = None
        """In pixels. A field sets it, so that an input method can put its candidates there."""
        self._echoes = Echoes()
        self._held: _Held | None = None
        self._touched = False
        self._wheel, self._swipe = Wheel(), Swipe()

    @property
    def by_pad(self) -> bool:
        return self.current is Device.PAD

    @property
    def by_touch(self) -> bool:
        """A finger counts as the mouse, but cannot hover and needs bigger targets."""
        return self.current is Device.MOUSE and self._touched

    def control(self, action: Action) -> str:
        """The key or button for a prompt, as the settings write it; empty if the device in use has none."""
        return self.buttons.first(action) if self.by_pad else self.keyboard.control(action, self.in_menu)

    def label(self, action: Action) -> str:
        """That key or button as the device marks it, for use in a sentence."""
        return self.buttons.label(action) if self.by_pad else keys.key_label(self.control(action))

    def intents(self, event: pygame.Event, density: float, takes_text: bool) -> list[Intent]:
        """`density` is surface pixels to a window unit."""
        if not takes_text or event.type in (pygame.TEXTINPUT, pygame.WINDOWFOCUSLOST):
            self.composition = ""
        if event.type in MOUSE_EVENTS:
            return self._from_mouse(event, density)
        if event.type == pygame.MOUSEWHEEL:
            self.current, self._touched = Device.MOUSE, False
            self._swipe.stop()
            return self._scroll(Gesture.WHEEL, self._wheel.turn(event))
        if event.type == pygame.KEYDOWN:
            return self._from_key(event, takes_text)
        if event.type == pygame.TEXTINPUT and takes_text and not self.listener:
            self.current = Device.KEYBOARD
            return [Typed("".join(filter(str.isprintable, event.text)))]
        if event.type == pygame.TEXTEDITING and takes_text:
            self.composition, self._held = "".join(filter(str.isprintable, event.text)), None
        elif event.type == pygame.KEYUP:
            self._echoes.release(Device.KEYBOARD, event.key)
            self._release(event.key)
        elif event.type in _PAD_EVENTS:
            return self._from_pad(event)
        elif event.type in _RAW_PAD_EVENTS:
            self.pads.hear_raw(event)
        elif event.type in (pygame.JOYDEVICEADDED, pygame.CONTROLLERDEVICEADDED):
            self.pads.plug(event.device_index)
        elif event.type in (pygame.JOYDEVICEREMOVED, pygame.CONTROLLERDEVICEREMOVED):
            if (
                self.pads.unplug(event.instance_id)
                and self.by_pad
                and event.instance_id == self.pads.last_used
            ):
                self._held = None
                return [Interruption.PAD_LOST]
        elif event.type == pygame.WINDOWFOCUSLOST:
            return self.interrupt()
        return []

    def interrupt(self) -> list[Intent]:
        """The player has gone, so whatever is held may never be reported as let go."""
        self._held = None
        self.stop_scrolling()
        return [Interruption.FOCUS_LOST]

    def repeats(self, seconds: float) -> list[Intent]:
        """What goes on without new events: a held key, or a list that is still coasting."""
        self._echoes.advance(seconds)
        intents = self._scroll(Gesture.WHEEL, self._wheel.glide(seconds))
        intents += self._scroll(Gesture.SCROLL, self._swipe.coast(seconds))
        if self._held:
            self._held.wait -= seconds
            if self._held.wait <= 0:
                self._held.wait = REPEAT_INTERVAL
                intents.append(self._held.intent)
        return intents

    def stop_scrolling(self) -> None:
        self._wheel.stop()
        self._swipe.stop()

    def _scroll(self, gesture: Gesture, distance: float) -> list[Intent]:
        return [Pointer(gesture, self.pointer, distance)] if distance else []

    def _from_mouse(self, event: pygame.Event, density: float) -> list[Intent]:
        gesture, position = gesture_of(event), (event.pos[0] * density, event.pos[1] * density)
        if self.current is not Device.MOUSE:
            if self.pointer == (-1, -1):
                self.pointer = position
            jolted = (
                gesture is Gesture.MOVE and pygame.Vector2(position).distance_to(self.pointer) <= MOUSE_NUDGE
            )
            if jolted or gesture is Gesture.RELEASE:
                return []
        if gesture is None:
            return []
        self.current, self.pointer = Device.MOUSE, position
        self._touched = getattr(event, "touch", False)
        if self._touched and self.in_menu:
            return [self._swipe.follow(Pointer(gesture, position), density)]
        if gesture is not Gesture.MOVE:
            self.stop_scrolling()
        return [Pointer(gesture, position)]

    def _from_key(self, event: pygame.Event, takes_text: bool) -> list[Intent]:
        if self.listener:
            chords = [keys.chord(keys.modifiers_held(event), name) for name in keys.key_names(event)]
            if chords and not keys.belongs_to_system(chords[-1]):
                self.current = Device.KEYBOARD
                self.listener(Device.KEYBOARD, chords[-1])
            return []
        # macOS also reports the keys that an input method takes, such as the Enter that ends a word.
        intent = None if self.composition else self.keyboard.meaning(event, self.in_menu, takes_text)
        if intent is None or not self._echoes.counts(Device.KEYBOARD, event.key):
            return []
        self.current = Device.KEYBOARD
        return self._press(event.key, intent)

    def _from_pad(self, event: pygame.Event) -> list[Intent]:
        intents: list[Intent] = []
        for pad, control, down in self.pads.changes(event):
            if not down:
                self._echoes.release(pad, control)
                self._release((pad, control))
            if not down or self.pads.raw_listener:
                continue
            self.current = Device.PAD
            if not self._echoes.counts(pad, control):
                if self._echoes.last and isinstance(first := self._echoes.last.source, int):
                    self.pads.pair(first, pad)
                continue
            self.pads.last_used = pad
            if control in _STICK_ACTIONS:
                intents += self._press((pad, control), _STICK_ACTIONS[control])
            elif self.listener:
                self.listener(Device.PAD, control)
            elif action := self.buttons.action_for(control):
                intents += self._press((pad, control), action)
        return intents

    def _press(self, control: object, intent: Intent) -> list[Intent]:
        self.stop_scrolling()
        self._held = _Held(control, intent) if intent in REPEATING or intent == Typed(BACKSPACE) else None
        return [intent]

    def _release(self, control: object) -> None:
        if self._held and self._held.control == control:
            self._held = None
