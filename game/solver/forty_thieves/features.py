"""What the network is told about a position: where each card lies, and which of its suit lie under it.

A feature is a card in a place. Each part of a position has a sum of its features' weights.
"""

from collections.abc import Callable
from functools import cache
from typing import Generic, TypeVar

from game.solver.forty_thieves.board import Board, Node
from game.solver.forty_thieves.network import RANKS, SUITS, ZERO, weights

K = TypeVar("K")

_COVERS, _FOOTINGS, _KINDS_OF_KIN = 9, 5, 4
_BAND_STARTS = (0, 1, 2, 4, 8, 16, 32)
"""Depths in the waste or the stock are told apart only this finely."""
# The first place of each kind, as in build/network/features.h.
_PILE_KIN = _FOOTINGS * _COVERS
_OVER_LOWER, _UNDER_HIGHER, _EMPTY_PILE, _WANTED = (_PILE_KIN + _KINDS_OF_KIN + step for step in range(4))
_HEAP_KIN = len(_BAND_STARTS)
_HEAP_SIZE = _HEAP_KIN + _KINDS_OF_KIN
_IN_WASTE = _WANTED + 2
_IN_STOCK = _IN_WASTE + _HEAP_SIZE + len(_BAND_STARTS) + 1
_SUMS_KEPT = 5000

_KIN = {
    chr(first + height): (
        chr(first + (height + 1) % RANKS),
        chr(first + (height - 1) % RANKS),
        frozenset(map(chr, range(first, first + height))),
    )
    for first in range(0, SUITS * RANKS, RANKS)
    for height in range(RANKS)
}
"""Each card's parent, its child, and the lower cards of its suit."""


class _Sums(dict[K, int], Generic[K]):
    """Each is worked out when it is first asked for."""

    def __init__(self, work_out: Callable[[K], int]) -> None:
        self._work_out = work_out

    def __missing__(self, key: K) -> int:
        if len(self) > _SUMS_KEPT:
            self.clear()
        total = self[key] = self._work_out(key)
        return total


class _HeapSums(dict[str, int]):
    """For the waste or the stock, with the next card to leave last. Each follows from the one without it."""

    def __init__(self, first: int) -> None:
        self._first = first
        self._sinkings = _sinkings(first)

    def __missing__(self, cards: str) -> int:
        if len(self) > _SUMS_KEPT:
            self.clear()
        if not cards:
            return _for_all_suits(self._first + _HEAP_SIZE)
        under = cards[:-1]
        total, size = _with_kin(self[under], cards[-1], under, self._first + _HEAP_KIN), len(under)
        for depth, sinking, growth in self._sinkings:
            if depth > size:
                break
            total += sinking[cards[size - depth]]
            if depth == size:
                total += growth
        self[cards] = total
        return total


class Features:
    def __init__(self, board: Board) -> None:
        stock, heaps = board.root[2], _HeapSums(_IN_STOCK)
        self.piles = _Sums(_pile)
        self.wastes = _HeapSums(_IN_WASTE)
        self.stocks = [heaps[stock[::-1][:size]] for size in range(len(stock) + 1)]
        """By the size of the stock."""
        self.homes: _Sums[int] = _Sums(lambda home: _foundations(board, home))

    def total(self, node: Node) -> int:
        piles, waste, stock, _, home = node
        rest = ZERO + self.wastes[waste] + self.stocks[len(stock)] + self.homes[home]
        return sum(map(self.piles.__getitem__, piles), rest)


def _pile(cards: str) -> int:
    if not cards:
        return _for_all_suits(_EMPTY_PILE)
    places, heights = weights(), [ord(card) % RANKS for card in cards]
    total, in_run, highest = 0, True, 0
    for above, index in enumerate(reversed(range(len(cards)))):
        card = cards[index]
        is_built = index > 0 and cards[index - 1] == _KIN[card][0]
        footing = 2 * min(index, 2) - is_built
        total += places[footing * _COVERS + (min(above, 3) if in_run else 3 + min(above, 5))][card]
        if index:
            total = _with_kin(total, card, cards[:index], _PILE_KIN)
            if min(heights[:index]) < heights[index]:
                total += places[_OVER_LOWER][card]
        if highest > heights[index]:
            total += places[_UNDER_HIGHER][card]
        else:
            highest = heights[index]
        in_run &= is_built
    return total


def _foundations(board: Board, home: int) -> int:
    """The card that each foundation wants, the taller of a suit first."""
    places, wanted, total = weights(), board.wants(home)[0], 0
    for card in wanted:
        if not board.copies_home(home, card):
            total += places[_WANTED][card]
        if _KIN[card][2].isdisjoint(wanted):
            total += places[_WANTED + 1][card]
    return total


def _with_kin(total: int, card: str, under: str, first: int) -> int:
    """Adds a feature each for lying over the parent, the child, the twin, and any lower card of the suit."""
    places, (parent, child, lower) = weights(), _KIN[card]
    if parent in under:
        total += places[first][card]
    if child in under:
        total += places[first + 1][card]
    if card in under:
        total += places[first + 2][card]
    if not lower.isdisjoint(under):
        total += places[first + 3][card]
    return total


def _for_all_suits(place: int) -> int:
    """A fact about no one card is given as the lowest card of every suit."""
    return sum(weights()[place][chr(suit * RANKS)] for suit in range(SUITS))


@cache
def _sinkings(first: int) -> list[tuple[int, dict[str, int], int]]:
    """Each band's first depth, what a card adds by sinking to it, and what the heap adds by reaching it."""
    places = weights()
    return [
        (
            depth,
            {card: row - places[place - 1][card] if depth else row for card, row in places[place].items()},
            _for_all_suits(place + _HEAP_SIZE + 1) - _for_all_suits(place + _HEAP_SIZE),
        )
        for place, depth in enumerate(_BAND_STARTS, first)
    ]
