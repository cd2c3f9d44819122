"""The idea of each teaching puzzle, as a kind of move without which par cannot be made."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from game.engine.moves import DEAL, FOOT, HEAD, HOME, Move, is_build
from game.engine.rules import Rules
from game.engine.state import State


class Turn(NamedTuple):
    """A move in its position, and what kind of move that makes it."""

    rules: Rules
    state: State
    move: Move

    @property
    def after(self) -> State:
        return self.rules.apply(self.state, self.move)[0]

    @property
    def others(self) -> list["Turn"]:
        moves = self.rules.legal_moves(self.state)
        return [Turn(self.rules, self.state, move) for move in moves if move != self.move]

    def joins(self) -> bool:
        return is_build(self.move) and bool(self.state.columns[self.move.target.column])

    def parks(self) -> bool:
        return is_build(self.move) and not self.joins()

    def sends_a_head(self) -> bool:
        return self.move.source.kind == HEAD and self.move.target == HOME

    def joins_a_foot(self) -> bool:
        return self.joins() and self.move.source.kind == FOOT

    def joins_a_head(self) -> bool:
        return self.joins() and self.move.source.kind == HEAD and not self.joins_its_own_foot()

    def joins_its_own_foot(self) -> bool:
        return self.joins() and self.move.source.column == self.move.target.column

    def makes_room(self) -> bool:
        if not self.joins():
            return False
        state = self.after
        while move := self.rules.safe_move(state):
            state = self.rules.apply(state, move)[0]
        return state.columns.count(()) > self.state.columns.count(()) and not state.won

    def spares_a_join(self) -> bool:
        return self.parks() and any(map(Turn.joins, self.others))

    def moves_a_stack(self) -> bool:
        return self.move.size > 1

    def goes_home_before_a_deal(self) -> bool:
        return self.move.target == HOME and bool(self.state.stock)

    def holds_back(self) -> bool:
        return self.move == DEAL and bool(self.rules.home_moves(self.state))

    def refills(self) -> bool:
        return self.move != DEAL and self.after.stock != self.state.stock

    def chooses_a_twin(self) -> bool:
        cards = [str(self.state.stack_at(move.source)[0]) for move in self.rules.home_moves(self.state)]
        return self.move.target == HOME and cards.count(str(self.state.stack_at(self.move.source)[0])) > 1


class Idea(NamedTuple):
    game: str
    par: int
    move: Callable[[Turn], bool]
    talon: range = range(1)
    """How many cards are still to be dealt."""
    offered: int = 1
    """How many first moves of that kind there are, at least."""


IDEAS = {
    "learn-01": Idea("five-trumps", 0, Turn.sends_a_head, range(1, 2)),
    "learn-02": Idea("five-trumps", 1, Turn.joins_a_foot),
    "learn-03": Idea("five-trumps", 1, Turn.joins_a_head),
    "learn-04": Idea("five-trumps", 1, Turn.parks),
    "learn-05": Idea("five-trumps", 2, Turn.makes_room),
    "learn-06": Idea("five-trumps", 2, Turn.makes_room, offered=2),
    "learn-07": Idea("relaxed-labyrinth", 1, Turn.spares_a_join),
    "learn-08": Idea("festivities", 2, Turn.moves_a_stack),
    "learn-09": Idea("five-trumps", 1, Turn.joins_its_own_foot),
    "learn-10": Idea("kings-down-labyrinth", 2, Turn.parks),
    "learn-11": Idea("five-trumps", 0, Turn.goes_home_before_a_deal, range(2, 5)),
    "learn-12": Idea("five-trumps", 0, Turn.holds_back, range(1, 5)),
    "learn-13": Idea("five-trumps", 0, Turn.refills, range(3, 6)),
    "learn-14": Idea("napoleons-forty", 0, Turn.chooses_a_twin, offered=2),
}


def needs(rules: Rules, state: State, par: int, kind_of_move: Callable[[Turn], bool]) -> bool:
    """Whether every line that makes par has such a move. It tries all the others, so keep tables tiny."""

    @cache
    def wins_without(state: State, builds: int) -> bool:
        turns = (Turn(rules, state, move) for move in rules.legal_moves(state) if is_build(move) <= builds)
        return state.won or any(
            not kind_of_move(turn) and wins_without(turn.after, builds - is_build(turn.move))
            for turn in turns
        )

    return not wins_without(state, par)
