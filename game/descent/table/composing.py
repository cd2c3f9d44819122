"""Composes a room's table from a number: each suit's top cards, swapped about until they pass every test."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import pairwise
from random import Random
from typing import NamedTuple

from game.descent.table import search
from game.descent.table.guardians import Guardian
from game.descent.table.position import PRY_OIL, Pack, Position, settled
from game.descent.table.search import Line, TooWideError, shortest_line
from game.descent.table.twists import NO_TWIST, Twist
from game.solver.labyrinth.board import highest_card

SUITS = 4
SIZES = {3: (20, 5), 4: (24, 6), 5: (28, 6), 6: (28, 5)}
"""The cards and the columns for each par."""
FIRST_BUILDS = 3
SEARCH_BUDGET = 400
"""Positions. A table that needs more is passed over, so that a room opens at once."""
SWAPS = 60
"""Before a fresh shuffle."""


class Composed(NamedTuple):
    position: Position
    line: Line
    """It makes par under the room's rule."""


def attempts(pack: Pack, twist: Twist, par: int, number: int) -> Iterator[Composed | None]:
    """None for each try that will not do. A swap is kept if the table passes as many tests as before.

    Of `Random`, only `random` is used, since that alone is the same in every version of Python.
    """
    chance = Random(number)
    while True:
        kept, most = _shuffled(pack, twist.columns or SIZES[par][1], SIZES[par][0], chance), 0
        for _ in range(SWAPS):
            position, passed = _swapped(kept, chance), 0
            with suppress(TooWideError):
                for verdict in _tests(pack, twist, position, par):
                    if isinstance(verdict, Composed):
                        yield verdict
                    if not verdict:
                        break
                    passed += 1
            if passed >= most:
                kept, most = position, passed
            yield None


def _tests(pack: Pack, twist: Twist, plain: Position, par: int) -> Iterator[bool | Composed]:
    """The cheapest first, and the table last."""
    start = twist.opening(pack, plain)
    yield settled(plain) is plain
    yield len(pack.builds(plain)) >= FIRST_BUILDS and len(twist.builds(pack, start)) > 1
    yield not search.clears_by_pries(plain, (par - 1) // PRY_OIL)
    if isinstance(twist, Guardian):
        # One that forbids builds must raise par. One that moves cards must leave it as it is, so that the
        # position code has that par as an ordinary game too.
        without = par - (not twist.moves_cards)
        yield len(shortest_line(pack, NO_TWIST, plain, without, SEARCH_BUDGET) or ()) == without
    else:
        yield not search.greed_clears(pack, twist, start, par)
    line = shortest_line(pack, twist, start, par, SEARCH_BUDGET) or ()
    yield len(line) == par
    if twist.moves_cards:
        yield not search.clears_both(pack, twist, plain, start, par)
    yield not search.prying_pays(pack, twist, start, par)
    yield Composed(plain, line)


def _shuffled(pack: Pack, columns: int, size: int, chance: Random) -> Position:
    tops = [highest_card(suit) for suit in pack.suits]
    ranks = size // SUITS
    cards = sorted(
        (top >> step for top in tops[:SUITS] for step in range(ranks)), key=lambda _: chance.random()
    )
    edges = [0, *(round(size * at / columns + 1.6 * chance.random() - 0.8) for at in range(1, columns)), size]
    wanted = sum(top >> ranks - 1 for top in tops[:SUITS]) + sum(top << 1 for top in tops[SUITS:])
    return Position(tuple(tuple(cards[start:end]) for start, end in pairwise(edges)), wanted)


def _swapped(position: Position, chance: Random) -> Position:
    """One of the two is a card that could go home at once, if there is any."""
    cards = sum(position.columns, ())
    loose = [
        card for column in position.columns for card in (column[0], column[-1]) if card & position.wanted
    ]
    one, other = (each[int(chance.random() * len(each))] for each in (loose or cards, cards))
    swap = {one: other, other: one}
    return position._replace(
        columns=tuple(tuple(swap.get(card, card) for card in each) for each in position.columns)
    )
