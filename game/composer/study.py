"""Exact answers about a small position and all that follow from it."""

from typing import NamedTuple

from game.engine.cards import Card
from game.engine.moves import DEAL, Move, is_build
from game.engine.rules import Rules
from game.engine.state import Stack, State
from game.solver.search.graph import Graph, Spot
from game.solver.strategy import strategy_for


class Option(NamedTuple):
    """A move that is worth a thought, and what comes of it."""

    move: Move
    cards: Stack
    """Those moved, highest first; none for a deal."""
    onto: Card | None
    freed: int
    """How many cards go home, with those that follow by themselves."""
    keeps_par: bool
    spot: Spot

    @property
    def joins(self) -> bool:
        return self.onto is not None

    @property
    def parks(self) -> bool:
        return is_build(self.move) and self.onto is None


class Study:
    """Takes any position with these rules and `start`'s base rank, and keeps what it learns.

    It is meant for some 30 cards. For more, set `graph.work_limit` or use `find_par`.
    """

    def __init__(self, rules: Rules, start: State) -> None:
        self.rules = rules
        self.graph = Graph(strategy_for(rules).small(rules, start))
        self._options: dict[State, list[Option]] = {}

    def par(self, state: State) -> int | None:
        """The fewest builds that win; None if the position is lost."""
        return self.graph.par(self.graph.spot_of(state))

    def wins_within(self, state: State, builds: int) -> bool:
        return self.graph.wins_within(self.graph.spot_of(state), builds)

    def keeps_par(self, state: State, move: Move) -> bool:
        """Whether a legal move is part of a line with the fewest builds."""
        par = self.par(state)
        return par is not None and self.wins_within(self.rules.apply(state, move)[0], par - is_build(move))

    def settle(self, state: State) -> tuple[State, list[Move]]:
        """Makes the moves home that cannot cost a build."""
        moves = []
        while move := self.rules.safe_move(state):
            moves.append(move)
            state = self.rules.apply(state, move)[0]
        return state, moves

    def after(self, state: State, move: Move) -> State:
        """The settled position that a move leads to."""
        return self.settle(self.rules.apply(state, move)[0])[0]

    def options(self, state: State) -> list[Option]:
        """For a settled position. Pointless moves are left out, and so are all empty columns but one."""
        if state not in self._options:
            graph, tables = self.graph, self.graph.tables
            par, node, options = self.par(state), tables.node_of(state), []
            for play, name, child in tables.steps(node):
                move, spot = tables.move(state, play), graph.spot(child)
                cards = () if move == DEAL else state.stack_at(move.source)[-move.size :]
                below = state.stack_at(move.target)
                keeps_par = par is not None and graph.wins_within(spot, par - bool(name))
                freed = self.rules.card_count - state.home - spot.cards
                options.append(Option(move, cards, below[-1] if below else None, freed, keeps_par, spot))
            self._options[state] = options
        return self._options[state]

    def line(self, state: State) -> tuple[Move, ...]:
        """A win with the fewest builds, moves home included. Empty if the position is lost."""
        if self.par(state) is None:
            return ()
        state, line = self.settle(state)
        while not state.won:
            move = next(option.move for option in self.options(state) if option.keeps_par)
            state, homes = self.settle(self.rules.apply(state, move)[0])
            line += [move, *homes]
        return tuple(line)
