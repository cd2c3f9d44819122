"""What is finished: results, statistics and past games."""
