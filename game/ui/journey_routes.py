"""A way into the Journey besides `routes.JOURNEY`."""

from __future__ import annotations

from game.ui.navigation import Route

GAME_PUZZLES: Route[[str]] = Route("game-puzzles")
"""The Journey, at the first open puzzle of the game with this id."""
