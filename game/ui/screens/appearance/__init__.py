"""Themes, card sets and importing."""
