"""The Journey."""
