"""Why a move is refused."""

from collections.abc import Callable
from enum import Enum
from typing import NamedTuple, Protocol


class Reason(Enum):
    NOTHING_TO_DEAL = "There are no cards left to deal"
    COLUMNS_FULL = "Every column is full"
    NO_CARD = "There is no card in play there"
    NO_SUCH_PLACE = "There is no such place on this table"
    TOO_FEW_CARDS = "That stack has fewer cards"
    SAME_PLACE = "The card is already there"
    ONE_AT_A_TIME = "Cards move one at a time"
    HOME_ONE_AT_A_TIME = "Cards go home one at a time"
    HOME_NEEDS = "Its home pile needs {rank} next"
    HOME_STARTS_WITH = "A home pile starts with {rank}"
    HOME_NOT_READY = "No home pile is ready for it"
    NO_BUILDING = "In this game cards only go home"
    BUILDING_LOCKED = "Building unlocks when the talon is empty"
    NOT_ON_HEAD = "Build on the foot of a column, not its head"
    EMPTY_NEEDS = "Only {rank} may fill an empty column"
    WRONG_SUIT = "Build down in the same suit"
    WRONG_RANK = "Only {rank} goes on that card"
    NOTHING_LOWER = "Nothing goes on that card"


class Cause(Protocol):
    """A `Reason`, or one that a mode adds to the rules."""

    @property
    def value(self) -> str: ...


class Refusal(NamedTuple):
    """A reason, and the rank that it speaks of (with its suit, where one is meant)."""

    reason: Cause
    rank: int = 0
    suit: int | None = None

    def text(self, name_rank: Callable[[int, int | None], str] | None = None) -> str:
        """In a few words. `name_rank(rank, suit)` gives a deck's own words, such as "a Raja"."""
        if not self.rank:
            return self.reason.value
        name = name_rank(self.rank, self.suit) if name_rank else f"rank {self.rank}"
        return self.reason.value.format(rank=name)
