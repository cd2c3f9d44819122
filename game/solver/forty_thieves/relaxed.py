"""An easier game, for proving losses where piles are built in suit and refill themselves.

Once a card could go home or be built, it is free: it covers nothing, counts as home, and takes a child
for ever. So every move is worth making, and the only choice is which cards of the waste to park in the
emptied piles. The game is won when the waste and the stock are empty.

It can copy any real line: every card that the line has moved is free, and the others lie where they really
do. So what is lost here is lost. Assumptions about single cards make it harder, and `refutation` says why it
can still copy any real line that meets them.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from game.solver.forty_thieves.board import Board
from game.solver.search.trail import Trail, unwind


class Assumptions(NamedTuple):
    """Sets of cards. A card's first move is its first to a foundation or onto a parent."""

    bare: int = 0
    """Nothing is built on it before its first move."""
    laden: int = 0
    """Something is."""
    second: int = 0
    """It makes no first move before its twin does."""
    early: int = 0
    """It never holds a child whose twin is home."""
    late: int = 0
    """At some time it does."""


class Options(NamedTuple):
    """Sets of cards, for one position."""

    movable: int
    parents: int
    """Those that take a child."""
    may_go_home: int
    both_may_go_home: int
    room_for_both: int
    may_shed: int
    """Those whose child has somewhere else to go."""


Freeing = tuple[int, int, int]
"""The free cards, the last cards of the piles, and the cards that are then freed."""
Lost = set[tuple[int, int, int]]
"""Positions, each as the free cards, the last cards of the piles, and the number dealt."""


def can_relax(board: Board) -> bool:
    rules, (piles, _, _, redeals, _) = board.rules, board.root
    return board.refills and rules.build == "same-suit" and rules.packs == 2 and not redeals and all(piles)


class Layout:
    """The board's first position, with a bit for each card.

    The low half of a set has one copy of each card, and the high half its twin. A spare bit ends each suit.
    """

    def __init__(self, board: Board) -> None:
        piles, waste, stock, _, home = board.root
        self._length = length = board.length
        self.half = (length + 1) * len(board.rules.suits)
        self.low = (1 << self.half) - 1
        self.twice = 1 | 1 << self.half
        self.bases = self.low // ((1 << length + 1) - 1) * self.twice
        self.cards = self.bases * ((1 << length) - 1)
        self._wrapping = self.bases if board.rules.base == "dealt" else 0
        self._taken = 0
        # The cards that are home come first, so that a lone one is in the low half.
        self.home = sum(
            self._take(card) for card in board.children for _ in range(board.copies_home(home, card))
        )
        self.under: dict[int, int] = {}
        self.tops = 0
        for pile in piles:
            bits = [self._take(card) for card in pile]
            self.under.update(zip(bits[1:], bits, strict=False))
            self.tops |= bits[-1]
        self.waste: Trail[int] = None
        for card in waste:
            self.waste = (self._take(card), self.waste)
        self.stock = [self._take(card) for card in stock]

    def _take(self, card: str) -> int:
        bit = 1 << ord(card) + ord(card) // self._length
        if self._taken & bit:
            bit <<= self.half
        self._taken |= bit
        return bit

    def parents(self, cards: int) -> int:
        return cards << 1 & self.cards | (cards >> self._length - 1 & self._wrapping)

    def children(self, cards: int) -> int:
        return cards >> 1 & self.cards | (cards & self._wrapping) << self._length - 1

    def twins(self, cards: int) -> int:
        return cards >> self.half | (cards & self.low) << self.half

    def with_twins(self, cards: int) -> int:
        return ((cards | cards >> self.half) & self.low) * self.twice


class RelaxedGame:
    def __init__(
        self, layout: Layout, assumptions: Assumptions, lost: Lost, tick: Callable[[], None]
    ) -> None:
        self.layout = layout
        self.assumptions = assumptions
        self._lost = lost
        self._tick = tick

    def win(self) -> list[Freeing] | None:
        steps = self._search(0, self.layout.tops, 0, self.layout.waste, 0, None, None)
        return None if steps is None else unwind(steps)

    def options(self, free: int, tops: int) -> Options:
        return Options(*self._options(free, tops))

    def _options(self, free: int, tops: int) -> tuple[int, int, int, int, int, int]:
        layout = self.layout
        half, low, twice, cards, bases = layout.half, layout.low, layout.twice, layout.cards, layout.bases
        bare, laden, second, early, late = self.assumptions
        parents = (free | tops) & ~bare
        while True:
            children = layout.children(parents)
            on_first, on_twin = children & low, children >> half
            if not (built := (on_first | on_twin) * twice & free & ~parents):
                break
            parents |= built
        late_parents = parents & ~early
        on_late = layout.children(late_parents) if early else children
        on_late |= on_late >> half

        # Adding one to a suit carries through the cards that are there, to the first that is not.
        gone = free | layout.home
        run = gone & gone >> half
        both_home = (run + bases ^ run) & cards & low
        if late:
            gone &= ~late | layout.parents(both_home * twice) | layout.twins(late_parents)
        run = (gone | gone >> half) & low
        none_home = cards & low & ~layout.home
        one_home = (run + bases ^ run) & none_home | both_home

        room = (one_home | (on_first | on_twin) & none_home | on_late & low) * twice
        room_for_both = (on_first & on_twin | one_home & on_late | both_home & none_home) * twice
        may_shed = layout.parents(on_twin | one_home | (on_first | one_home) << half)
        movable = room & (room_for_both | ~second) & (may_shed | ~laden)
        return movable, parents, one_home * twice, both_home * twice, room_for_both, may_shed

    def _search(
        self,
        free: int,
        tops: int,
        spaces: int,
        waste: Trail[int],
        dealt: int,
        movable: int | None,
        steps: Trail[Freeing],
    ) -> Trail[Freeing]:
        """The steps of a win, or None."""
        under, stock = self.layout.under, self.layout.stock
        while True:
            if movable is None:
                movable = self._options(free, tops)[0]
            if freed := tops & movable:
                steps = ((free, tops, freed), steps)
                tops ^= freed
                free |= freed
                while freed:
                    card = freed & -freed
                    freed ^= card
                    if card in under:
                        tops |= under[card]
                    else:
                        spaces += 1
                movable = None
            elif waste and waste[0] & movable & ~self.assumptions.laden:
                steps = ((free, tops, waste[0]), steps)
                free, waste, movable = free | waste[0], waste[1], None
            elif dealt < len(stock) and not (spaces and waste):
                waste, dealt = (stock[dealt], waste), dealt + 1
            else:
                break
        if not waste:
            return (free, tops, 0), steps
        position = (free, tops, dealt)
        if not spaces or position in self._lost:
            return None
        self._tick()
        win = None
        if dealt < len(stock):
            win = self._search(free, tops, spaces, (stock[dealt], waste), dealt + 1, movable, steps)
        win = win or self._search(free, tops | waste[0], spaces - 1, waste[1], dealt, None, steps)
        if not win:
            self._lost.add(position)
        return win
