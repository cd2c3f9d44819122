"""Drawing text, shapes and panels on the canvas."""
