"""Limits on data files, each far above real use. docs/formats.md lists them."""

from game.engine.cards import SUIT_LETTERS

MAX_FILE_BYTES = 1024 * 1024
MAX_NESTING = 32
MAX_NAME_LENGTH = 80
MAX_PROSE_LENGTH = 4000

MAX_SUITS = len(SUIT_LETTERS)
MAX_RANKS = 99
MAX_PACKS = 8
MAX_CARDS = 1000
MAX_COLUMNS = 64
MAX_ROWS = 99
MAX_REDEALS = 99
MAX_OBJECTS = 1000
MAX_COORDINATE = 100_000
