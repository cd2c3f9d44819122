"""The calendar and the achievements in the window."""
