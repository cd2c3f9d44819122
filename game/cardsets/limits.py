"""Limits on what is imported, each far above real use. docs/card-sets.md lists them."""

_MEGABYTE = 1024 * 1024

MAX_UNPACKED_BYTES = 1024 * _MEGABYTE
MAX_FILES = 50_000
MAX_SETS = 400
MAX_NESTED_ARCHIVES = 2
MAX_FOLDER_DEPTH = 40
MAX_PICTURE_BYTES = 32 * _MEGABYTE
MAX_CARD_SIDE = 4096
MAX_PHOTO_SIDE = 8192
MAX_SHEET_ELEMENTS = 200_000
MAX_BACKS = 40
MAX_SILENT_SECONDS = 60
"""For one step of an import, such as drawing one card."""
MAX_DRAWING_SECONDS = 10
"""For one of a theme's SVG files."""
MAX_WORKER_BYTES = 4096 * _MEGABYTE
