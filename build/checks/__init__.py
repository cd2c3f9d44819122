"""End-to-end checks of a finished release, from the outside."""
