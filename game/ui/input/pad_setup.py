"""Learns a pad's mapping by asking for each of its controls in turn."""

from collections.abc import Mapping

import pygame

NEEDED = ("a", "b", "dpup", "dpdown", "dpleft", "dpright")
STEPS = (
    *NEEDED,
    *("x", "y", "leftshoulder", "rightshoulder", "lefttrigger", "righttrigger", "back", "start"),
    *("leftx", "lefty", "leftstick"),
)
"""By SDL's names for them."""
_STICK_STEPS = STEPS[-3:]
_PUSHED, _LET_GO = 0.6, 0.35


class PadSetup:
    """Follows whichever pad is pressed first. That first button, pressed again, skips a step."""

    def __init__(self, joysticks: Mapping[int, pygame.joystick.JoystickType]) -> None:
        self._joysticks = joysticks
        self._rests = {instance: _rests(each) for instance, each in joysticks.items()}
        self.pad: int | None = None
        self.inputs: dict[str, str] = {}
        self.index = 0
        self.refused = False
        """Whether the last press was of something that has been used, or that does not suit the step."""
        self._quitting = False
        self._down: set[str] = set()
        self._awaited: str | None = None

    @property
    def step(self) -> str:
        return STEPS[min(self.index, len(STEPS) - 1)]

    @property
    def can_skip(self) -> bool:
        return self.step not in NEEDED

    @property
    def finished(self) -> bool:
        return self.index >= len(STEPS) and self._awaited is None

    @property
    def given_up(self) -> bool:
        """By pressing one button twice at the start, as a player who only wants to go back will."""
        return self._quitting and self._awaited is None

    def hear(self, event: pygame.Event) -> bool:
        """Returns whether something was pressed."""
        if self.pad not in (None, event.instance_id) or event.instance_id not in self._joysticks:
            return False
        if self.pad is None and event.type != pygame.JOYBUTTONDOWN:
            return False
        self.pad, before = event.instance_id, set(self._down)
        self._follow(event)
        pressed = self._down - before
        if self._awaited:
            # A trigger may be a button and an axis at once, so nothing counts until it has been let go.
            self._awaited = self._awaited if self._awaited in self._down else None
        elif len(pressed) == 1 and self.index < len(STEPS):
            self._press(*pressed)
        return bool(pressed)

    def skip(self) -> None:
        if self.can_skip:
            self.index, self.refused = len(STEPS) if self.step == "leftx" else self.index + 1, False

    def _press(self, raw: str) -> None:
        self._awaited = raw
        if self.step == "b" and raw == self.inputs["a"]:
            self._quitting = True
            return
        if self.can_skip and raw == self.inputs["a"]:
            self.skip()
            return
        if self.step in _STICK_STEPS[:2]:
            raw = {"+": raw[1:], "-": f"{raw[1:]}~"}.get(raw[0], "")
        self.refused = not raw or any(_overlap(raw, used) for used in self.inputs.values())
        if not self.refused:
            self.inputs[self.step] = raw
            self.index += 1

    def _follow(self, event: pygame.Event) -> None:
        """Keeps what is down, in the notation of SDL's mappings."""
        if event.type == pygame.JOYHATMOTION:
            x, y = event.value
            ways = {1: y > 0, 2: x > 0, 4: y < 0, 8: x < 0}
            states = {f"h{event.hat}.{bit}": down for bit, down in ways.items()}
        elif event.type == pygame.JOYAXISMOTION:
            if event.instance_id not in self._rests:
                self._rests[event.instance_id] = _rests(self._joysticks[event.instance_id])
            rest, axis = self._rests[event.instance_id][event.axis], f"a{event.axis}"
            # A trigger rests at one end of its axis and uses all of it.
            travels = {f"+{axis}": event.value, f"-{axis}": -event.value}
            if rest:
                travels = {axis if rest < 0 else f"{axis}~": abs(event.value - rest) / 2}
            states = {raw: far > (_LET_GO if raw in self._down else _PUSHED) for raw, far in travels.items()}
        else:
            states = {f"b{event.button}": event.type == pygame.JOYBUTTONDOWN}
        self._down = (self._down - set(states)) | {raw for raw, down in states.items() if down}


def _rests(joystick: pygame.joystick.JoystickType) -> list[int]:
    return [round(joystick.get_axis(axis)) for axis in range(joystick.get_numaxes())]


def _overlap(raw: str, other: str) -> bool:
    opposite_halves = {raw[0], other[0]} == {"+", "-"}
    return raw.strip("+-~") == other.strip("+-~") and not opposite_halves
