"""The fewest builds that clear a table under a room's rule, found breadth first."""

from collections.abc import Hashable

from game.descent.table.position import Pack, Position
from game.descent.table.twists import NO_TWIST, Twist
from game.solver.labyrinth.board import Play

Line = tuple[Play, ...]


class TooWideError(Exception):
    """A search has met more positions than it was allowed."""


def position_key(twist: Twist, position: Position) -> Hashable:
    """The same for positions that play alike."""
    return position if twist.tells_columns_apart else (*sorted(position.columns), position.held)


def shortest_line(pack: Pack, twist: Twist, start: Position, most: int, budget: int = 10**6) -> Line | None:
    """None if it takes more than `most` builds."""
    level: list[tuple[Position, Line]] = [(start, ())]
    seen = {position_key(twist, start)}
    for _ in range(most):
        level, before = [], level
        for position, line in before:
            for play in twist.builds(pack, position):
                after = twist.answer(pack, pack.moved(position, play))
                if after.cleared:
                    return (*line, play)
                if (key := position_key(twist, after)) not in seen:
                    seen.add(key)
                    level.append((after, (*line, play)))
            if len(seen) > budget:
                raise TooWideError
    return None


def clears_both(pack: Pack, twist: Twist, plain: Position, twisted: Position, builds: int) -> bool:
    """Whether so many builds, each of the same cards to the same column, win with and without the rule."""
    level = {(plain, twisted)}
    for _ in range(builds):
        level = {
            (NO_TWIST.answer(pack, pack.moved(one, play)), twist.answer(pack, pack.moved(other, twin)))
            for one, other in level
            for play in pack.builds(one)
            for twin in twist.builds(pack, other)
            if _cards_and_target(twin) == _cards_and_target(play)
        }
    return any(one.cleared and other.cleared for one, other in level)


def greedy_builds(pack: Pack, twist: Twist, position: Position, most: int) -> int:
    """What it takes to always send the most cards home, or `most` + 1."""
    for made in range(most):
        choices = [twist.answer(pack, pack.moved(position, play)) for play in twist.builds(pack, position)]
        position = min(choices, key=lambda each: each.cards.bit_count(), default=position)
        if position.cleared:
            return made + 1
    return most + 1


def _cards_and_target(play: Play) -> tuple[int, int]:
    cards, _, _, target, _ = play
    return cards, target
