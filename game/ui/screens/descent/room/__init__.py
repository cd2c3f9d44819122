"""A room's table: the lamp, the charms and the guardian round the cards, and the score as it is counted."""
