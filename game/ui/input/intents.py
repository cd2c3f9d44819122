"""What the player means, whatever the device."""

from enum import Enum, auto
from typing import NamedTuple

Point = tuple[float, float]


class Device(Enum):
    MOUSE = auto()
    KEYBOARD = auto()
    PAD = auto()


class Action(Enum):
    """Each value is the action's name on the controls screen; the settings file keeps the member's name."""

    UP = "Up"
    DOWN = "Down"
    LEFT = "Left"
    RIGHT = "Right"
    NEXT = "Next card or target"
    PREVIOUS = "Previous card or target"
    CONFIRM = "Pick up, put down"
    CANCEL = "Cancel, back"
    BEST = "Play to the best place"
    DEAL = "Deal"
    UNDO = "Undo"
    REDO = "Redo"
    HINT = "Hint"
    ZOOM = "Zoom"
    THEME = "Next theme"
    PAUSE = "Pause"
    WASTE = "Look through the waste"
    REWIND = "Rewind to winnable"
    NEW_DEAL = "New deal"
    RULES = "Rules"
    MUTE = "Mute"
    FULLSCREEN = "Fullscreen"


DIRECTIONS = {Action.UP: (0, -1), Action.DOWN: (0, 1), Action.LEFT: (-1, 0), Action.RIGHT: (1, 0)}
CYCLES = {Action.NEXT: 1, Action.PREVIOUS: -1}
REPEATING = {*DIRECTIONS, *CYCLES, Action.UNDO, Action.REDO}


class Gesture(Enum):
    MOVE = auto()
    PRESS = auto()
    RELEASE = auto()
    RIGHT_PRESS = auto()
    MIDDLE_PRESS = auto()
    WHEEL = auto()


class Pointer(NamedTuple):
    gesture: Gesture
    position: Point
    """In the surface's pixels."""
    wheel: float = 0


class Typed(NamedTuple):
    """Text for a scene that takes it; BACKSPACE rubs out."""

    text: str


BACKSPACE = "\b"


class Interruption(Enum):
    """The device in use can no longer be relied on to finish what it began."""

    FOCUS_LOST = auto()
    PAD_LOST = auto()


Intent = Action | Pointer | Typed | Interruption
