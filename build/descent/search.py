"""A beam search for a short line under charms and a twist, which the solver does not know."""

from collections.abc import Iterator
from itertools import accumulate

from game.descent.rules import CharmedRules
from game.engine.moves import FOOT, HEAD, HOME, Move, Place
from game.engine.state import State

Line = tuple[Move, ...]


def shortest_line(rules: CharmedRules, state: State, most_builds: int, width: int) -> Line | None:
    """The first win found, which has the fewest builds of those looked at. The talon must be empty."""
    beam = [_sent_home(rules, state, ())]
    for _ in range(most_builds):
        found: dict[object, tuple[State, Line]] = {}
        for before, line in beam:
            if before.won:
                return line
            for move in _builds(rules, before):
                after = _sent_home(rules, rules.apply(before, move)[0], (*line, move))
                if after[0].won:
                    return after[1]
                found.setdefault(frozenset(after[0].columns), after)
        beam = sorted(found.values(), key=lambda each: _distance(each[0]))[:width]
    return None


def _sent_home(rules: CharmedRules, state: State, line: Line) -> tuple[State, Line]:
    while True:
        for index, column in enumerate(state.columns):
            if column and (ends := [end for end in (-1, 0) if _is_wanted(state, *column[end][-1][:2])]):
                move = Move(Place(FOOT if ends[0] else HEAD, index), HOME)
                state, line = rules.apply(state, move)[0], (*line, move)
                break
        else:
            return state, line


def _is_wanted(state: State, suit: int, rank: int) -> bool:
    return len(state.foundations[suit]) + 1 == rank


def _builds(rules: CharmedRules, state: State) -> Iterator[Move]:
    """Whole stacks only, and one empty column for all."""
    space = state.columns.index(()) if () in state.columns else None
    for source in rules.sources(state):
        size, alone = len(state.stack_at(source)), len(state.columns[source.column]) == 1
        card = state.stack_at(source)[0]
        for index, column in enumerate(state.columns):
            if not column:
                ends = [FOOT] * (index == space and not alone)
            else:
                low = column[-1][-1]
                ends = [FOOT] * (
                    low.rank == card.rank + 1 or (low.suit == card.suit and low.rank > card.rank)
                )
                ends += [HEAD] * (column[0][-1][:2] == (card.suit, card.rank + 1))
            moves = (Move(source, Place(end, index), size) for end in ends)
            yield from (move for move in moves if rules.refusal(state, move) is None)
    for charm, _ in rules.uses:
        yield from rules.casts(state, charm) if rules.uses_left(state, charm) else ()


def _distance(state: State) -> float:
    """A guess: each stack that has a higher card of its suit on both sides needs a build."""
    total = 0.0
    for column in state.columns:
        total += 0.15 * len(column) + 0.3 * max(0, len(column) - 2)
        for suit in {stack[0].suit for stack in column} if len(column) > 2 else ():
            ranks = [stack[0].rank for stack in column if stack[0].suit == suit]
            above, below = accumulate(ranks, max), reversed(list(accumulate(reversed(ranks), max)))
            total += sum(rank < min(sides) for rank, *sides in zip(ranks, above, below, strict=True))
    return total
