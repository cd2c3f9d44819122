"""The mode in which a past game was played, as far as its review cares."""

from game.player.modes.classic import Classic
from game.player.modes.mode import Mode, Supply
from game.player.modes.puzzle import PuzzleMode
from game.player.records.results import Result


def mode_of(result: Result, supply: Supply) -> Mode:
    """Help on a deal counts against that deal in whatever mode it comes again."""
    return PuzzleMode(supply.chapters.shelf.get(result.puzzle)) if result.puzzle else Classic()
