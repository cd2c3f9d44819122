"""Composes a room's table from a number: shuffles of each suit's top cards, until one has the wanted par."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import pairwise
from random import Random
from typing import NamedTuple

from game.descent.table.guardians import Guardian
from game.descent.table.position import Pack, Position
from game.descent.table.search import Line, TooWideError, clears_both, greedy_builds, shortest_line
from game.descent.table.twists import NO_TWIST, Twist
from game.solver.labyrinth.board import highest_card

SUITS = 4
SIZES = {2: (12, 4), 3: (16, 4), 4: (20, 5), 5: (24, 5), 6: (28, 5)}
"""The cards and the columns for each par."""
FIRST_BUILDS = 3
SEARCH_BUDGET = 700
"""Positions. A shuffle that needs more is passed over, so that a room opens at once."""


class Composed(NamedTuple):
    position: Position
    line: Line
    """It makes par under the room's rule."""


def attempts(pack: Pack, twist: Twist, par: int, deep: bool, number: int) -> Iterator[Composed | None]:
    """None for each try that will not do. On a `deep` table the greedy line misses par."""
    for position in _shuffles(pack, twist, par, Random(number)):
        with suppress(TooWideError):
            if not isinstance(twist, Guardian) or _suits_a_guardian(pack, twist, position, par):
                for order in _orders(position) if twist.tells_columns_apart else [position]:
                    line = _par_line(pack, twist, order, par, deep)
                    yield Composed(order, line) if line else None
        yield None


def _shuffles(pack: Pack, twist: Twist, par: int, chance: Random) -> Iterator[Position]:
    """No card can go home at once, and builds can be chosen. Only `random` is alike in all Pythons."""
    size, columns = SIZES[par]
    columns = twist.columns or columns
    tops = [highest_card(suit) for suit in pack.suits[:SUITS]]
    lowest = [top >> size // SUITS - 1 for top in tops]
    others = [top >> step for top in tops for step in range(size // SUITS - 1)]
    wanted = sum(lowest) + sum(highest_card(suit) << 1 for suit in pack.suits[SUITS:])
    while True:
        edges = [0, *(round(size * at / columns + 2 * chance.random() - 1) for at in range(1, columns)), size]
        buried = [at for start, end in pairwise(edges) for at in range(start + 1, end - 1)]
        cards = sorted(others, key=lambda _: chance.random())
        for at, card in sorted(zip(sorted(buried, key=lambda _: chance.random()), lowest, strict=False)):
            cards.insert(at, card)
        position = Position(tuple(tuple(cards[start:end]) for start, end in pairwise(edges)), wanted)
        if len(cards) == size and len(pack.builds(position)) >= FIRST_BUILDS and all(position.columns):
            yield position


def _orders(position: Position) -> Iterator[Position]:
    """The same table as an ordinary game, and another each time to a guardian."""
    for columns in (position.columns, position.columns[::-1]):
        for first in range(len(columns)):
            yield position._replace(columns=columns[first:] + columns[:first])


def _suits_a_guardian(pack: Pack, guardian: Guardian, plain: Position, par: int) -> bool:
    """One that forbids builds must raise par.

    One that moves cards must leave it as it is, so that the position code has that par as an ordinary game.
    """
    line = shortest_line(pack, NO_TWIST, plain, par - (not guardian.moves_cards), SEARCH_BUDGET)
    return line is not None and len(line) == par - (not guardian.moves_cards)


def _par_line(pack: Pack, twist: Twist, plain: Position, par: int, deep: bool) -> Line | None:
    """A guardian that moves cards must spoil every line that would be best without it."""
    start = twist.opening(pack, plain)
    if deep and greedy_builds(pack, twist, start, par) <= par:
        return None
    line = shortest_line(pack, twist, start, par, SEARCH_BUDGET)
    if not line or len(line) < par or (twist.moves_cards and clears_both(pack, twist, plain, start, par)):
        return None
    return line
