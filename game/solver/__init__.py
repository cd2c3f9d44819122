"""Verdicts and winning lines for any position."""
