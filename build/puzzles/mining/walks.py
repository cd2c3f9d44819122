"""Careless ways through a deal. Puzzles are found among the positions that they pass."""

from collections.abc import Collection, Iterable
from copy import copy
from random import Random
from typing import NamedTuple

from game.engine.labyrinth import LabyrinthRules
from game.engine.moves import Move
from game.engine.rules import Rules
from game.engine.state import State
from game.solver.labyrinth.board import Play
from game.solver.search.budget import Budget
from game.solver.tables import LabyrinthTable

LONGEST_WALK = 100
_SECONDS_FOR_A_VERDICT = 0.02


class Stop(NamedTuple):
    """A position, and the moves that lead to it from its deal."""

    deal: int
    setup: tuple[Move, ...]
    state: State

    @staticmethod
    def start(rules: Rules, deal: int) -> "Stop":
        return Stop(deal, (), rules.start(deal))

    def after(self, rules: Rules, move: Move) -> "Stop":
        return Stop(self.deal, (*self.setup, move), rules.apply(self.state, move)[0])

    def along(self, rules: Rules, moves: Iterable[Move]) -> list["Stop"]:
        """This one, and the one after each move."""
        stops = [self]
        for move in moves:
            stops.append(stops[-1].after(rules, move))
        return stops

    def settled(self, rules: Rules) -> "Stop":
        """After what autodrop would send home."""
        stop = self
        while move := rules.safe_move(stop.state):
            stop = stop.after(rules, move)
        return stop


class Walker:
    """Plays a Labyrinth game on the solver's board, which is several times quicker than the engine."""

    def __init__(self, rules: Rules, state: State, random: Random) -> None:
        assert isinstance(rules, LabyrinthRules)
        self._table = LabyrinthTable(rules, state)
        self._random = random
        self._node = self._table.root
        self._line: list[Play] = []

    @property
    def moves(self) -> list[Move]:
        return self._table.as_moves(self._line)

    @property
    def stacks_left(self) -> int:
        return sum(map(len, self._node[0]))

    def is_winnable(self) -> bool:
        """Once the talon is empty."""
        return self._table.is_winnable(self._node, self._line, Budget(_SECONDS_FOR_A_VERDICT))

    def fork(self) -> "Walker":
        other = copy(self)
        other._line = self._line.copy()
        return other

    def deal_out(self, diligence: float, joining: float) -> bool:
        """Whether the talon ran out. Each share is the chance of taking such a move instead of dealing."""
        table, chance = self._table, self._random.random
        while table.has_talon(self._node):
            homes, deals = table.homes(self._node), table.deals(self._node)
            if homes and (chance() < diligence or not deals):
                self._play(homes)
            elif (chance() < joining or not deals) and (joins := table.joins(self._node)):
                self._play(joins)
            elif deals:
                self._play(deals)
            else:
                return False
        return True

    def build_on(self, joining: float, spared: Collection[int]) -> bool:
        """Whether random builds won. The `spared` columns are left alone while others offer a build."""
        table = self._table
        for _ in range(LONGEST_WALK):
            while homes := table.homes(self._node):
                self._play(homes)
            if table.is_won(self._node):
                return True
            joins = table.joins(self._node)
            choices = [_sparing(joins, spared)]
            if not choices[0] or self._random.random() > joining:
                parkings = [play for play in table.parkings(self._node) if table.uncovers(self._node, play)]
                choices = [_sparing(parkings, spared), *choices, joins, parkings]
            if not any(choices):
                break
            self._play(next(filter(None, choices)))
        return False

    def _play(self, plays: list[Play]) -> None:
        self._line.append(self._random.choice(plays))
        self._node = self._table.after(self._node, self._line[-1])


def _sparing(plays: list[Play], columns: Collection[int]) -> list[Play]:
    return [play for play in plays if play[1] not in columns]
