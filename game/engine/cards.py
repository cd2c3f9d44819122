"""Cards and their notation."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from game.engine.errors import UserError

SUIT_LETTERS = "abcdefghijklmnopqrstuvwxyz"


class Card(NamedTuple):
    """Suits and packs count from 0, ranks from 1. The pack only tells twins apart."""

    suit: int
    rank: int
    pack: int = 0

    def __str__(self) -> str:
        return f"{SUIT_LETTERS[self.suit]}{self.rank}"


def list_cards(suits: Sequence[int], packs: int = 1, lowest: int = 1) -> list[Card]:
    """The cards in the order that the shuffle starts from; `suits` holds each suit's length."""
    return [
        Card(suit, rank, pack)
        for pack in range(packs)
        for suit, length in enumerate(suits)
        for rank in range(lowest, length + 1)
    ]


def parse_card(text: str) -> Card:
    if not re.fullmatch("[a-z][1-9][0-9]?", text):
        raise UserError(f"'{text[:40]}' is not a card: write a suit's letter and a rank, as in c13")
    return Card(SUIT_LETTERS.index(text[0]), int(text[1:]))
