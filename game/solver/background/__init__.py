"""The solver's own process."""
