"""Searching and playing the Descent's tables, for the scripts that stock and simulate it."""
