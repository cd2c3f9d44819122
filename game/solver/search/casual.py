"""The casual player, whose results set the grades. It cannot see the talon, and does not plan."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple, Protocol

from game.solver.search.budget import Budget


def near_par(par: int) -> int:
    """The most builds that count as near par: one to spare for every four."""
    return par + par // 4


class Win(NamedTuple):
    """What a win cost. In two-pack games nothing is counted."""

    builds: int = 0
    endgame_builds: int = 0
    is_tidy: Callable[[Budget], bool] = lambda _: True
    """Whether the endgame was near par, which takes a search."""


class CasualPlayer(Protocol):
    tries_at_par: int
    """How many failures show that a par is beyond it."""
    can_build: bool

    def attempt(self, random: Random) -> Win | None: ...

    def rivals(self, random: Random, par: int) -> bool:
        """Whether one try comes close to the par of the whole deal."""
