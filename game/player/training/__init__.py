"""Training: endless puzzles near the player's rating."""
