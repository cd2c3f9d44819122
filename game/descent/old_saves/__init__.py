"""Reads a run saved by 2.0, which kept only a seed and the actions, so its maze and sums are kept here."""
