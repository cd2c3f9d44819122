"""What the calendar and the achievements ask of the Descent, which this package may not import."""

from collections.abc import Callable, Sequence
from datetime import date
from typing import NamedTuple, Protocol

from game.player.records.results import Medal


class FinishedRun(Protocol):
    @property
    def seed(self) -> int: ...
    @property
    def rung(self) -> int: ...
    @property
    def won(self) -> bool: ...
    @property
    def score(self) -> int: ...
    @property
    def floor(self) -> int: ...
    @property
    def tables(self) -> int: ...
    @property
    def at_par(self) -> int: ...
    @property
    def given_up(self) -> int: ...
    @property
    def charms(self) -> tuple[str, ...]: ...


class Descents(NamedTuple):
    """The player's finished runs, and the seed of each date."""

    finished: Callable[[], Sequence[FinishedRun]]
    seed_of: Callable[[date], int]


def medal_of_run(run: FinishedRun) -> Medal:
    """One step for each guardian passed."""
    return Medal.GOLD if run.won else Medal(min(run.floor - 1, Medal.SILVER))
