"""The harder runs. A victory opens the next rung, and each rung keeps the burdens of those before it."""

from typing import NamedTuple

from game.content.language import msg


class Rung(NamedTuple):
    """Pass `name` and `sentence` to `tr`."""

    name: str
    sentence: str


RUNGS = (
    Rung(msg("Torchlight"), msg("The Descent as it is.")),
    Rung(msg("Lamplight"), msg("Every table comes from a floor further down.")),
    Rung(msg("Candlelight"), msg("Wells charge double, and giving up costs 1 more oil.")),
    Rung(msg("Rushlight"), msg("You choose among two charms, not three.")),
    Rung(msg("Embers"), msg("You start with 2 less oil.")),
    Rung(msg("Darkness"), msg("Each build over par burns 1 more oil.")),
)
DEEPER, DEARER, FEWER_CHARMS, LESS_OIL, HOTTER = range(1, len(RUNGS))
"""The rung at which each burden begins."""
