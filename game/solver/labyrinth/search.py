"""The search while the talon lasts: play the obvious move each time, then come back for the others.

Lines that stray least from obvious play come first, so the line found looks natural.

No move is skipped: only the positions that `relaxed` shows to be lost are cut off.
"""

from __future__ import annotations

from heapq import heappop, heappush
from itertools import count

from game.engine.labyrinth import LabyrinthRules
from game.engine.moves import Move
from game.engine.state import State
from game.solver.labyrinth.board import DEALING, DRAWN, Board, Node, Play, as_move
from game.solver.labyrinth.endgame import Endgame
from game.solver.labyrinth.relaxed import hope_test, is_orderly
from game.solver.search.budget import Budget
from game.solver.search.trail import Trail, unwind

_DETOUR_COST = 4
"""A departure from obvious play weighs as much as this many cards left out of reach at the end."""
_POSITION_SIZE = 3
"""A position and its untried plays count as this many towards the cap on memory."""


def search(rules: LabyrinthRules, state: State, budget: Budget) -> list[Move] | None:
    """A winning line, or None if there is none."""
    plays = _Search(Board(rules, state), budget).run()
    return None if plays is None else [as_move(play) for play in plays]


class _Search:
    def __init__(self, board: Board, budget: Budget) -> None:
        self._board = board
        self._budget = budget
        self._endgame = Endgame(board, budget)
        self._has_hope = hope_test(board, self._endgame, budget)
        self._is_orderly = is_orderly(board)
        self._seen: set[Node] = set()
        self._forks: list[tuple[int, int, int, Node, Trail[Play], list[Play]]] = []
        self._order = count()

    def run(self) -> list[Play] | None:
        line = self._dive(self._board.root, None, 0)
        while line is None and self._forks:
            _, _, detours, node, trail, untried = self._forks[0]
            play = untried.pop()
            if not untried:
                heappop(self._forks)
            line = self._dive(self._board.after(node, play), (play, trail), detours + 1)
        return line

    def _dive(self, node: Node, trail: Trail[Play], detours: int) -> list[Play] | None:
        board, seen = self._board, self._seen
        forks = []
        shortfall = board.rules.card_count
        while True:
            held = len(seen)
            seen.add(node)
            if len(seen) == held:
                break
            self._budget.tick(held * _POSITION_SIZE)
            if node[DRAWN] == len(board.talon):
                ending = self._endgame.line(node)
                if ending is not None:
                    return unwind(trail) + ending
                shortfall = self._endgame.shortfall
                break
            if (trail is None or trail[0] is DEALING) and not self._has_hope(node):
                break
            plays = board.homes(node) + board.joins(node)
            if board.may_deal(node):
                plays.append(DEALING)
            plays += board.fills(node)
            if not plays:
                break
            play = plays.pop(0)
            if plays:
                forks.append((node, trail, plays))
            node, trail = board.after(node, play), (play, trail)
        priority = detours if self._is_orderly else shortfall + _DETOUR_COST * detours
        for fork in reversed(forks):
            heappush(self._forks, (priority, next(self._order), detours, *fork))
        return None
