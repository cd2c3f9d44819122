"""The letters of a Sprint's story, which has one for each table."""

CLEARED, MISSED, SKIPPED = "c", "m", "s"
