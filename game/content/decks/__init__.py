"""Decks: their suits and ranks, and their files."""
