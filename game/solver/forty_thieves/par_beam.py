"""One pass through a two-pack game that keeps only the most promising positions. It proves nothing.

Positions compete within a stage: the cards turned, and once the talon is done with, the builds made.
Each stage gets its share of the budget, so the pass is as wide as there is time for.

The guess prices each card by those under it, and each foundation by the cards of the stock that could go
straight to it.
"""

from __future__ import annotations

from collections import defaultdict
from heapq import heappop, heappush
from itertools import count
from math import inf

from game.engine.forty_thieves import FortyThievesRules
from game.engine.moves import Move
from game.engine.state import State
from game.solver.forty_thieves.board import DEALING, TARGET, Board, Node, Play, is_won
from game.solver.forty_thieves.par_prices import Prices, rounded_log
from game.solver.forty_thieves.par_weights import weights_for
from game.solver.search.budget import Budget
from game.solver.search.trail import Trail, unwind

_NARROWEST, _WIDEST = 4, 400
"""Positions taken from one stage."""
_BUILDS_PER_CARD = 0.3
"""A guess at the stages that follow the talon."""
_LATE_WIDTH = 2
"""Those get so many times the share."""

_Entry = tuple[float, int, int, bool, Node, "Trail[Play]"]
"""Rank, a tie-break, builds, whether a deal may follow, a position, and a trail ending in the next move."""


def beam_line(
    rules: FortyThievesRules, state: State, limit: int, build_price: float, budget: Budget
) -> list[Move] | None:
    """A win of fewer than `limit` builds, if the pass meets one. A low price for a build is the safer."""
    board = Board(rules, state)
    plays = _Beam(board, limit, build_price).run(budget)
    return None if plays is None else board.as_moves(plays)


class _Beam:
    def __init__(self, board: Board, limit: int, build_price: float) -> None:
        self._board = board
        self._limit = limit
        self._build_price = build_price
        self._weights = weights_for(board.rules)
        self._prices = Prices(board, self._weights)
        self._parents = {
            card: [
                parent for parent, children in board.children.items() if card in children and card != parent
            ]
            for card in board.children
        }
        self._pass_length = len(board.state.stock) + len(board.state.waste) + 1
        self._order = count(0, -1)
        self._queues: defaultdict[int, list[_Entry]] = defaultdict(list)
        self._sightings: dict[str, int] = {}
        self._seen: dict[Node, int] = {}

    def run(self, budget: Budget) -> list[Play] | None:
        self._queues[self._stage(self._board.root, 0)].append((0, 0, 0, True, self._board.root, None))
        while self._queues and not budget.spent:
            stage = min(self._queues)
            if self._queues[stage] and (plays := self._serve(stage, budget)) is not None:
                return plays
            del self._queues[stage]
        return None

    def _serve(self, stage: int, budget: Budget) -> list[Play] | None:
        queue, seen, after = self._queues[stage], self._seen, self._board.after
        *_, (piles, waste, stock, redeals, _), _ = queue[0]
        width = _LATE_WIDTH if stage >= 0 else 1
        turns = len(stock) + redeals * (len(stock) + len(waste)) // 2
        late = _LATE_WIDTH * _BUILDS_PER_CARD * (sum(map(len, piles)) + len(waste) + len(stock))
        share = budget.share_of_rest(width / (width + turns + late))
        self._sightings.clear()
        if stage < 0:
            seen.clear()
        taken = 0
        while queue and taken < _WIDEST * width and (not share.spent or taken < _NARROWEST):
            _, _, builds, may_deal, node, trail = heappop(queue)
            if trail:
                node = after(node, trail[0])
            while home := self._next_home(node):
                node, trail, may_deal = after(node, home), (home, trail), True
            if builds < seen.get(node, self._limit):
                if is_won(node):
                    return unwind(trail)
                seen[node] = builds
                taken += 1
                self._expand(node, builds, may_deal, trail)
        return None

    def _stage(self, node: Node, builds: int) -> int:
        """Below zero while there are cards to turn."""
        _, _, stock, redeals, _ = node
        return -(redeals * self._pass_length + len(stock)) or builds

    def _next_home(self, node: Node) -> Play | None:
        """A card goes home at once unless that refills its pile. Of twins, the worse placed goes first."""
        piles, waste, stock, redeals, home = node
        prices = self._prices
        wanted = prices.wants(home)[0]
        kept = self._board.refills and bool(waste or stock)
        best: Play | None = None
        most = -inf
        for pile in piles:
            if len(pile) > kept and pile[-1] in wanted:
                saved = prices.piles[pile] - prices.piles[pile[:-1]]
                if saved > most:
                    best, most = (pile, None), saved
        if waste and waste[-1] in wanted:
            wastes = prices.wastes(redeals)
            if wastes[waste] - wastes[waste[:-1]] > most:
                return None, None
        return best

    def _expand(self, node: Node, builds: int, may_deal: bool, trail: Trail[Play]) -> None:
        board, prices, weights, order = self._board, self._prices, self._weights, self._order
        piles, waste, stock, redeals, home = node
        costs, wastes, tops = prices.piles, prices.wastes(redeals), prices.tops(stock, redeals)
        wanted = prices.wants(home)[0]
        spent = builds * self._build_price + weights.staleness * rounded_log(self._rarest(piles))
        here = spent + prices.of(node)
        takers: dict[str, list[str]] = {}
        for pile in piles:
            takers.setdefault(pile[-1:], []).append(pile)
        spaces = takers.get("", [])[:1]
        queue = self._queues[self._stage(node, builds + 1)] if builds + 1 < self._limit else None
        refills = board.refills and bool(waste or stock)

        for source in (*piles, None):
            heap = waste if source is None else source
            if not heap:
                continue
            card, left = heap[-1], heap[:-1]
            targets = [pile for parent in self._parents[card] if parent in takers for pile in takers[parent]]
            if left or source is None:
                targets += spaces
            if refills and source and not left:
                for target in [None] * (card in wanted) + targets:
                    self._queue_whole(node, (source, target), builds, spent, trail)
            elif targets and queue is not None:
                if source is None:
                    lifted, bonus = wastes[left] - wastes[waste], weights.uncovers_in_waste
                else:
                    lifted, bonus = costs[left] + tops[left[-1:]] - costs[heap] - tops[card], weights.uncovers
                if not left or left[-1] not in wanted:
                    bonus = weights.nears if len(left) > 1 and left[-2] in wanted else 0
                lifted += self._build_price + tops[card]
                for target in targets:
                    change = lifted + costs[target + card] - costs[target] - tops[target[-1:]]
                    # A move between piles that gains nothing yet could as well follow the deal.
                    gains = source is None or change <= 0
                    onward = (source, target), trail
                    heappush(queue, (here + change - bonus, next(order), builds + 1, gains, node, onward))
        if may_deal and board.may_deal(node):
            self._queue_whole(node, DEALING, builds, spent, trail)

    def _queue_whole(self, node: Node, play: Play, builds: int, spent: float, trail: Trail[Play]) -> None:
        """For a play that changes too much to be priced by its parts."""
        built = play is not DEALING and play[TARGET] is not None
        if builds + built >= self._limit:
            return
        child = self._board.after(node, play)
        _, waste, _, _, home = child
        if play is DEALING and waste and waste[-1] in self._prices.wants(home)[0]:
            child = self._board.after(child, (None, None))
        rank = spent + built * self._build_price + self._prices.of(child)
        entry = (rank, next(self._order), builds + built, True, node, (play, trail))
        heappush(self._queues[self._stage(child, builds + built)], entry)

    def _rarest(self, piles: tuple[str, ...]) -> int:
        """How often this stage has met the least familiar of the piles, counting now."""
        sightings, rarest = self._sightings, 10**9
        for pile in piles:
            times = sightings[pile] = sightings.get(pile, 0) + 1
            if times < rarest:
                rarest = times
        return rarest
