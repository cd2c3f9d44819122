"""One room's table: its positions, the rules that rooms and guardians add, and how it is composed."""
