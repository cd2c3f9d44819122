"""Every connected pad, through SDL's game controller interface."""

from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING, NamedTuple

import pygame

from game.player.profile import Profile
from game.ui.desktop import sdl
from game.ui.desktop.steam import on_steam_deck
from game.ui.input.buttons import Make

if TYPE_CHECKING:
    from pygame._sdl2.controller import Controller

    from game.ui.input.pad_mappings import PadMappings

STICK, RIGHT_STICK = "Stick ", "Right stick "
"""These come before a direction's name when a stick gave it."""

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
_STICK_AXES = {
    STICK: (pygame.CONTROLLER_AXIS_LEFTX, pygame.CONTROLLER_AXIS_LEFTY),
    RIGHT_STICK: (pygame.CONTROLLER_AXIS_RIGHTX, pygame.CONTROLLER_AXIS_RIGHTY),
}

# Two thresholds, so that a stick resting near one of them does not chatter.
_PRESSED, _RELEASED = 18000, 11000

# Values of SDL_GameControllerType.
_PLAYSTATION_TYPES, _NINTENDO_TYPES = (3, 4, 7), (5, 11, 12, 13)
_VALVE, _STEAM_DECK, _STEAM_VIRTUAL_PAD = 0x28DE, 0x1205, 0x11FF


class Change(NamedTuple):
    pad: int
    control: str
    down: bool


class Gamepads:
    """Opens pads as they come. One that SDL has no mapping for is a stranger, and gives only raw events."""

    def __init__(self) -> None:
        # SDL closes a device that nothing refers to.
        self.joysticks: dict[int, pygame.joystick.JoystickType] = {}
        self._open: dict[int, Controller] = {}
        self._makes: dict[int | None, Make] = {}
        self._analog: dict[tuple[int, str], str] = {}
        self._sticks: dict[tuple[int, int], int] = {}
        self._mappings: PadMappings | None = None
        self.last_used: int | None = None
        self.raw_listener: Callable[[pygame.Event], None] | None = None
        """While set, is given every pad's raw events, and no button does anything else."""
        self._stranger_down = self._stranger_pressed = False
        self._known_down: set[tuple[int, str]] = set()

    @property
    def make(self) -> Make:
        """Of the pad last used, or else of the first connected."""
        usual = Make.STEAM_DECK if on_steam_deck() else Make.XBOX
        return self._makes.get(self.last_used) or next(iter(self._makes.values()), usual)

    @property
    def unknown(self) -> list[pygame.joystick.JoystickType]:
        unknown = (each for instance, each in self.joysticks.items() if instance not in self._open)
        return [each for each in unknown if each.get_numbuttons() >= 2]

    def start(self, profile: Profile) -> list[str]:
        """Returns a sentence for each file of mappings that cannot be used."""
        # The first picture should not wait for these.
        from pygame._sdl2 import controller

        from game.ui.input.pad_mappings import PadMappings

        try:
            controller.init()
        except pygame.error:
            return []
        self._mappings = PadMappings(profile)
        problems = self._mappings.load()
        self._plug_all()
        return problems

    def close(self) -> None:
        for instance in list(self.joysticks):
            self.unplug(instance)

    def learn(self, instance: int, inputs: dict[str, str]) -> None:
        """Takes a pad's raw input for each of SDL's names, to use from now on."""
        if self._mappings and (joystick := self.joysticks.get(instance)):
            self._mappings.keep(joystick.get_guid(), joystick.get_name() or "", inputs)
            self._plug_all()
            self.last_used = instance

    def plug(self, index: int) -> None:
        from pygame._sdl2 import controller

        with suppress(pygame.error):
            joystick = pygame.Joystick(index)
            instance = joystick.get_instance_id()
            self.joysticks[instance] = joystick
            if instance not in self._open and controller.is_controller(index):
                self._open[instance] = controller.Controller(index)
                self._makes[instance] = make_of(*sdl.pad_identity(index))

    def unplug(self, instance: int) -> bool:
        """Returns whether it was plugged in."""
        self._makes.pop(instance, None)
        self._known_down = {each for each in self._known_down if each[0] != instance}
        devices = [
            each for each in (self._open.pop(instance, None), self.joysticks.pop(instance, None)) if each
        ]
        for device in devices:
            with suppress(pygame.error):
                device.quit()
        return bool(devices)

    def rumble(self, strength: float, milliseconds: int) -> None:
        if self.last_used in self._open:
            allow_bluetooth_rumble()
            with suppress(pygame.error):
                self._open[self.last_used].rumble(strength / 2, strength, milliseconds)

    def hear_raw(self, event: pygame.Event) -> None:
        if self.raw_listener:
            self.raw_listener(event)
        elif self.joysticks.get(event.instance_id) not in self.unknown:
            return
        elif event.type == pygame.JOYBUTTONDOWN:
            self._stranger_down = not self._known_down
        elif event.type == pygame.JOYBUTTONUP:
            self._stranger_pressed, self._stranger_down = self._stranger_down, False

    def pair(self, first: int, second: int) -> None:
        """Of two pads that are one in the hand, the virtual one passes for an Xbox pad."""
        makes = {self._makes.get(first, Make.XBOX), self._makes.get(second, Make.XBOX)} - {Make.XBOX}
        if len(makes) == 1:
            self._makes[first] = self._makes[second] = makes.pop()

    def take_stranger_press(self) -> bool:
        """Whether a button of a stranger has been pressed and let go since the last call.

        A press that a known pad made too does not count: a remapper already stands in for that stranger.
        """
        pressed, self._stranger_pressed = self._stranger_pressed, False
        return pressed

    def changes(self, event: pygame.Event) -> list[Change]:
        """The presses and releases in a button or axis event."""
        changes = self._changes(event)
        for pad, control, down in changes:
            (self._known_down.add if down else self._known_down.discard)((pad, control))
            self._stranger_down &= not down
        return changes

    def _changes(self, event: pygame.Event) -> list[Change]:
        pad = event.instance_id
        if event.type != pygame.CONTROLLERAXISMOTION:
            name = _BUTTONS.get(event.button)
            return [Change(pad, name, event.type == pygame.CONTROLLERBUTTONDOWN)] if name else []
        if event.axis in _TRIGGERS:
            return self._lean(pad, _TRIGGERS[event.axis], _TRIGGERS[event.axis], event.value)
        stick = STICK if event.axis in _STICK_AXES[STICK] else RIGHT_STICK
        self._sticks[pad, event.axis] = event.value
        x, y = (self._sticks.get((pad, axis), 0) for axis in _STICK_AXES[stick])
        direction = ("Right" if x > 0 else "Left") if abs(x) > abs(y) else ("Down" if y > 0 else "Up")
        return self._lean(pad, stick, stick + direction, max(abs(x), abs(y)))

    def _plug_all(self) -> None:
        """SDL sends no event when a new mapping makes a stranger usable."""
        for index in range(pygame.joystick.get_count()):
            self.plug(index)

    def _lean(self, pad: int, part: str, control: str, amount: int) -> list[Change]:
        before = self._analog.get((pad, part), "")
        now = control if amount > _PRESSED else before if amount > _RELEASED else ""
        self._analog[pad, part] = now
        if now == before:
            return []
        return [Change(pad, name, down) for name, down in ((before, False), (now, True)) if name]


def allow_bluetooth_rumble() -> None:
    """Only if rumble is wanted: it leaves a PlayStation pad in a mode that some programs cannot read."""
    sdl.set_hint("SDL_JOYSTICK_HIDAPI_PS4_RUMBLE", "1")
    sdl.set_hint("SDL_JOYSTICK_HIDAPI_PS5_RUMBLE", "1")


def make_of(sdl_type: int, vendor: int, product: int) -> Make:
    if sdl_type in _PLAYSTATION_TYPES:
        return Make.PLAYSTATION
    if sdl_type in _NINTENDO_TYPES:
        by_label = sdl.hint_is_on("SDL_GAMECONTROLLER_USE_BUTTON_LABELS", default=True)
        return Make.NINTENDO if by_label else Make.NINTENDO_BY_PLACE
    through_steam = product == _STEAM_VIRTUAL_PAD and on_steam_deck()
    return Make.STEAM_DECK if vendor == _VALVE and (product == _STEAM_DECK or through_steam) else Make.XBOX
