"""The scores of make_music.py, and the instruments and room that they are played in."""
