"""What makes one position a better puzzle than another, and a harder one."""

from bisect import bisect
from itertools import groupby
from math import ceil
from random import Random
from typing import NamedTuple

from build.puzzles.mining.digger import digger_move, digger_share
from build.puzzles.mining.sources import Find, makes_par, size
from game.content.puzzles.puzzle_file import Kind
from game.engine.cards import Card
from game.engine.moves import DEAL, HOME, WASTE, Move, is_build
from game.engine.rules import Rules
from game.engine.state import State
from game.solver.search.fewest import count_builds

TALLEST = 12
"""Cards in a column."""
MOST_FOR_DIGGER = 0.4
_DIFFICULTY_STEPS = (6.0, 8.5, 11.0, 13.5)


class Measures(NamedTuple):
    kind: Kind
    par: int
    size: int
    rows: int
    """Still to be dealt, in a foresight puzzle."""
    height: int
    spaces: int
    choices: int
    """First moves that differ, and are not plainly pointless."""
    keys: int
    """Those of them that keep par."""
    traps: int
    """Cards on the way whose natural move spoils par."""
    digger: float
    joins: int
    shovelling: int
    """The most builds in a row from one place."""
    cascade: int
    """Cards that go home after the last build or deal."""
    cards: int

    @property
    def effort(self) -> float:
        foresight = 1.5 + 1.2 * self.rows if self.kind == "foresight" else 0
        return self.par + 0.7 * min(self.traps, 4) + (self.size + self.cards) / 17 + foresight

    @property
    def difficulty(self) -> int:
        return 1 + bisect(_DIFFICULTY_STEPS, self.effort)

    @property
    def is_one_shaft(self) -> bool:
        """With room to spare and one place to dig, the only question is where."""
        return self.shovelling == self.par > 1 and (self.spaces >= self.par or self.keys > 2)

    @property
    def is_dull(self) -> bool:
        return (
            self.choices < (2 if self.kind == "foresight" else 3)
            or self.keys == self.choices
            or not self.traps
            or self.digger > MOST_FOR_DIGGER
            or self.shovelling > 3
            or (self.is_one_shaft and self.par > 2)
            # With piles to spare, a two-pack position only asks which cards lie on lower ones.
            or (self.kind == "two-packs" and self.spaces > self.par)
            or self.cascade < 6
        )

    @property
    def merit(self) -> float:
        narrow = 2 / max(self.keys, 1) + min(self.choices - self.keys, 6) / 6
        sharp = min(self.traps / max(self.par, 1), 1) * 1.5 - 3 * self.digger - 1.5 * self.is_one_shaft
        varied = 0.5 * (0 < self.joins < self.par) + 0.5 * (self.spaces <= 2) - 0.7 * (self.shovelling > 2)
        clutter = 0.2 * max(self.height - 8, 0) + 0.05 * max(self.cards - 32, 0)
        return narrow + sharp + varied + min(self.cascade, 20) / 20 - clutter


def height(state: State) -> int:
    return max(sum(map(len, column)) for column in state.columns)


def measure(rules: Rules, find: Find, kind: Kind) -> Measures:
    state, par = find.stop.state, find.par
    states = [stop.state for stop in find.stop.along(rules, find.moves)]
    decided = max(done for done, move in enumerate(find.moves, 1) if move.target != HOME)
    builds = [(before, move) for before, move in zip(states, find.moves, strict=False) if is_build(move)]
    choices = first_choices(rules, state, par)
    runs = [len(list(run)) for _, run in groupby(move.source for _, move in builds)]
    return Measures(
        kind=kind,
        par=par,
        size=size(state),
        rows=ceil(len(state.stock) / rules.columns) if kind == "foresight" else 0,
        height=height(state),
        spaces=state.columns.count(()),
        choices=len(choices),
        keys=sum(keeps_par(rules, state, move, par) for move in choices),
        traps=_traps(rules, states[:decided], find.moves),
        digger=digger_share(rules, state, par),
        joins=sum(bool(before.columns[move.target.column]) for before, move in builds),
        shovelling=max(runs, default=0),
        cascade=len(find.moves) - decided,
        cards=rules.card_count - state.home,
    )


def first_choices(rules: Rules, state: State, par: int) -> list[Move]:
    """One empty column stands for all, and a stack is neither split nor moved from one space to another."""
    space = state.columns.index(()) if () in state.columns else None

    def is_sensible(move: Move) -> bool:
        if not par or move.size < len(state.stack_at(move.source)):
            return False
        if state.columns[move.target.column]:
            return True
        uncovers = move.source == WASTE or len(state.columns[move.source.column]) > 1
        return uncovers and move.target.column == space

    return [move for move in rules.legal_moves(state) if not is_build(move) or is_sensible(move)]


def keeps_par(rules: Rules, state: State, move: Move, par: int) -> bool:
    return makes_par(rules, rules.apply(state, move)[0], par - is_build(move))


def _traps(rules: Rules, states: list[State], moves: tuple[Move, ...]) -> int:
    random = Random(0)
    spoilers: set[Card] = set()
    for done, state in enumerate(states):
        if rules.safe_move(state):
            continue
        for move in rules.home_moves(state) or [digger_move(rules, state, random) or DEAL]:
            if move in (DEAL, moves[done]):
                continue
            card = state.stack_at(move.source)[-1]
            if card not in spoilers and not keeps_par(rules, state, move, count_builds(moves[done:])):
                spoilers.add(card)
    return len(spoilers)
