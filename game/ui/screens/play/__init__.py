"""A game at the table, with its pause menu, result and review."""
