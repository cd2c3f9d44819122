"""What a move did, in order, for animation, sound and scoring."""

from enum import Enum, auto
from typing import NamedTuple

from game.engine.cards import Card


class Happening(Enum):
    MOVED = auto()
    WENT_HOME = auto()
    SUIT_COMPLETED = auto()
    DEALT = auto()
    REFILLED = auto()
    SLID = auto()
    REDEALT = auto()
    BUILDING_UNLOCKED = auto()


class Event(NamedTuple):
    kind: Happening
    cards: tuple[Card, ...] = ()
    pile: int = -1
    """The column that the cards reached, or the foundation for the two foundation events."""
