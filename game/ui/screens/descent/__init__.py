"""The Descent's front page, maze and tables."""
