"""Saved games, and their format."""
