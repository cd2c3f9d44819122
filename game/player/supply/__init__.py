"""Where games come from: deals, codes, schedules and chapters."""
