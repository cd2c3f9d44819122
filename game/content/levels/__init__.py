"""A level: one game's rules, deck and layout."""
