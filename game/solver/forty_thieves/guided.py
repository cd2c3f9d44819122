"""A search for a win at Quadrangle, ordered by the network. It never proves a loss.

There is a queue for each number of cards still to be dealt or to leave the waste. A sweep takes the best
position of each in turn, and follows its best moves until one leads to a later queue.
"""

from __future__ import annotations

from heapq import heappop, heappush
from itertools import count

from game.solver.budget import MAX_POSITIONS, Budget
from game.solver.forty_thieves.board import DEALING, Board, Node, Play, is_won
from game.solver.forty_thieves.features import Features
from game.solver.forty_thieves.network import POINTS, RANKS, SUITS, badness
from game.solver.trail import Trail, unwind

_MOVE_BONUS = POINTS // 50
"""Favours lines that have done more, which keeps the search off plateaus."""
_DEBT_COST = POINTS // 5
_CARD_COST = POINTS // 10
"""For each card not home once the waste and the stock are empty, when every move looks like a win."""
_LAST_TURN = 30
_MOST_QUEUED = MAX_POSITIONS // 2

_Entry = tuple[int, int, int, int, Node, "Trail[Play]"]
"""Rank, a tie-break, debt as in `best_first.py`, bonus so far, a position, and a trail to its next move."""


def is_familiar(board: Board) -> bool:
    """Whether the rules are those that the network was trained on, but for the size of the tableau."""
    rules = board.rules
    deck = rules.suits == (RANKS,) * SUITS and rules.packs == 2
    return deck and board.refills and (rules.build, rules.base, rules.redeals) == ("same-suit", "dealt", 0)


class GuidedSearch:
    def __init__(self, board: Board, budget: Budget) -> None:
        self._board = board
        self._budget = budget
        self._features = Features(board)
        self._order = count(0, -1)
        self._queued = 0
        self._seen: set[Node] = set()
        self._queues: list[list[_Entry]] = [[] for _ in range(_stage(board.root) + 1)]
        self._queues[-1].append((0, 0, 0, 0, board.root, None))
        self.first_badness = badness(self._features.total(board.root))

    @property
    def is_spent(self) -> bool:
        return self._queued > _MOST_QUEUED or not any(self._queues)

    def advance(self, positions: int) -> list[Play] | None:
        """Searches about so many more positions, and gives a winning line if it finds one."""
        seen, after = self._seen, self._board.after
        goal = len(seen) + positions
        while len(seen) < goal and any(self._queues):
            for stage in reversed(range(len(self._queues))):
                queue, turn_ends = self._queues[stage], len(seen) + (1 if stage else _LAST_TURN)
                while queue and len(seen) < turn_ends:
                    _, _, debt, bonus, node, trail = heappop(queue)
                    if trail:
                        node = after(node, trail[0])
                    if node not in seen and (line := self._dive(node, stage, debt, bonus, trail)) is not None:
                        return line
        return None

    def _dive(self, node: Node, stage: int, debt: int, bonus: int, trail: Trail[Play]) -> list[Play] | None:
        board, seen, queues, order = self._board, self._seen, self._queues, self._order
        total = self._features.total(node)
        cost = badness(total)
        while not is_won(node):
            seen.add(node)
            self._budget.tick(self._queued)
            plays = board.plays(node)
            if debt and plays and plays[-1] is DEALING:
                plays.pop()
            self._queued += len(plays)
            bonus += _MOVE_BONUS
            onward, is_diving = None, True
            for rank, _, play, child_total, advance in self._children(node, total, plays):
                is_shuffle = not advance and play[1] is not None
                owed = max(0, debt + rank - cost) if is_shuffle and node[2] else 0
                if is_diving and not advance:
                    child = board.after(node, play)
                    if child in seen:
                        # A shuffle may only be the way back; any other move has been followed from elsewhere.
                        is_diving = is_shuffle
                    else:
                        onward, is_diving = (child, child_total, rank, owed, (play, trail)), False
                    continue
                is_diving = False
                if advance and advance == stage:
                    rank += _CARD_COST * sum(map(len, node[0]))
                entry = (
                    rank - bonus + (_DEBT_COST if owed else 0),
                    next(order),
                    owed,
                    bonus,
                    node,
                    (play, trail),
                )
                heappush(queues[stage - advance], entry)
            if onward is None:
                return None
            node, total, cost, debt, trail = onward
        return unwind(trail)

    def _children(self, node: Node, total: int, plays: list[Play]) -> list[tuple[int, int, Play, int, int]]:
        """Best first: each play's cost, a tie-break, the play, its total, and how many queues it moves on."""
        features = self._features
        piles, wastes, stocks, homes = features.piles, features.wastes, features.stocks, features.homes
        tableau, waste, stock, _, home = node
        size = len(stock)
        card_cost = 0 if waste or stock else _CARD_COST
        cards_out = sum(map(len, tableau)) if card_cost else 0
        drawn = 0
        children = []
        for index, play in enumerate(plays):
            source, target = play
            if play is DEALING:
                child = total + wastes[waste + stock[0]] - wastes[waste] + stocks[size - 1] - stocks[size]
                children.append((badness(child), index, play, child, 1))
                continue
            if source is not None and (len(source) > 1 or card_cost):
                card, advance = source[-1], 0
                child = total + piles[source[:-1]] - piles[source]
            else:
                if not drawn:
                    drawn = total + (
                        wastes[waste[:-1]] - wastes[waste] if waste else stocks[size - 1] - stocks[size]
                    )
                next_card, advance = (waste[-1], 1) if waste else (stock[0], 2)
                card = source or next_card
                child = drawn + piles[next_card] - piles[source] if source else drawn
            if target is None:
                child += homes[home + self._board.one_home[card]] - homes[home]
            else:
                child += piles[target + card] - piles[target]
            cost = badness(child) + card_cost * (cards_out - (target is None))
            children.append((cost, index, play, child, advance))
        children.sort()
        return children


def _stage(node: Node) -> int:
    return 2 * len(node[2]) + len(node[1])
