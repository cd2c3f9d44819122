"""Labyrinth Solitaire. Programs that use it import `game.library`; this file stays instant to import."""

__version__ = "3.0.0"
