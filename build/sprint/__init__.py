"""Composes the Sprint's tables, and measures how its rules treat different players."""
