"""Every legal move on a family's search board, sorted by kind, for the players who do not plan."""

from typing import Protocol, TypeVar

from game.engine.moves import Move
from game.solver.search.budget import Budget

N = TypeVar("N")
P = TypeVar("P")


class Table(Protocol[N, P]):
    """A family's positions `N` and plays `P`. Unlike a search, it leaves no move out."""

    root: N
    joins_can_loop: bool

    def homes(self, node: N) -> list[P]: ...
    def joins(self, node: N) -> list[P]: ...
    def parkings(self, node: N) -> list[P]: ...
    def deals(self, node: N) -> list[P]: ...
    def after(self, node: N, play: P) -> N: ...
    def has_talon(self, node: N) -> bool: ...
    def is_won(self, node: N) -> bool: ...

    def uncovers(self, node: N, play: P) -> bool:
        """Whether a parking brings another card into play."""

    def may_free(self, node: N, play: P) -> bool:
        """False only if a build, made where no card can go home, is sure to let none go."""

    def as_moves(self, line: list[P]) -> list[Move]:
        """The engine's moves for a line that starts at the root."""

    def is_winnable(self, node: N, line: list[P], budget: Budget) -> bool:
        """Whether a node with no talon, which `line` leads to, is proved winnable."""
