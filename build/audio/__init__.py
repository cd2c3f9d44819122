"""Synthesises the music and the effects."""
