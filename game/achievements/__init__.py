"""Achievements: what earns each, in every mode, and those that the player has."""
