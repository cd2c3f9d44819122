"""Composes small, deep puzzles from a seed, and says what their ideas are and how hard they are."""
