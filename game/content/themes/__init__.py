"""Themes: their colours, pictures, sounds and recipes for faces, and their files."""
