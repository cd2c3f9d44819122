"""Draws the scenery of the Journey: `python -m build.art.journey.draw`."""
