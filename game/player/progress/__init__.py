"""What the records add up to: achievements and the calendar."""
