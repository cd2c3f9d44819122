"""What the executable does before the game is imported, so as to start sooner."""
