"""The `labyrinth` command."""
