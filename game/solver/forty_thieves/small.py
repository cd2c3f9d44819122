"""Forty Thieves positions as the graph of small positions sees them."""

from collections.abc import Hashable

from game.engine.forty_thieves import FortyThievesRules
from game.engine.moves import Move
from game.engine.state import State
from game.solver.forty_thieves.blockers import Blockers
from game.solver.forty_thieves.board import DEALING, WASTE_CARDS, Board, Node, Play
from game.solver.search.graph import FREE


class SmallThieves:
    def __init__(self, rules: FortyThievesRules, state: State) -> None:
        self._board = Board(rules, state)
        self._blockers = Blockers(self._board)

    def node_of(self, state: State) -> Node:
        return self._board.node_of(state)

    def settled(self, node: Node) -> Node:
        board = self._board
        while len(plays := board.plays(node)) == 1 and plays[0][1] is None:
            node = board.after(node, plays[0])
        return node

    def steps(self, node: Node) -> list[tuple[Play, int, Node]]:
        board, steps = self._board, []
        for play in dict.fromkeys(board.plays(node)):
            source, target = play
            is_free = play is DEALING or target is None
            name = FREE if is_free else (ord((source or node[WASTE_CARDS])[-1]) + 1) * 2 + (not target)
            steps.append((play, name, self.settled(board.after(node, play))))
        return steps

    def key(self, node: Node) -> Hashable:
        return node

    def measure(self, node: Node) -> tuple[int, int]:
        piles, waste, stock, _, _ = node
        return sum(map(len, piles)) + len(waste) + len(stock), self._blockers.count(node)

    def has_talon(self, node: Node) -> bool:
        return self._board.may_deal(node)

    def has_free_plays(self, node: Node) -> bool:
        return True

    def move(self, state: State, play: Play) -> Move:
        return self._board.as_move(state, play)
