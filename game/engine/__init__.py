"""The rules of play: deterministic, with no I/O, clock or pygame."""
