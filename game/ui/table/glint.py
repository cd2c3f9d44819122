"""A little life on a table at rest: now and then the light catches a card on a home pile."""

import math
import random

from game.ui.draw.pen import Pen
from game.ui.table.geometry import Arrangement
from game.ui.table.spots import Zone, cards_in

PAUSE_SECONDS, GLINT_SECONDS = 5.0, 0.9
STEPS = 7
"""So few that a resting table stays at the loop's lowest rate."""


class Glint:
    """It asks for a frame only when its picture changes."""

    def __init__(self) -> None:
        self._random = random.Random(1)
        self._rested, self._step, self._place = 0.0, 0, 0.0

    def advance(self, seconds: float, resting: bool) -> bool:
        """Returns whether it must be drawn again."""
        self._rested = (self._rested + seconds) % (PAUSE_SECONDS + GLINT_SECONDS) if resting else 0
        before, self._step = (
            self._step,
            max(0, math.ceil((self._rested - PAUSE_SECONDS) / GLINT_SECONDS * STEPS)),
        )
        if self._step and not before:
            self._place = self._random.random()
        return self._step != before

    def draw(self, pen: Pen, table: Arrangement) -> None:
        if not self._step:
            return
        piles = table.geometry.piles
        if rooms := [
            piles[base] for base in piles if base.zone is Zone.FOUNDATION and cards_in(table.state, base)
        ]:
            room = rooms[int(self._place * len(rooms))]
            pixels = round(room.width * 0.42 * math.sin(math.pi * self._step / (STEPS + 1)))
            at = (room.x + room.width * 0.86, room.y + room.height * 0.82)
            pen.canvas.centre(pen.art.particle("focus", max(1, pixels)), at)
