"""Points. A score belongs to a position in the history, so undo takes back exactly what was earned."""

from collections.abc import Iterable
from typing import NamedTuple

from game.engine.events import Event, Happening

CARD_POINTS = 10
SUIT_POINTS = 100
WIN_POINTS = 500
MAX_MULTIPLIER = 10


class Score(NamedTuple):
    points: int = 0
    chain: int = 0
    """Foundation plays in a row."""

    @property
    def multiplier(self) -> int:
        """What the latest foundation play was multiplied by."""
        return max(1, min(self.chain, MAX_MULTIPLIER))

    def after(self, events: Iterable[Event], won: bool) -> "Score":
        kinds = [event.kind for event in events]
        if Happening.WENT_HOME not in kinds:
            return Score(self.points, 0)
        chained = Score(self.points, self.chain + 1)
        bonus = SUIT_POINTS * (Happening.SUIT_COMPLETED in kinds) + WIN_POINTS * won
        return chained._replace(points=self.points + CARD_POINTS * chained.multiplier + bonus)
