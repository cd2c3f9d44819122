"""The floors of the Descent, and their maps."""
