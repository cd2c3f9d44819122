"""The limits on a search: processor time or a count of positions, memory and the caller's patience."""

from collections.abc import Callable
from math import inf
from time import process_time

MAX_POSITIONS = 400_000
"""How many positions one table of a search may hold, at some 250 bytes each. A larger one counts as more."""

_TICKS_PER_CHECK = 64


class OutOfBudgetError(Exception):
    """The search must stop with no verdict."""


class Budget:
    def __init__(self, seconds: float, interrupted: Callable[[], bool] = lambda: False) -> None:
        self._started = process_time()
        self._seconds = seconds
        self._interrupted = interrupted
        self._ticks = 0

    @property
    def used(self) -> float:
        return process_time() - self._started

    @property
    def spent(self) -> bool:
        return self.used >= self._seconds or self._interrupted()

    def share_of_rest(self, fraction: float) -> "Budget":
        return Budget((self._seconds - self.used) * fraction, lambda: self.spent)

    def share(self, fraction: float) -> "Budget":
        """A budget for one part of the work, which also ends when this one does."""
        return Budget(self._seconds * fraction, lambda: self.spent)

    def in_positions(self, positions: int) -> "PositionBudget":
        """A budget that ignores this one's seconds, but can still be interrupted."""
        return PositionBudget(positions, self._interrupted)

    def check(self) -> None:
        if self.spent:
            raise OutOfBudgetError

    def tick(self, positions_held: int) -> None:
        """A cheaper check, called once for each position searched."""
        self._ticks += 1
        if not self._ticks % _TICKS_PER_CHECK and (positions_held > MAX_POSITIONS or self.spent):
            raise OutOfBudgetError


class PositionBudget(Budget):
    """Counts positions instead of seconds, so that a search gives the same result on every machine."""

    def __init__(
        self, positions: int, interrupted: Callable[[], bool] = lambda: False, tally: list[int] | None = None
    ) -> None:
        super().__init__(inf, interrupted)
        self._tally = tally or [0]
        """The positions searched so far, in one cell that a budget and its shares all count in."""
        self._positions = positions
        self._end = self._tally[0] + positions

    @property
    def spent(self) -> bool:
        # Asking counts too, so that a loop which searches nothing still ends.
        self._tally[0] += 1
        return self._tally[0] > self._end or self._interrupted()

    def share_of_rest(self, fraction: float) -> Budget:
        return PositionBudget(int((self._end - self._tally[0]) * fraction), self._interrupted, self._tally)

    def share(self, fraction: float) -> Budget:
        positions = min(int(self._positions * fraction), self._end - self._tally[0])
        return PositionBudget(positions, self._interrupted, self._tally)

    def tick(self, positions_held: int) -> None:
        self._tally[0] += 1
        super().tick(positions_held)
