"""A best-first search with one queue for each size of the stock, and then for each size of the waste.

The queues are served in turn, from the full stock to the empty waste, so that a promising start cannot
starve the end of the game or the other way round. Each sweep takes more from every queue than the last.

Positions made only of piles seen many times before are put back, which like their cost only sets the order.

It does not deal straight after pile-to-pile moves that raised the cost. They touch neither stock nor waste,
so they can follow the deal; and the deal before them is searched.
"""

from __future__ import annotations

from collections import defaultdict
from heapq import heappop, heappush
from itertools import count
from math import inf, log

from game.engine.forty_thieves import FortyThievesRules
from game.solver.forty_thieves.appraisal import Appraisal, Weighting, Weights
from game.solver.forty_thieves.board import DEALING, Board, Node, Play, is_won
from game.solver.search.budget import Budget
from game.solver.search.trail import Trail, unwind

# Fitted by an evolution strategy, on deals other than those of the benchmark.
_ANY_SUIT = Weighting(
    bottom=Weights(one=51, height=7),
    built=Weights(one=25, height=14, lower=10, kin=22, low=7, delay=52, twin=-10),
    loose=Weights(one=57, height=12, lower=10, kin=20, low=12, delay=75, higher=4, twin=-19),
    waste=Weights(one=76, height=-16, lower=5, kin=-2, low=4, delay=30, higher=-4, twin=24),
    before_redeal=60,
    high_top=40,
    pile_prospect=26,
)
_SAME_SUIT = Weighting(
    bottom=Weights(one=76, height=-23),
    built=Weights(one=34, height=-4, lower=14, kin=40, each_kin=9, low=2, delay=-6),
    loose=Weights(one=125, height=52, lower=-2, kin=12, each_kin=-16, low=8, delay=-34),
    waste=Weights(
        one=66,
        height=-26,
        lower=7,
        kin=-22,
        each_kin=-12,
        low=18,
        delay=16,
        higher=-5,
        twin=235,
        pair=75,
        parent=-48,
        child=-75,
    ),
    before_redeal=260,
    high_top=165,
    pile_prospect=81,
    home_prospect=28,
)
_MOVE_BONUS = 4
"""Favours lines that have done more, which keeps the search off plateaus."""
_DEBT_COST = 200
_STALENESS_COST = 120
"""Times the logarithm of how often a position's rarest pile has been seen, to keep the search varied."""
_TURN = 10
"""Positions taken from each queue in the first sweep."""
_LAST_TURN = 200
"""The same for the empty waste."""

_Entry = tuple[int, int, int, int, int, Node, "Trail[Play]"]
"""Rank in the queue, a tie-break, cost, debt, effort so far, a position, and a trail ending in the next move.

The move waits unmade, since most are never looked at again. Debt is what the latest moves from pile
to pile have added to the cost and not yet won back.
"""


def weighting_for(rules: FortyThievesRules) -> Weighting:
    return _ANY_SUIT if rules.build == "any-suit" else _SAME_SUIT


class BestFirst:
    def __init__(self, board: Board, budget: Budget) -> None:
        self._board = board
        self._budget = budget
        self._appraisal = Appraisal(board, weighting_for(board.rules))
        self._order = count(0, -1)
        self._queued = 0
        self._turns = count()
        self._seen: set[Node] = set()
        self._sightings: defaultdict[int, dict[str, int]] = defaultdict(dict)
        _, waste, stock, redeals, _ = board.root
        self._pass_length = len(stock) + len(waste) + 1
        self._queues: list[list[_Entry]] = [[] for _ in range(self._pass_length * (redeals + 2))]
        self._queues[-1].append((0, 0, self._appraisal.cost(board.root), 0, 0, board.root, None))

    @property
    def is_exhausted(self) -> bool:
        return not any(self._queues)

    def advance(self, positions: int) -> list[Play] | None:
        """Searches about so many more positions, and gives a winning line if it finds one."""
        seen, after = self._seen, self._board.after
        goal = len(seen) + positions
        while len(seen) < goal and any(self._queues):
            sweeps, behind = divmod(next(self._turns), len(self._queues))
            queue = self._queues[-1 - behind]
            turn_ends = len(seen) + (sweeps + 1) * (_LAST_TURN if queue is self._queues[0] else _TURN)
            node: Node | None = None
            # A turn goes on while the best move follows from the last, so that no plan is left half done.
            while queue and (len(seen) < turn_ends or queue[0][5] is node):
                _, _, cost, debt, effort, node, trail = heappop(queue)
                if trail:
                    node = after(node, trail[0])
                held = len(seen)
                seen.add(node)
                if len(seen) > held:
                    if is_won(node):
                        return unwind(trail)
                    self._expand(node, cost, debt, effort - _MOVE_BONUS, trail)
        return None

    def _stage(self, waste: int, stock: int, redeals: int) -> int:
        return (redeals + 1) * self._pass_length + stock if stock or redeals else waste

    def _expand(self, node: Node, cost: int, debt: int, effort: int, trail: Trail[Play]) -> None:
        board, order = self._board, self._order
        piles, waste, stock, redeals, _ = node
        plays = board.plays(node)
        if debt and plays and plays[-1] is DEALING:
            # The moves that ran up the debt could as well be made after the deal.
            plays.pop()
        self._queued += len(plays)
        self._budget.tick(self._queued)
        stage = self._stage(len(waste), len(stock), redeals)
        sightings = self._sightings[stage]
        rarest = inf
        for pile in piles:
            times = sightings[pile] = sightings.get(pile, 0) + 1
            if times < rarest:
                rarest = times
        rank = cost + effort + int(_STALENESS_COST * log(rarest))
        for play, change in zip(plays, self._appraisal.changes(node, cost, plays), strict=True):
            source, target = play
            queue, owed = self._queues[stage], 0
            if play is DEALING:
                dealt = (len(waste) + 1, len(stock) - 1, redeals) if stock else (0, len(waste), redeals - 1)
                queue = self._queues[self._stage(*dealt)]
            elif source is None and not (stock or redeals):
                queue = self._queues[stage - 1]
            elif stock and source and target is not None and (len(source) > 1 or not board.refills):
                owed = max(0, debt + change)
            surcharge = _DEBT_COST if owed else 0
            heappush(
                queue,
                (rank + change + surcharge, next(order), cost + change, owed, effort, node, (play, trail)),
            )
