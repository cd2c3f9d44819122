"""Composes the daily puzzles."""
