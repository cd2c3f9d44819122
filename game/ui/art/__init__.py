"""Turns a theme's files into surfaces, at the size they are drawn."""
