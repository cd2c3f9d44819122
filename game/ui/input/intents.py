"""What the player means, whatever the device."""

from enum import Enum, auto
from typing import NamedTuple

from game.content.language import msg, tr
from game.ui.units import Point


class Device(Enum):
    MOUSE = auto()
    KEYBOARD = auto()
    PAD = auto()


class Action(Enum):
    """Each value is the action's id in the settings file. `action_label` gives its name for the player."""

    UP = "up"
    DOWN = "down"
    LEFT = "left"
    RIGHT = "right"
    NEXT = "next"
    PREVIOUS = "previous"
    CONFIRM = "confirm"
    CANCEL = "cancel"
    BEST = "best"
    DEAL = "deal"
    FAST_FORWARD = "fast_forward"
    UNDO = "undo"
    REDO = "redo"
    HINT = "hint"
    ZOOM = "zoom"
    THEME = "theme"
    PAUSE = "pause"
    WASTE = "waste"
    REWIND = "rewind"
    NEW_DEAL = "new_deal"
    RULES = "rules"
    MUTE = "mute"
    FULLSCREEN = "fullscreen"
    TALON = "talon"
    RESTART = "restart"
    REVIEW = "review"
    SETTINGS = "settings"
    QUIT = "quit"
    READ_PREVIOUS = "read_previous"
    READ_COLUMN = "read_column"
    READ_NEXT = "read_next"
    READ_FOUNDATIONS = "read_foundations"
    READ_COMING = "read_coming"
    READ_MOVES = "read_moves"
    FIND_CARD = "find_card"
    READ_SCREEN = "read_screen"
    ASK = "ask"


_LABELS = {
    Action.UP: msg("Up"),
    Action.DOWN: msg("Down"),
    Action.LEFT: msg("Left"),
    Action.RIGHT: msg("Right"),
    Action.NEXT: msg("Next card or target"),
    Action.PREVIOUS: msg("Previous card or target"),
    Action.CONFIRM: msg("Pick up, put down"),
    Action.CANCEL: msg("Cancel, back"),
    Action.BEST: msg("Play to the best place"),
    Action.DEAL: msg("Deal"),
    Action.FAST_FORWARD: msg("Fast forward"),
    Action.UNDO: msg("Undo"),
    Action.REDO: msg("Redo"),
    Action.HINT: msg("Hint"),
    Action.ZOOM: msg("Zoom"),
    Action.THEME: msg("Next theme"),
    Action.PAUSE: msg("Pause"),
    Action.WASTE: msg("Look through the waste"),
    Action.REWIND: msg("Go back to a win"),
    Action.NEW_DEAL: msg("New deal"),
    Action.RULES: msg("Rules"),
    Action.MUTE: msg("Mute"),
    Action.FULLSCREEN: msg("Fullscreen"),
    Action.TALON: msg("Show the whole talon"),
    Action.RESTART: msg("Restart"),
    Action.REVIEW: msg("Review"),
    Action.SETTINGS: msg("Settings"),
    Action.QUIT: msg("Quit"),
    Action.READ_PREVIOUS: msg("Read previous"),
    Action.READ_COLUMN: msg("Read this column"),
    Action.READ_NEXT: msg("Read next"),
    Action.READ_FOUNDATIONS: msg("Read the home piles"),
    Action.READ_COMING: msg("Read the coming row"),
    Action.READ_MOVES: msg("Read the legal moves"),
    Action.FIND_CARD: msg("Find a card"),
    Action.READ_SCREEN: msg("Read the screen"),
    Action.ASK: msg("Ask about the table"),
}


def action_label(action: Action) -> str:
    return tr(_LABELS[action])


DIRECTIONS = {Action.UP: (0, -1), Action.DOWN: (0, 1), Action.LEFT: (-1, 0), Action.RIGHT: (1, 0)}
CYCLES = {Action.NEXT: 1, Action.PREVIOUS: -1}
READING = (
    Action.READ_PREVIOUS,
    Action.READ_COLUMN,
    Action.READ_NEXT,
    Action.READ_FOUNDATIONS,
    Action.READ_COMING,
    Action.READ_MOVES,
    Action.FIND_CARD,
    Action.READ_SCREEN,
    Action.ASK,
)
"""These only ask, so the app answers them and no scene sees them."""
REPEATING = {*DIRECTIONS, *CYCLES, Action.UNDO, Action.REDO}


class Gesture(Enum):
    MOVE = auto()
    PRESS = auto()
    RELEASE = auto()
    RIGHT_PRESS = auto()
    MIDDLE_PRESS = auto()
    WHEEL = auto()
    SCROLL = auto()
    """A finger drags a menu up or down. The press that began it is no longer a click."""


class Pointer(NamedTuple):
    gesture: Gesture
    position: Point
    """In the surface's pixels."""
    wheel: float = 0
    """Notches for WHEEL; for SCROLL, pixels since the last. Positive moves the content down."""


class Typed(NamedTuple):
    """Text for a scene that takes it; BACKSPACE rubs out."""

    text: str


BACKSPACE = "\b"


class Interruption(Enum):
    """The device in use can no longer be relied on to finish what it began."""

    FOCUS_LOST = auto()
    PAD_LOST = auto()


Intent = Action | Pointer | Typed | Interruption
