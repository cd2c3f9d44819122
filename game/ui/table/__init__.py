"""The card table: where cards lie, how they move and how they are handled."""
