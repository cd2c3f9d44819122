"""The Daily: a puzzle, a Sprint, a deal and a Descent for each date, and the streak that they keep."""
