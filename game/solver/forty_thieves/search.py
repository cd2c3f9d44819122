"""A best-first search with one queue for each size of the stock, served in turn."""

from __future__ import annotations

from heapq import heappop, heappush

from game.engine.forty_thieves import FortyThievesRules
from game.engine.moves import Move
from game.engine.state import State
from game.solver.budget import Budget
from game.solver.forty_thieves.board import Board, Node, Play
from game.solver.trail import Trail, unwind


def search(rules: FortyThievesRules, state: State, budget: Budget) -> list[Move] | None:
    """A winning line, or None if there is none."""
    board = Board(rules, state)
    length = board.length
    costs: dict[str, int] = {"": -4}

    def cost(pile: str) -> int:
        if pile not in costs:
            top = ord(pile[-1])
            buried = sum(ord(card) % length < top % length for card in pile[:-1])
            in_order = len(pile) > 1 and pile[-1] in board.children[pile[-2]]
            costs[pile] = (
                (cost(pile[:-1]) if len(pile) > 1 else 0) + 2 + (0 if in_order else 1 + min(buried, 3))
            )
        return costs[pile]

    queues: dict[tuple[int, int], list[tuple[int, int, Node, Trail[Play]]]] = {
        (0, 0): [(0, 0, board.root, None)]
    }
    seen = {board.root}
    while queues:
        for stage in sorted(queues, reverse=True):
            _, _, node, trail = heappop(queues[stage])
            if not queues[stage]:
                del queues[stage]
            if not (node[0][-1] or node[1] or node[2]):
                return board.as_moves(unwind(trail))
            budget.tick(len(seen))
            for play in board.plays(node):
                child = board.after(node, play)
                if child not in seen:
                    seen.add(child)
                    score = sum(map(cost, child[0])) + 5 * len(child[1])
                    queue = queues.setdefault((child[3], len(child[2])), [])
                    heappush(queue, (score, -len(seen), child, (play, trail)))
    return None
