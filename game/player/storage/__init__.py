"""Keeps the player's files: atomically, with a last good copy, and off the thread that draws."""
