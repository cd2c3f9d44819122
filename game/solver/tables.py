"""Every legal move on each family's search board, sorted by kind, for the players who do not plan."""

from collections.abc import Callable
from typing import Any, Protocol, TypeVar

from game.engine.forty_thieves import FortyThievesRules
from game.engine.labyrinth import LabyrinthRules
from game.engine.moves import Move
from game.engine.rules import Rules
from game.engine.state import State
from game.solver.forty_thieves import board as thieves
from game.solver.labyrinth import board as labyrinth
from game.solver.labyrinth.endgame import Endgame
from game.solver.search.budget import Budget, OutOfBudgetError
from game.solver.search.plan import trace
from game.solver.solve import solve_within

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


class LabyrinthTable(labyrinth.Board):
    joins_can_loop = False

    def parkings(self, node: labyrinth.Node) -> list[labyrinth.Play]:
        return self.fills(node)

    def deals(self, node: labyrinth.Node) -> list[labyrinth.Play]:
        return [labyrinth.DEALING] if self.may_deal(node) else []

    def has_talon(self, node: labyrinth.Node) -> bool:
        return node[2] < len(self.talon)

    def is_won(self, node: labyrinth.Node) -> bool:
        return not (self.has_talon(node) or any(node[0]))

    def uncovers(self, node: labyrinth.Node, play: labyrinth.Play) -> bool:
        column = node[0][play[1]]
        return len(column) > 1 and play[0] == column[play[2]]

    def may_free(self, node: labyrinth.Node, play: labyrinth.Play) -> bool:
        column = node[0][play[1]]
        if len(column) == 1:
            return self.has_talon(node)
        return bool(column[1 if play[2] == labyrinth.AT_HEAD else -2] & node[1])

    def as_moves(self, line: list[labyrinth.Play]) -> list[Move]:
        return [labyrinth.as_move(play) for play in line]

    def is_winnable(self, node: labyrinth.Node, line: list[labyrinth.Play], budget: Budget) -> bool:
        try:
            return Endgame(self, budget).parkings(node[0], node[1]) is not None
        except OutOfBudgetError:
            return False


class FortyThievesTable(thieves.Board):
    joins_can_loop = True

    def homes(self, node: thieves.Node) -> list[thieves.Play]:
        wanted = self.wants(node[4])[0]
        return [(source, None) for source, card in _cards_in_play(node) if card in wanted]

    def joins(self, node: thieves.Node) -> list[thieves.Play]:
        takers = [(pile, self.children[pile[-1]]) for pile in node[0] if pile]
        return [
            (source, pile)
            for source, card in _cards_in_play(node)
            for pile, children in takers
            if card in children
        ]

    def parkings(self, node: thieves.Node) -> list[thieves.Play]:
        return [(source, "") for _ in range(node[0].count("")) for source, _ in _cards_in_play(node)]

    def deals(self, node: thieves.Node) -> list[thieves.Play]:
        return [thieves.DEALING] if self.may_deal(node) else []

    def has_talon(self, node: thieves.Node) -> bool:
        return bool(node[2])

    def is_won(self, node: thieves.Node) -> bool:
        return thieves.is_won(node)

    def uncovers(self, node: thieves.Node, play: thieves.Play) -> bool:
        return len(node[1] if play[0] is None else play[0]) > 1

    def may_free(self, node: thieves.Node, play: thieves.Play) -> bool:
        cards = node[1] if play[0] is None else play[0]
        return len(cards) == 1 or cards[-2] in self.wants(node[4])[0]

    def is_winnable(self, node: thieves.Node, line: list[thieves.Play], budget: Budget) -> bool:
        legs = trace(self.rules, self.state, self.as_moves(line))
        return solve_within(self.rules, legs[-1].after if legs else self.state, budget).verdict == "winnable"


def _cards_in_play(node: thieves.Node) -> list[tuple[str | None, str]]:
    """Each source, with its card."""
    cards: list[tuple[str | None, str]] = [(pile, pile[-1]) for pile in node[0] if pile]
    return [*cards, (None, node[1][-1])] if node[1] else cards


_TABLES: dict[str, Callable[[Any, State], Table[Any, Any]]] = {
    LabyrinthRules.family: LabyrinthTable,
    FortyThievesRules.family: FortyThievesTable,
}


def table_for(rules: Rules, state: State) -> Table[Any, Any]:
    return _TABLES[rules.family](rules, state)
