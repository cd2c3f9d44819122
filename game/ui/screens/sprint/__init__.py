"""The Sprint's pages and its table."""
