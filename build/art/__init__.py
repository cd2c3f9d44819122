"""Draws the card backs and the manual's pictures, and cuts the fonts down."""
