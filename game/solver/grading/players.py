"""Two players who do not plan, against whom deals and puzzles are measured.

The blind player sends a card home if it can, else joins, else deals. The greedy player sends every card
home that it can; then it makes the build after which most cards go home, if any do; else it deals; else
it builds at random. Both choose at random among equals.
"""

from random import Random
from typing import Generic, TypeVar

from game.engine.rules import Rules
from game.engine.state import State
from game.solver.search.budget import Budget
from game.solver.tables import Table, table_for

N = TypeVar("N")
P = TypeVar("P")

_SECONDS_FOR_A_VERDICT = 2.0


def greedy_wins(
    rules: Rules, state: State, par: int, tries: int = 20, seed: int = 0, stop_above: int | None = None
) -> int:
    """How many tries the greedy player wins with `par` builds to spend. Counting ends past `stop_above`."""
    player, random = GreedyPlayer(table_for(rules, state)), Random(seed)
    wins = 0
    for _ in range(tries):
        wins += player.attempt(random, par) is not None
        if stop_above is not None and wins > stop_above:
            break
    return wins


def blind_losses(
    rules: Rules, state: State, tries: int = 20, seed: int = 0, stop_above: int | None = None
) -> int:
    """How many tries the blind player fails to reach the end of the talon with the game proved winnable.

    Counting ends past `stop_above`.
    """
    player, random = BlindPlayer(table_for(rules, state)), Random(seed)
    losses = 0
    for _ in range(tries):
        losses += not player.survives(random)
        if stop_above is not None and losses > stop_above:
            break
    return losses


class BlindPlayer(Generic[N, P]):
    """Takes each move as it comes, until the talon is empty."""

    def __init__(self, table: Table[N, P]) -> None:
        self._table = table
        self._verdicts: dict[N, bool] = {}

    def choices(self, node: N) -> list[P]:
        table = self._table
        return table.homes(node) or table.joins(node) or table.deals(node)

    def attempt(self, random: Random) -> tuple[N, list[P]]:
        """Where it stops, and how it got there."""
        table, node, line = self._table, self._table.root, []
        seen = set()
        while table.has_talon(node):
            plays = self.choices(node)
            if table.joins_can_loop:
                seen.add(node)
                plays = [play for play in plays if table.after(node, play) not in seen] or table.deals(node)
            if not plays:
                break
            line.append(random.choice(plays))
            node = table.after(node, line[-1])
        return node, line

    def survives(self, random: Random) -> bool:
        node, line = self.attempt(random)
        if node not in self._verdicts:
            self._verdicts[node] = not self._table.has_talon(node) and self._table.is_winnable(
                node, line, Budget(_SECONDS_FOR_A_VERDICT)
            )
        return self._verdicts[node]


class GreedyPlayer(Generic[N, P]):
    """Looks one build ahead.

    A `shrewd` one, left to build at random, joins if it can and makes no pointless move.
    With `deals_first` it builds nothing while it can deal.
    """

    def __init__(self, table: Table[N, P], shrewd: bool = False, deals_first: bool = False) -> None:
        self._table = table
        self._shrewd = shrewd
        self._deals_first = deals_first
        self._known: dict[N, tuple[list[P], bool]] = {}

    def choices(self, node: N, may_build: bool) -> tuple[list[P], bool]:
        """The plays that it chooses among, and whether they are builds."""
        if homes := self._table.homes(node):
            return homes, False
        if not may_build or (self._deals_first and self._table.deals(node)):
            return self._table.deals(node), False
        if node not in self._known:
            self._known[node] = self._weigh_builds(node)
        return self._known[node]

    def attempt(self, random: Random, par: int) -> list[P] | None:
        """The line, if it wins."""
        table, node = self._table, self._table.root
        line: list[P] = []
        while True:
            plays, building = self.choices(node, par > 0)
            if not plays:
                return line if table.is_won(node) else None
            par -= building
            line.append(random.choice(plays))
            node = table.after(node, line[-1])

    def _weigh_builds(self, node: N) -> tuple[list[P], bool]:
        table = self._table
        joins, parkings = table.joins(node), table.parkings(node)
        builds = joins + parkings
        gains = [table.may_free(node, play) and self._cascade(table.after(node, play)) for play in builds]
        if most := max(gains, default=0):
            return [play for play, gain in zip(builds, gains, strict=True) if gain == most], True
        if deals := table.deals(node):
            return deals, False
        if self._shrewd:
            return joins or [play for play in parkings if table.uncovers(node, play)], True
        return builds, True

    def _cascade(self, node: N) -> int:
        """How many cards can go home, one after another."""
        cards = 0
        while homes := self._table.homes(node):
            cards += 1
            node = self._table.after(node, homes[0])
        return cards
