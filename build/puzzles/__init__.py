"""Makes, checks and schedules the shipped puzzles."""
