"""The review of a played game."""
