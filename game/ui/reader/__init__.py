"""The game in words: a tree and announcements for screen readers, and answers to the reading keys."""
