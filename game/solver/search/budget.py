"""The limits on a search: processor time, memory and the caller's patience."""

from collections.abc import Callable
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

    def check(self) -> None:
        if self.spent:
            raise OutOfBudgetError

    def tick(self, positions_held: int) -> None:
        """A cheaper check, called once for each position searched."""
        self._ticks += 1
        if not self._ticks % _TICKS_PER_CHECK and (positions_held > MAX_POSITIONS or self.spent):
            raise OutOfBudgetError
