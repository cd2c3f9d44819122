"""Finding, measuring and choosing puzzles, for mine_puzzles.py and check_puzzles.py."""
