"""The code that is imported after the first picture, a little in each frame so that input never waits long.

Each list names a big module's parts before the module itself, which keeps every step short.
"""

import math
import sys
import time
from collections.abc import Sequence
from importlib import import_module

SECONDS_A_FRAME = 0.006


def _in_game(*names: str) -> tuple[str, ...]:
    return tuple(f"game.{name}" for name in names)


FOR_THE_TITLE = _in_game(
    *("engine.rules", "ui.screens.title.dressing", "content.families", "content.level_file"),
    *("content.puzzles.library", "player.records.statistics", "daily.calendar", "player.modes.mode"),
    *("ui.screens.title.news", "achievements.earned", "ui.art.face_sources", "ui.art.faces"),
)
"""Its doors' pictures, and the records that its news comes from."""

FOR_THE_SCREENS = _in_game(
    *("solver.forty_thieves.search", "solver.labyrinth.course", "solver.strategy", "composer.compose"),
    *("player.sitting", "player.dealer", "ui.table.geometry", "ui.table.view", "ui.screens.play.launch"),
    *("ui.screens.play.playing", "ui.screens.play.pause", "ui.screens.play.result"),
    *("ui.screens.play.dead_end", "ui.screens.play.review", "ui.screens.journey.course"),
    *("ui.screens.sprint.front", "descent.store", "ui.screens.daily.calendar_page", "ui.screens.daily.tasks"),
    *("ui.screens.games.picker", "ui.screens.games.deck_page", "ui.screens.journey.journey"),
    *("ui.screens.settings.settings", "ui.screens.records.statistics"),
    # A win's panel looks for new achievements, and loading these then would jolt its fireworks.
    "ui.screens.records.achievement_notices",
)


def is_loaded(modules: Sequence[str]) -> bool:
    return all(name in sys.modules for name in modules)


def load(modules: Sequence[str], seconds: float = math.inf) -> None:
    """Begins no import once `seconds` have passed."""
    deadline = time.perf_counter() + seconds
    for name in modules:
        if name not in sys.modules:
            import_module(name)
            if time.perf_counter() >= deadline:
                return
