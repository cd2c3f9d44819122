"""Finds the patterns that a folder's names follow, such as "card SUIT RANK", and reads each name by its own.

A name alone can be read in many ways: in "2C_3" the 3 could be a rank. Only the other names can tell.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from game.cardsets.words import RANK_LETTERS, RANK_WORDS, SUITS, with_letters_apart

FEWEST_FACES = 8
"""Fewer pictures than this with a card's name are taken for chance."""
FEWEST_RANKS = 5
HIGHEST_RANK = 16
SUIT_WORD, SUIT_LETTER, RANK, SERIAL = SLOTS = ("SUIT", "LETTER", "RANK", "SERIAL")
_MOST_WORDS = 16
_FRENCH_LETTERS = "cdhs"

Words = tuple[str, ...]
Pattern = tuple[str, ...]
"""The words that its names share, with a slot where they differ."""


class Reading(NamedTuple):
    words: Words
    suit: str
    """As it is written: a word or a letter."""
    rank: str
    """A number, or a court's English name."""


def patterns_in(names: Iterable[Words]) -> dict[Pattern, list[Reading]]:
    """Each name is read by the pattern that explains the most cards, or left out if two disagree."""
    options = {words: list(_readings(words)) for words in set(names) if len(words) <= _MOST_WORDS}
    followers: dict[Pattern, list[Reading]] = defaultdict(list)
    for readings in options.values():
        for pattern, reading in readings:
            followers[pattern].append(reading)
    scores = {pattern: _score(pattern, readings) for pattern, readings in followers.items()}
    found: dict[Pattern, list[Reading]] = defaultdict(list)
    for _, readings in sorted(options.items()):
        most = max((scores[pattern] for pattern, _ in readings), default=0)
        best = [each for each in readings if most and scores[each[0]] == most]
        if len({(suit_number(reading.suit), reading.rank) for _, reading in best}) == 1:
            pattern, reading = min(
                best, key=lambda each: (SERIAL in each[0], -each[0].count(SUIT_WORD), each[0])
            )
            found[pattern].append(reading)
    return {pattern: readings for pattern, readings in found.items() if _score(pattern, readings)}


def suit_number(written: str) -> int | str:
    """A letter other than c, d, h and s stays as it is."""
    if written in SUITS:
        return SUITS[written]
    return _FRENCH_LETTERS.index(written) if written in _FRENCH_LETTERS else written


def cards_named(readings: Iterable[Reading]) -> set[tuple[int | str, str]]:
    possible = (each for each in readings if not each.rank.isdigit() or int(each.rank) <= HIGHEST_RANK)
    return {(suit_number(each.suit), each.rank) for each in possible}


def _score(pattern: Pattern, readings: list[Reading]) -> int:
    """How many cards it names; 0 if they are too few to be a pack, as four icons in three sizes are."""
    cards = cards_named(readings)
    if len(cards) < FEWEST_FACES or len({rank for _, rank in cards}) < FEWEST_RANKS:
        return 0
    # Numbers that tell several pictures of one card apart are no serial numbers.
    repeats = len(readings) > len({(each.suit, each.rank) for each in readings})
    return 0 if SERIAL in pattern and repeats else len(cards)


def _readings(whole: Words) -> Iterator[tuple[Pattern, Reading]]:
    for words in {whole, with_letters_apart(whole)}:
        for at, written in enumerate(words):
            is_number = written.isascii() and written.isdigit() and len(written) < 3
            if rank := written if is_number else RANK_WORDS.get(written) or RANK_LETTERS.get(written):
                for pattern, suit in _with_suit((*words[:at], RANK, *words[at + 1 :])):
                    for each in {pattern, tuple(SERIAL if word.isdigit() else word for word in pattern)}:
                        yield each, Reading(whole, suit, rank)


def _with_suit(words: Words) -> Iterator[tuple[Pattern, str]]:
    """A suit may be given twice, as in "clubs/2c". A letter stands for one only beside the rank."""

    def slot(word: str) -> str:
        return SUIT_WORD if word in SUITS else SUIT_LETTER

    for at, suit in enumerate(words):
        is_letter = len(suit) == 1 and "a" <= suit <= "z" and RANK in words[max(0, at - 1) : at + 2]
        if is_letter or suit in SUITS:
            once = (*words[:at], slot(suit), *words[at + 1 :])
            same = {word for word in words if (word in SUITS or len(word) == 1) and _agree(word, suit)}
            for pattern in {once, tuple(slot(word) if word in same else word for word in words)}:
                yield pattern, suit


def _agree(one: str, other: str) -> bool:
    return suit_number(one) == suit_number(other)
