"""Cards and their notation."""

from collections.abc import Sequence
from typing import NamedTuple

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
