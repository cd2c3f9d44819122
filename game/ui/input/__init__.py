"""Turns mouse, keyboard and gamepad events into the same few intents."""
