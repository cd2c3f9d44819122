"""Dialogs and pictures that several features use."""
