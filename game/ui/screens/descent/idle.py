"""Uses the frames in which the player thinks to compose the tables to come, which then open at once."""

from game.descent.run import Run
from game.ui.kit.shell import Shell

COMPOSING_SECONDS = 0.004


def compose_ahead(app: Shell, run: Run) -> None:
    if not run.over and run.compose_ahead(COMPOSING_SECONDS):
        app.invalidate()  # An idle window would otherwise doze.
