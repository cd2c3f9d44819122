"""Why a position, or the code that holds it, is refused."""

from enum import Enum

from game.engine.errors import UserError


class Flaw(Enum):
    MISTYPED = "This position code has a mistake in it, or a part is missing"
    TOO_LONG = "This is too long to be a position code"
    OTHER_GAME = "This position code is for another game"
    UNKNOWN_GAME = "This position code is for a game that you do not have"
    NO_CARDS = "This position has no cards"
    COLUMNS = "This position has {count} columns, but this game allows 1 to {most}"
    NOT_IN_DECK = "This position has {card}, which is not in this game's deck"
    REPEATED = "This position has {card} more often than the deck does"
    GAP = "This position has {card} in play, but the card above it is already home"
    ALWAYS_HOME = "This position has {card} in play, but in this game it starts at home"
    NOT_A_STACK = "This position has {card} in a stack that this game does not allow"
    UNFILLED = "This position has an empty column, which this game would have filled at once"
    OTHER_RULES = "This position has a waste, a redeal or a base rank that this game does not have"


class PositionError(UserError):
    """Its text is in English. To translate it, fill `flaw.value` with `fields`."""

    def __init__(self, flaw: Flaw, **fields: object) -> None:
        super().__init__(flaw.value.format(**fields))
        self.flaw, self.fields = flaw, fields
