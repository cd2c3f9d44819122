"""What a deck's cards are. How they look is a theme's business."""

from dataclasses import dataclass
from string import ascii_letters
from typing import NamedTuple

from game.content.language import filled, tr, tr_in, tr_name
from game.engine.cards import Card, list_cards

ASPECTS = {"poker": 0.714, "tall": 0.56, "round": 1.0, "narrow": 0.62, "upright": 0.70, "banknote": 1.25}
"""Each shape's width over its height."""


class Rank(NamedTuple):
    name: str
    label: str
    """The short form for the top strip: "7", "Q", "IV"."""


@dataclass(frozen=True)
class Suit:
    """A suit and its ranks, lowest first."""

    name: str
    ranks: tuple[Rank, ...]
    meaning: str = ""
    """What its emblem shows, where the name does not say."""
    card_name: str = "{rank} of {suit}"


@dataclass(frozen=True)
class Deck:
    """The fields hold names as the file gives them; the methods give them in the player's language."""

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

    @property
    def context(self) -> str:
        """Under which the catalogue has a word that means something else in another deck."""
        return f"in the deck {self.id}"

    def word(self, english: str) -> str:
        """A rank, or the pattern of a card's name."""
        return tr_name(english, self.context)

    def rank_of(self, card: Card) -> Rank:
        return self.suits[card.suit].ranks[card.rank - 1]

    def card_name(self, card: Card) -> str:
        """In full: "Raja (12) of Matsya"."""
        suit = self.suits[card.suit]
        parts = {"rank": self.rank_name(card.rank, card.suit), "suit": tr_name(suit.name)}
        return filled(self.word(suit.card_name), parts)

    def rank_name(self, rank: int, suit: int | None = None) -> str:
        """With its index where the name does not give it: "Cavalier (12)", or in French "Dame (Q)"."""
        name, label = self._rank(rank, suit)
        word = self.word(name)
        if self.show_numbers and name != str(rank):
            label = str(rank)
        elif not (label == name[0] != word[0].upper() and word[0] in ascii_letters):
            return word
        return tr_in("a rank and its number", "{rank} ({number})", rank=word, number=label)

    def a_rank(self, rank: int, suit: int | None = None) -> str:
        """For a sentence: "a Raja", "an 8"."""
        name = self._rank(rank, suit).name
        # The catalogue has each built-in rank with its article, since that may depend on the noun's gender.
        english = with_article(name)
        if (translated := self.word(english)) != english:
            return translated
        if _starts_with_vowel_sound(name):
            return tr("an {rank}", rank=self.word(name))
        return tr("a {rank}", rank=self.word(name))

    def _rank(self, rank: int, suit: int | None) -> Rank:
        suits = self.suits if suit is None else self.suits[suit : suit + 1]
        ranks = (each.ranks[rank - 1] for each in suits if rank <= len(each.ranks))
        return next(ranks, Rank(str(rank), str(rank)))


def with_article(name: str) -> str:
    """In English: "a Raja", "an 8"."""
    return f"{'an' if _starts_with_vowel_sound(name) else 'a'} {name}"


def _starts_with_vowel_sound(name: str) -> bool:
    return name[0] in "AEIOU8" or name in ("11", "18", "F")
