"""The ways to play. Each says in one place how its games are helped, ended, scored, saved and recorded."""
