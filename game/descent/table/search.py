"""The fewest builds that clear a table under a room's rule, found breadth first."""

from collections.abc import Hashable, Iterator

from game.descent.table.position import PRY_OIL, Pack, Position, pull_home, settled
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


def pried(position: Position) -> Iterator[Position]:
    for index, column in enumerate(position.columns):
        for at, stack in enumerate(column):
            if stack & position.wanted and (after := pull_home(position, index, at)):
                yield settled(after)


def clears_by_pries(position: Position, pries: int) -> bool:
    return position.cleared or (
        pries > 0 and any(clears_by_pries(each, pries - 1) for each in pried(position))
    )


def prying_pays(pack: Pack, twist: Twist, start: Position, par: int) -> bool:
    """Whether a line with a pry in it burns less than par."""
    seen: set[tuple[Hashable, int, bool]] = set()

    def clears(position: Position, oil: int, has_pried: bool) -> bool:
        key = (position_key(twist, position), oil, has_pried)
        if position.cleared or oil < (1 if has_pried else PRY_OIL) or key in seen:
            return position.cleared
        seen.add(key)
        if oil >= PRY_OIL and any(clears(each, oil - PRY_OIL, True) for each in pried(position)):
            return True
        plays = twist.builds(pack, position) if has_pried or oil > PRY_OIL else ()
        return any(
            clears(twist.answer(pack, pack.moved(position, play)), oil - 1, has_pried) for play in plays
        )

    return clears(start, par - 1, False)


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


def greed_clears(pack: Pack, twist: Twist, position: Position, most: int) -> bool:
    """Whether always sending the most cards home can, with luck among equals, win in so many builds."""
    level = {position_key(twist, position): position}
    for _ in range(most):
        level, before = {}, level
        for each in before.values():
            choices = [twist.answer(pack, pack.moved(each, play)) for play in twist.builds(pack, each)]
            counts = [choice.cards.bit_count() for choice in choices]
            if (fewest := min(counts, default=None)) == 0:
                return True
            best = (choice for choice, count in zip(choices, counts, strict=True) if count == fewest)
            level |= {position_key(twist, choice): choice for choice in best}
    return False


def _cards_and_target(play: Play) -> tuple[int, int]:
    cards, _, _, target, _ = play
    return cards, target
