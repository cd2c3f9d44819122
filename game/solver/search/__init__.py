"""What the searches of both families share: limits, lines of moves, and the search for par."""
