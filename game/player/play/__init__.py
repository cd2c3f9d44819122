"""A game in progress: its history, help, par and score."""
