"""Choosing a game, and reading its rules."""
