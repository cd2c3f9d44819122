"""The recipes of make_sounds.py: a module for each theme.

Each has `sounds(take)`, which gives every effect. Later takes differ by chance, and some by design. Whatever
has a pitch keeps to C, E and G, so that the game can move it into the key of any piece.
"""
