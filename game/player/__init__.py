"""A game in progress, and everything kept for the player."""
