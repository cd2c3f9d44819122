"""A best-first search with one queue for each size of the stock.

The queues are served in turn, from the full stock to the empty one, so that a promising start cannot
starve the end of the game or the other way round. Each sweep takes more from every queue than the last.
"""

from __future__ import annotations

from heapq import heappop, heappush
from itertools import count

from game.engine.forty_thieves import FortyThievesRules
from game.engine.moves import Move
from game.engine.state import State
from game.solver.budget import Budget
from game.solver.forty_thieves.appraisal import Appraisal, Taste, Weights
from game.solver.forty_thieves.board import DEALING, Board, Node, Play, is_won
from game.solver.trail import Trail, unwind

_ANY_SUIT = Taste(
    Weights(69, 19),
    Weights(21, 22, 6, 23, 5, 60),
    Weights(55, 22, 12, 23, 13, 60),
    Weights(65, -14, 4, 18, 4, 18),
    50,
    3,
)
_SAME_SUIT = Taste(
    Weights(68, 3),
    Weights(21, 7, 7, 17, 1, 18),
    Weights(80, 7, 6, 17, 3, 18),
    Weights(50, -10, 5, 5, 8, 8),
    56,
    1,
)
_TURN = 5
"""Positions taken from each queue in the first sweep."""
_LAST_TURN = 200
"""The same for the empty stock, where much of the game is played."""


def search(rules: FortyThievesRules, state: State, budget: Budget) -> list[Move] | None:
    """A winning line, or None if there is none."""
    board = Board(rules, state)
    appraisal = Appraisal(board, _ANY_SUIT if rules.build == "any-suit" else _SAME_SUIT)
    # A move waits in a queue with the position before it, as most are never made.
    Entry = tuple[int, int, Node, "Trail[Play]"]
    stride = len(state.stock) + len(state.waste) + 1
    queues: list[list[Entry]] = [[] for _ in range(stride * (state.redeals + 1))]
    queues[-1].append((0, 0, board.root, None))
    seen: set[Node] = set()
    order = 0
    for sweep in count(1):
        if not any(queues):
            break
        for stage in reversed(range(len(queues))):
            queue = queues[stage]
            turn = len(seen) + sweep * (_TURN if stage else _LAST_TURN)
            while queue and (held := len(seen)) < turn:
                cost, _, node, trail = heappop(queue)
                if trail:
                    node = board.after(node, trail[0])
                seen.add(node)
                if len(seen) == held:
                    continue
                if is_won(node):
                    return board.as_moves(unwind(trail))
                budget.tick(held)
                plays = board.plays(node)
                _, waste, stock, redeals, _ = node
                here = redeals * stride + len(stock)
                same = queues[here]
                dealt = queues[here - 1 if stock else here - stride + len(waste)]
                for play, change in zip(plays, appraisal.changes(node, plays), strict=True):
                    order -= 1
                    heappush(dealt if play is DEALING else same, (cost + change, order, node, (play, trail)))
    return None
