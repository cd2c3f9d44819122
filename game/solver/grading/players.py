"""How two players who do not plan fare: the greedy one, and the blind one.

The blind player sends a card home if it can, else joins, else deals, at random among equals.
"""

from random import Random
from typing import Generic

from game.engine.rules import Rules
from game.engine.state import State
from game.solver.search.budget import Budget
from game.solver.search.greedy import GreedyPlayer
from game.solver.search.table import N, P, Table
from game.solver.strategy import table_for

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
