"""What a deck's cards are. How they look is a theme's business."""

from dataclasses import dataclass
from typing import NamedTuple

from game.engine.cards import Card, list_cards

ASPECTS = {"poker": 0.714, "tall": 0.56, "round": 1.0, "narrow": 0.62, "upright": 0.70, "banknote": 1.25}
"""Each shape's width over its height."""


class Rank(NamedTuple):
    name: str
    label: str
    """The short form for the top strip: "7", "Q", "IV"."""


@dataclass(frozen=True)
class Suit:
    name: str
    ranks: tuple[Rank, ...]
    meaning: str = ""
    """What its emblem shows, where the name does not say."""
    card_name: str = "{rank} of {suit}"


@dataclass(frozen=True)
class Deck:
    id: str
    name: str
    shape: str
    suits: tuple[Suit, ...]
    history: str = ""
    show_numbers: bool = True
    """Whether a rank whose label is not its number shows the number too."""

    @property
    def aspect(self) -> float:
        return ASPECTS[self.shape]

    @property
    def suit_lengths(self) -> tuple[int, ...]:
        return tuple(len(suit.ranks) for suit in self.suits)

    @property
    def cards(self) -> list[Card]:
        return list_cards(self.suit_lengths)

    def rank_of(self, card: Card) -> Rank:
        return self.suits[card.suit].ranks[card.rank - 1]

    def card_name(self, card: Card) -> str:
        """In full: "Raja (12) of Matsya"."""
        suit = self.suits[card.suit]
        rank = self.rank_name(card.rank, card.suit)
        return suit.card_name.replace("{rank}", rank).replace("{suit}", suit.name)

    def rank_name(self, rank: int, suit: int | None = None) -> str:
        """With its number where the name does not give it: "Cavalier (12)"."""
        name = self._plain_name(rank, suit)
        return f"{name} ({rank})" if self.show_numbers and name != str(rank) else name

    def a_rank(self, rank: int, suit: int | None = None) -> str:
        """For a sentence: "a Raja", "an 8"."""
        name = self._plain_name(rank, suit)
        vowel_sound = name[0] in "AEIOU8" or name in ("11", "18", "F")
        return f"{'an' if vowel_sound else 'a'} {name}"

    def _plain_name(self, rank: int, suit: int | None) -> str:
        suits = self.suits if suit is None else self.suits[suit : suit + 1]
        return next((each.ranks[rank - 1].name for each in suits if rank <= len(each.ranks)), str(rank))
