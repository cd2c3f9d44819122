"""The page of Training."""
