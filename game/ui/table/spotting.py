"""Helps the eye to a card: the suit and neighbours of the one pointed at, and those that were looked for."""

import re
import unicodedata

from game.content.decks.deck import Deck
from game.content.language import tr_name
from game.engine.cards import Card
from game.engine.rules import Rules
from game.engine.state import State
from game.ui.table.marks import Marks

SUIT_DIMMING = 1.5
DWELL_SECONDS = 0.18
"""A pointer that only crosses a card lights nothing."""


class Spotting:
    """What is picked out stays so until the position changes."""

    def __init__(self) -> None:
        self.found: frozenset[Card] = frozenset()
        """Typed for, or named by a hint."""
        self.pointed: Card | None = None
        self._under: Card | None = None
        self._rested: float | None = None

    def forget(self) -> None:
        self.found, self.pointed, self._rested = frozenset(), None, None

    def follow(self, card: Card | None, by_player: bool, seconds: float) -> bool:
        """One that merely arrives under the pointer is not pointed at. Returns whether anything changed."""
        if card != self._under:
            self._under, self._rested = card, 0 if by_player or not card else None
        if self._rested is None:
            return False
        self._rested += seconds
        if self._rested < DWELL_SECONDS:
            return False
        before, self.pointed, self._rested = self.pointed, card, None
        return card != before

    def mark(self, marks: Marks, rules: Rules, state: State, crowded: bool) -> None:
        """Only on a `crowded` table are the other suits dimmed."""
        if self.found:
            marks.spotlight = self.found
            marks.tags = dict.fromkeys(self.found, 0)
        elif (card := self.pointed) and not marks.spotlight:
            suit = frozenset(each for each in loose_cards(state) if each.suit == card.suit)
            marks.spotlight, marks.dimming = suit if crowded else frozenset(), SUIT_DIMMING
            steps = {each: _height(rules, state, each) - _height(rules, state, card) for each in suit}
            marks.tags = {each: step for each, step in steps.items() if abs(step) == 1}


def loose_cards(state: State) -> list[Card]:
    """All that are not home."""
    return [
        *(card for column in state.columns for stack in column for card in stack),
        *state.waste,
        *state.stock,
    ]


def wanted_cards(rules: Rules, state: State) -> frozenset[Card]:
    """Those that a home pile takes next, wherever they lie."""
    wanted = {each for index in range(len(state.foundations)) for each in rules.wanted_by(state, index)}
    return frozenset(card for card in loose_cards(state) if card[:2] in wanted)


def matching(deck: Deck, typed: str) -> list[Card]:
    """The cards that some typing names by rank, suit or both: "7 fish", "qh", "raja", "12"."""
    words = re.findall(r"\d+|[^\d\s()]+", _plain(typed))
    names = {card: (_rank_words(deck, card), _suit_words(deck, card)) for card in deck.cards}

    def fitting(wanted: list[str]) -> list[Card]:
        return [card for card, known in names.items() if all(_fits(word, *known) for word in wanted)]

    # A word that fits no card is "of" or the like, unless it is all there is.
    if useful := [word for word in words if fitting([word])]:
        return fitting(useful) if all(word in useful for word in words if word.isdecimal()) else []
    if len(words) != 1:
        return []
    first, rest = words[0][:1], words[0][1:]
    return [card for card, (rank, suit) in names.items() if _fits(first, rank) and _fits(rest, suit)]


def _fits(word: str, *names: list[str]) -> bool:
    known = [each for group in names for each in group]
    return str(int(word[:9])) in known if word.isdecimal() else any(each.startswith(word) for each in known)


def _rank_words(deck: Deck, card: Card) -> list[str]:
    rank = deck.rank_of(card)
    return _plain(f"{card.rank} {rank.label} {rank.name} {deck.word(rank.name)}").split()


def _suit_words(deck: Deck, card: Card) -> list[str]:
    suit = deck.suits[card.suit]
    return _plain(f"{tr_name(suit.name)} {tr_name(suit.meaning)}").split()


def _plain(text: str) -> str:
    return "".join(
        each for each in unicodedata.normalize("NFKD", text.casefold()) if not unicodedata.combining(each)
    )


def _height(rules: Rules, state: State, card: Card) -> int:
    """On its home pile, which may start at any rank."""
    return (card.rank - state.base_rank) % rules.suits[card.suit]
