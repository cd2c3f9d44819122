"""Proves the shipped deals, and measures each game's odds."""
