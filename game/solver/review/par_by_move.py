"""Par at each point of a played game, worked out only where it changes."""

from collections.abc import Sequence
from itertools import accumulate, pairwise

from game.engine.moves import Move, is_build
from game.engine.rules import Rules
from game.engine.state import State
from game.solver.par import par_within
from game.solver.search.budget import Budget
from game.solver.search.fewest import count_builds
from game.solver.search.plan import adapt

_FIRST_SHARE = 0.3
_LAST_SHARE = 0.15
_SHARE = 0.06
"""Of the time that is left, for each other search. One that finds its proof takes far less."""
_MOST_UNPROVED = 3


class Ledger:
    """For a stretch of winnable positions, the total of the builds made so far and the par from there.

    The true total never falls. So a line from a later position serves an earlier one, a proof at an
    earlier position is a floor for later ones, and nothing was wasted between two equal totals.
    """

    def __init__(self, rules: Rules, states: Sequence[State], moves: Sequence[Move], ending: Sequence[Move]):
        """`moves` lead through `states`, and `ending` wins from the last."""
        self.rules = rules
        self.states = states
        self.moves = moves
        self._made = [0, *accumulate(map(is_build, moves))]
        self._lines: dict[int, tuple[Move, ...]] = {}
        self._totals: dict[int, int] = {}
        self._floors: dict[int, int] = {}
        self._carried: set[tuple[int, int, int]] = set()
        self._note(len(moves), tuple(ending))

    def line(self, index: int) -> tuple[Move, ...]:
        """The best line known from a position."""
        source = self._source(index)
        return (*self.moves[index:source], *self._lines[source])

    def total(self, index: int) -> int:
        return self._totals[self._source(index)]

    def is_proved(self, index: int) -> bool:
        floors = [floor for at, floor in self._floors.items() if at <= index]
        return self.total(index) == max([self._made[index], *floors])

    def rises(self) -> list[tuple[int, int]]:
        """The pairs of neighbouring searched positions between which the total rises."""
        searched = sorted({0, *self._lines})
        return [pair for pair in pairwise(searched) if self.rise(*pair)]

    def work_out(self, budget: Budget) -> None:
        self._search(len(self.moves), budget.share_of_rest(_LAST_SHARE))
        self._search(0, budget.share_of_rest(_FIRST_SHARE))
        looked_again: set[int] = set()
        while not budget.spent:
            rises = self.rises()
            if any(self._carry(before, before + 1) for before, after in rises if after == before + 1):
                continue
            # The latest first: its searches are the quickest, and their lines serve the earlier ones.
            if wide := [(before, after) for before, after in rises if after > before + 1]:
                before, middle = wide[-1][0], sum(wide[-1]) // 2
                self._carry(before, middle)
                if middle not in self._lines or self.rise(before, middle):
                    self._search(middle, budget.share_of_rest(_SHARE))
            elif doubts := [at for _, at in rises if at not in looked_again and not self.is_proved(at)]:
                looked_again.add(doubts[0])
                self._search(doubts[0], budget.share_of_rest(1 / (len(doubts) + 1)))
            else:
                return

    def rise(self, before: int, after: int) -> int:
        return self.total(after) - self.total(before)

    def is_settled(self, before: int, after: int) -> bool:
        """Whether a rise is down to one move, and more than a chance difference between two searches."""
        is_likely = self.rise(before, after) <= _MOST_UNPROVED and self._was_carried(before, after)
        return after == before + 1 and (self.is_proved(after) or is_likely)

    def _was_carried(self, before: int, after: int) -> bool:
        return (before, self.total(before), after) in self._carried

    def _carry(self, before: int, after: int) -> bool:
        """A line that was good before is often as good still. Gives whether there was one left to try."""
        if self._was_carried(before, after):
            return False
        self._carried.add((before, self.total(before), after))
        carried = adapt(self.rules, self.states[before], self.line(before), self.states[after])
        if carried is not None and count_builds(carried) < count_builds(self.line(after)):
            self._note(after, carried)
        return True

    def _search(self, index: int, budget: Budget) -> None:
        if self.is_proved(index):
            self._note(index, self.line(index))
            return
        par = par_within(self.rules, self.states[index], self.line(index), budget)
        self._note(index, par.moves)
        if par.proved:
            self._floors[index] = self._totals[index]

    def _source(self, index: int) -> int:
        """The position, this one or a later, whose line is best; the nearest among equals."""
        return min((at for at in self._lines if at >= index), key=lambda at: (self._totals[at], at))

    def _note(self, index: int, line: tuple[Move, ...]) -> None:
        self._lines[index] = line
        self._totals[index] = self._made[index] + count_builds(line)
