"""Why a move was a mistake, as facts about cards. The words are in `game.player.play.review_words`."""

from enum import Enum, auto
from typing import NamedTuple

from game.engine.cards import Card


class Why(Enum):
    """Each names the fields of `Cause` that it fills. "The line" is the better one."""

    DREW_AND_BURIED = auto()
    """Emptying `column` drew `card`, and now `other` is due on top of `third`."""
    DREW = auto()
    """Emptying `column` drew `card`, which the line does not draw there."""
    DREW_TOO_SOON = auto()
    """Emptying `column` drew `card`, but the line waits to draw `other`."""
    MISSED_DRAW_AND_BURIED = auto()
    """The line first draws by moving `card`. Without that, `other` is due on top of `third`."""
    MISSED_DRAW = auto()
    """The line first draws `other` by moving `card` out of `column`."""
    DEALT_OVER_HOME = auto()
    """The deal put `other` on `card`, which the line first sends home."""
    DEALT_OVER_JOIN = auto()
    """The deal put `other` on `card`, which the line first moves onto `third`."""
    DEALT_OVER_PARKING = auto()
    """The deal put `other` on `card`, which the line first moves to an empty column."""
    DEALT_OVER_BASE = auto()
    """The deal put `other` on `card`, where the line first builds `third`."""
    HELD_COLUMN = auto()
    """`card` went home, but the line keeps it so that `other` can leave `column` without a draw."""
    NEEDED_AS_BASE = auto()
    """`card` went home, but the line builds `other` on it."""
    TWIN_FIRST = auto()
    """`card` went home, but the line sends its twin first, which uncovers `other`."""
    TOOK_SPACE = auto()
    """`card` filled `column`, but the line parks `other` first, which uncovers `third`."""
    TOOK_PLACE = auto()
    """`card` went onto `third`, but the line puts `other` there."""
    TOOK_TWINS_PLACE = auto()
    """The same, where `other` is the twin of `card`."""
    WRONG_COLUMN = auto()
    """`card` went onto `other`, but the line takes it to `column`."""
    COVERED = auto()
    """`card` went onto `other`, which the line moves first."""
    COULD_GO_HOME = auto()
    """`card` was built with, though it could go home."""
    SHUFFLED = auto()
    """`card` went from one otherwise empty column to another."""
    SPLIT = auto()
    """`card` was taken off `other`, in its own stack."""
    WRONG_CARD = auto()
    """The line never builds with `card`, and starts by moving `other` off `third`."""
    OTHER_END = auto()
    """The line never builds with `card`, and reaches `other`, next to it, from the other end."""
    COULD_WAIT = auto()
    """The line never builds with `card`, and leaves `other`, next to it, until it has gone home."""
    NEEDLESS = auto()
    """The line never builds with `card`."""
    DETOUR = auto()
    """The line leaves `card` until it can go straight onto `other`."""
    TOO_EARLY = auto()
    """The line moves `other` before it moves `card`."""
    OTHER = auto()
    """Nothing simple tells the move from the line."""


class Cause(NamedTuple):
    why: Why
    card: Card | None = None
    other: Card | None = None
    third: Card | None = None
    column: int = -1
    knot: tuple[Card, ...] = ()
    """Cards that block each other as a result."""

    @property
    def lit(self) -> tuple[Card, ...]:
        return tuple(dict.fromkeys(filter(None, (self.card, self.other, self.third, *self.knot))))
