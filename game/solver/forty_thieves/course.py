"""Forty Thieves positions as the search for par sees them."""

from collections.abc import Hashable, Iterator

from game.engine.forty_thieves import FortyThievesRules
from game.engine.moves import Move
from game.engine.state import State
from game.solver.forty_thieves.appraisal import Appraisal
from game.solver.forty_thieves.best_first import weighting_for
from game.solver.forty_thieves.blockers import Blockers
from game.solver.forty_thieves.board import DEALING, REDEALS, TARGET, Board, Node, Play, is_won

_COST_OF_A_BUILD = 60
"""In the units of the appraisal."""


class ThievesCourse:
    def __init__(self, rules: FortyThievesRules, state: State) -> None:
        self._board = board = Board(rules, state)
        self._appraisal = Appraisal(board, weighting_for(rules))
        self._blockers = Blockers(board)
        self._pass_length = len(state.stock) + len(state.waste) + 1
        self.root = board.root

    def steps(self, node: Node, allowance: int) -> Iterator[tuple[Play, int, Node]]:
        for play in self._board.plays(node):
            cost = int(play is not DEALING and play[TARGET] is not None)
            if cost <= allowance:
                yield play, cost, self._board.after(node, play)

    def key(self, node: Node) -> Hashable:
        return node

    def judge(self, node: Node) -> tuple[int, float]:
        return self._blockers.count(node), self._appraisal.cost(node) / _COST_OF_A_BUILD

    def stage(self, node: Node, builds: int) -> int:
        _, _, stock, redeals, _ = node
        dealt = (self.root[REDEALS] - redeals + 1) * self._pass_length - len(stock)
        return dealt if stock or redeals else dealt + builds

    def is_won(self, node: Node) -> bool:
        return is_won(node)

    def moves(self, plays: list[Play]) -> list[Move]:
        return self._board.as_moves(plays)
