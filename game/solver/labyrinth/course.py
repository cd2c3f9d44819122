"""Labyrinth positions as the search for par sees them."""

from collections.abc import Hashable, Iterator

from game.engine.labyrinth import LabyrinthRules
from game.engine.moves import Move
from game.engine.state import State
from game.solver.budget import Budget
from game.solver.labyrinth.board import DEALING, Board, Node, Play, as_move, highest_card
from game.solver.labyrinth.disorder import Disorder


class LabyrinthCourse:
    """Once the talon is empty, every node has all its foundation moves made."""

    def __init__(self, rules: LabyrinthRules, state: State, budget: Budget) -> None:
        self._board = board = Board(rules, state)
        self._talon = len(board.talon)
        self._disorder = Disorder(board)
        self.root = self._settled(board.root)

    def steps(self, node: Node, allowance: int) -> Iterator[tuple[Play, int, Node]]:
        board = self._board
        if node[2] < self._talon:
            plays = [DEALING] * board.may_deal(node) + board.homes(node)
            for play in plays:
                yield play, 0, self._settled(board.after(node, play))
            builds = board.joins(node) + board.fills(node)
        else:
            builds = board.joins(node) + self._parkings(node)
        if allowance:
            for play in builds:
                yield play, 1, self._settled(board.after(node, play))

    def key(self, node: Node) -> Hashable:
        return node if node[2] < self._talon else tuple(sorted(node[0]))

    def judge(self, node: Node) -> tuple[int, float]:
        needed, guess = 0, 0.0
        for valleys, mess in map(self._disorder.__getitem__, node[0]):
            needed += valleys
            guess += mess
        return needed or int(node[2] == self._talon), guess

    def stage(self, node: Node, builds: int) -> int:
        return node[2] if node[2] < self._talon else node[2] + builds

    def is_won(self, node: Node) -> bool:
        return node[2] == self._talon and not any(node[0])

    def moves(self, plays: list[Play]) -> list[Move]:
        board, line = self._board, []
        node, waiting = board.root, plays[::-1]
        while not self.is_won(node):
            homes = board.homes(node) if node[2] == self._talon else []
            line.append(min(homes, key=lambda play: self._disorder.rank(play[0])) if homes else waiting.pop())
            node = board.after(node, line[-1])
        return [as_move(play) for play in line]

    def _parkings(self, node: Node) -> list[Play]:
        columns = node[0]
        if all(columns):
            return []
        space, fillers = columns.index(()), self._board.fillers
        return [
            play
            for play in self._board.fills(node)
            if play[3] == space
            and len(column := columns[play[1]]) > 1
            and (play[0] == column[play[2]] or not highest_card(column[play[2]]) & fillers)
        ]

    def _settled(self, node: Node) -> Node:
        if node[2] < self._talon:
            return node
        while plays := self._board.homes(node):
            node = self._board.after(node, plays[0])
        return node
