"""Loaders that validate decks, levels and themes, and where those files live."""
