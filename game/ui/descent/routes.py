"""The places of the Descent. `wiring_descent.py` says what each one makes."""

from game.ui.navigation import Route

DESCENT: Route[[]] = Route("descent")
"""The front page."""
DESCENT_SEED: Route[[int, int]] = Route("descent-seed")
"""Resumes the run of a seed and a rung, or starts it. It asks before giving up another."""
