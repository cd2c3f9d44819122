"""What a player can do in a run, and each action as a line of a save."""

from dataclasses import dataclass

from game.content.files.errors import quoted
from game.content.language import tr
from game.descent.spells import read_move
from game.engine.errors import UserError
from game.engine.moves import Move


class RunError(UserError):
    """An action that the run does not allow now."""


@dataclass(frozen=True)
class Enter:
    room: str


@dataclass(frozen=True)
class Clear:
    moves: tuple[Move, ...]
    seconds: int | None = None
    """What a rush took; None without the clock."""


@dataclass(frozen=True)
class Take:
    charm: str


@dataclass(frozen=True)
class GiveUp:
    """Leaves a table uncleared, at a price."""


@dataclass(frozen=True)
class Buy:
    """One measure of oil."""


@dataclass(frozen=True)
class Pass:
    """Leaves an offer or a well."""


@dataclass(frozen=True)
class Abandon:
    """Ends the run."""


RunAction = Enter | Clear | Take | GiveUp | Buy | Pass | Abandon
_BARE: dict[str, RunAction] = {"give-up": GiveUp(), "buy": Buy(), "pass": Pass(), "abandon": Abandon()}


def format_action(action: RunAction) -> str:
    match action:
        case Enter(room):
            return f"enter {room}"
        case Take(charm):
            return f"take {charm}"
        case Clear(moves, seconds):
            return " ".join(map(str, ("clear", "untimed" if seconds is None else seconds, *moves)))
    return next(word for word, bare in _BARE.items() if bare == action)


def parse_action(text: str) -> RunAction:
    match text.lower().split():
        case ["enter", room]:
            return Enter(room)
        case ["take", charm]:
            return Take(charm)
        case ["clear", time, *moves] if time == "untimed" or (time.isdecimal() and len(time) < 10):
            return Clear(tuple(map(read_move, moves)), None if time == "untimed" else int(time))
        case [word] if word in _BARE:
            return _BARE[word]
    raise RunError(tr("{text} is not an action", text=quoted(text)))
