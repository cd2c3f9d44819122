"""Statistics, past games and achievements."""
