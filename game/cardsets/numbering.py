"""Which deck a pack's suits and ranks belong to. What could be read in two ways is not guessed."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from game.cardsets.patterns import FEWEST_RANKS, HIGHEST_RANK, Reading, suit_number
from game.cardsets.words import SUITS, TAROT_SUITS
from game.content.decks.deck import Deck
from game.content.language import comma_list, tr
from game.engine.cards import SUIT_LETTERS, Card

_NOT_SUITS = set("zl")
"""PySolFC's letters for trumps and for the marks on empty piles."""
_FRENCH_COURTS = {"jack": 11, "queen": 12, "king": 13}
_TAROCK_COURTS = {"jack": 11, "knight": 12, "queen": 13, "king": 14}


class UnclearError(Exception):
    """The names fit more than one order of the cards."""


class Numbering(NamedTuple):
    """What each written suit and rank is in a deck. Any other is no card's."""

    deck: str
    suits: Mapping[str, int]
    ranks: Mapping[str, int]
    remark: str = ""

    def card(self, reading: Reading) -> Card | None:
        known = reading.suit in self.suits and reading.rank in self.ranks
        return Card(self.suits[reading.suit], self.ranks[reading.rank]) if known else None


def numbering_of(
    readings: Sequence[Reading], spares: Sequence[Reading], decks: Mapping[str, Deck]
) -> Numbering:
    """`spares` follow no pattern, but may show whether a pack that numbers only to ten has knights."""
    numbers_by_letter = defaultdict(set)
    for each in readings:
        if each.suit not in SUITS and each.rank.isdigit():
            numbers_by_letter[each.suit].add(each.rank)
    letters = {letter for letter, ranks in numbers_by_letter.items() if len(ranks) > FEWEST_RANKS}
    if {"a", "b"} <= letters:
        return _as_in_a_theme(readings, letters - {"z"}, decks)
    if letters - set("cdhs") - _NOT_SUITS:
        raise UnclearError(
            tr(
                "it is not clear which suits the letters {letters} stand for; "
                "use c, d, h and s, or the suits' names",
                letters=comma_list(sorted(letters)),
            )
        )
    suits = SUITS | {letter: suit for suit, letter in enumerate("cdhs")}
    used: dict[str, set[int | str]] = defaultdict(set)
    for each in readings:
        if each.suit in suits:
            used[each.rank].add(suit_number(each.suit))
    deck, ranks, remark = _ranks({rank: len(each) for rank, each in used.items()}, spares)
    if deck != "tarock" and any(each.suit in TAROT_SUITS for each in readings):
        raise UnclearError(
            tr("cups, swords, wands and pentacles fit only the Tarock deck, with 14 cards a suit")
        )
    return Numbering(deck, suits, ranks, remark)


def _as_in_a_theme(readings: Sequence[Reading], letters: set[str], decks: Mapping[str, Deck]) -> Numbering:
    """`a1` is the first suit's first rank."""
    numbers = {int(each.rank) for each in readings if each.suit in letters and each.rank.isdigit()}
    shape = (max(numbers),) * (SUIT_LETTERS.index(max(letters)) + 1)
    fitting = [deck.id for deck in decks.values() if deck.suit_lengths == shape]
    if len(fitting) != 1 or 0 in numbers:
        raise UnclearError(
            tr(
                "it is not clear which deck has {suits} suits of {ranks} cards; use the suits' names",
                suits=len(shape),
                ranks=shape[0],
            )
        )
    suits = {letter: suit for suit, letter in enumerate(SUIT_LETTERS[: len(shape)])}
    return Numbering(fitting[0], suits, _up_to(shape[0]))


def _ranks(used: Mapping[str, int], spares: Sequence[Reading]) -> tuple[str, dict[str, int], str]:
    """`used` is in how many suits each rank is written. Returns the deck, its ranks and what was assumed."""

    def count(*ranks: object) -> int:
        return sum(used.get(str(rank), 0) for rank in ranks)

    numbers = {int(rank) for rank in used if rank.isdigit()}
    # A high number with no neighbour is a size.
    top = max((n for n in numbers if n <= HIGHEST_RANK or {n - 1, n + 1} & numbers), default=0)
    top = max(numbers - {top}, default=0) if top == HIGHEST_RANK and not count(14, 15) else top
    # Where a pack names a card, a number in its place is something else.
    low = _up_to(10) | {"ace": 1}
    if count("ace") > 1 or count("ace") >= count(1) > 0:
        del low["1"]
    if count(*_TAROCK_COURTS) >= count(11, 12, 13):
        if count("knight") or (top <= 10 and any(each.rank == "knight" for each in spares)):
            return "tarock", low | _TAROCK_COURTS, ""
        if count(0) > 1 and (count(1, 10) or not count(*_FRENCH_COURTS)):
            raise _from_zero()
        ten = {"0": 10} if count(0) > 1 else {}
        high_ace = {"14": 1} if count(14) > 1 and not count(1, "ace") else {}
        return "french", low | _FRENCH_COURTS | ten | high_ace, ""
    if count(0) > 1:
        raise _from_zero()
    if top <= 13:
        return "french", low | {"11": 11, "12": 12, "13": 13} | _FRENCH_COURTS, ""
    if top == 14 and count(14) > 1 and count(1, "ace") > 1:
        return "tarock", _up_to(14) | {"ace": 1} | _TAROCK_COURTS, ""
    if top == 14 and count(14) > 1 and not count(1):
        remark = tr("The ranks run up to 14, so 14 was taken as the Ace.")
        return "french", _up_to(13) | {"14": 1, "ace": 1} | _FRENCH_COURTS, remark
    if top == 16 and count(1) and count(15):
        return "hex", _up_to(16), ""
    raise UnclearError(tr("the ranks run up to {rank}, which fits no deck", rank=top))


def _up_to(top: int) -> dict[str, int]:
    return {str(number): number for number in range(1, top + 1)}


def _from_zero() -> UnclearError:
    return UnclearError(
        tr("the ranks start at 0, which could be the Ace or the Two; number them from 1 for the Ace")
    )
