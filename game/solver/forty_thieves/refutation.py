"""Proves a loss case by case. A win in the relaxed game has a flaw, and each way to mend it is a case.

A flaw is, for example, a card that left with a child (the next card down) on it. Every real line meets one of
two cases, each of which makes the relaxed game harder, and the position is lost if all cases are.

- Nothing is built on the card before its first move. Then it takes a child only once it could itself be
  built, since it can get one only while it lies on a parent.
- Or something is. Then it is freed only from a pile, and only when its child could go home or onto its twin,
  since cards move singly and no pile is empty while the waste or the stock lasts.

- The card moves after its twin, or the twin after it. The later one is freed only when there is room for
  both, since each is then on a parent or a foundation of its own.

- The card never holds a child whose twin is home. Then it is not room for such a child.
- Or at some time it does. Then it counts as home only when both children could be, or its twin could take the
  child, since the child must leave first.

A position lost in one case stays lost in the cases that it splits into, since those only add demands.
"""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from game.solver.forty_thieves.board import Board
from game.solver.forty_thieves.relaxed import Assumptions, Freeing, Layout, Lost, RelaxedGame
from game.solver.search.budget import Budget

Split = tuple[Assumptions, Assumptions]
"""Every real line meets one of the two."""

_MOST_HELD = 50_000
"""Lost positions remembered, beyond which the proof is given up to leave memory for the search for a win."""


class _Case(NamedTuple):
    assumptions: Assumptions
    lost: Lost
    splits: tuple[tuple[Split, int], ...]
    """Those that are settled when this case is, each with the number of cases tried before it was made."""


class _TurnOverError(Exception):
    pass


class Refutation:
    def __init__(self, board: Board, budget: Budget) -> None:
        self._layout = Layout(board)
        self._budget = budget
        self._cases = [_Case(Assumptions(), set(), ())]
        self._tried = 0
        self._merit: defaultdict[Split, float] = defaultdict(float)
        self._turn = 0
        self.is_spent = False

    def advance(self, positions: int) -> bool:
        """Searches about so many more positions, and says whether the loss is proved."""
        self._turn = positions
        try:
            while self._cases and not self.is_spent:
                self._try_last_case()
        except _TurnOverError:
            # The positions found lost are kept, so the next turn soon gets back to this point.
            self.is_spent = sum(len(case.lost) for case in self._cases) > _MOST_HELD
        return not self._cases

    def _tick(self) -> None:
        self._budget.tick(0)
        self._turn -= 1
        if self._turn < 0:
            raise _TurnOverError

    def _try_last_case(self) -> None:
        assumptions, lost, splits = self._cases[-1]
        game = RelaxedGame(self._layout, assumptions, lost, self._tick)
        steps = game.win()
        self._tried += 1
        if steps is None:
            self._cases.pop()
            for settled, started in splits:
                self._merit[settled] += 1 / (self._tried - started)
        elif split := max(_flaws(game, steps), key=self._merit.__getitem__, default=None):
            first, second = (Assumptions(*map(int.__or__, assumptions, added)) for added in split)
            self._cases[-1:] = (
                _Case(second, lost, (*splits, (split, self._tried))),
                _Case(first, lost.copy(), ()),
            )
            self._turn -= len(steps)
        else:
            self.is_spent = True


def _flaws(game: RelaxedGame, steps: list[Freeing]) -> Iterator[Split]:
    """Where the win seems to need both halves of a split. A poor guess only wastes time."""
    layout, (bare, laden, second, early, late) = game.layout, game.assumptions
    unsettled, unordered = ~(bare | laden), ~layout.with_twins(second)
    for free, tops, freed in steps:
        options = game.options(free, tops)
        if crowded := freed & ~options.room_for_both & unordered & layout.twins(free | freed):
            card = crowded & -crowded
            yield Assumptions(second=card), Assumptions(second=layout.twins(card))

        left_with_a_child = freed & tops & ~options.may_shed & layout.parents(layout.with_twins(free))
        built = freed & (~options.may_go_home | layout.twins(free) & ~options.both_may_go_home)
        only_home = free & options.parents & ~layout.with_twins(layout.children(options.parents))
        for cards in (left_with_a_child, only_home & layout.parents(layout.with_twins(built))):
            if cards := cards & unsettled:
                yield Assumptions(bare=cards & -cards), Assumptions(laden=cards & -cards)

        gone = free | freed | layout.home
        holding = layout.parents(gone & layout.twins(gone) & ~options.both_may_go_home) & options.parents
        holding &= ~layout.twins(options.parents & ~early) & ~(early | late)
        if cards := holding & options.may_go_home & (free | freed):
            yield Assumptions(early=cards & -cards), Assumptions(late=cards & -cards)
