"""Grading deals by how simulated players fare, and finding deals of a grade."""
