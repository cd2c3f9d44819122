"""The shipped puzzles, and their files."""
