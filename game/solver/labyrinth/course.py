"""Labyrinth positions as the search for par sees them.

- With the talon empty, every card is sent home and the order of the columns is ignored. Going home is free
  and hides nothing, and nothing is dealt again.
- With talon left, the bound is the lowest among the endgames of the game with optional refills, leaving out
  lost ones. That game can copy any line that builds nothing before the talon is empty. It is used when every
  column has room for the deals; in an open game, only once no build is left to spend.
- A card is sent home if, in that game, its column never empties while the talon lasts. Then it never does in
  the real one, so no deal changes, and the card could only be in the way. This is not used in open games.
"""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace
from math import inf

from game.engine.labyrinth import LabyrinthRules
from game.engine.moves import Move
from game.engine.state import State
from game.solver.labyrinth.board import (
    CARDS,
    COLUMNS,
    DEALING,
    DRAWN,
    REFILLS,
    SOURCE,
    Board,
    Node,
    Play,
    as_move,
)
from game.solver.labyrinth.disorder import Disorder
from game.solver.labyrinth.outlook import Outlooks
from game.solver.labyrinth.par_bound import FreeCells
from game.solver.labyrinth.par_builds import Plays, all_home, endgame_steps
from game.solver.labyrinth.relaxed import has_room, send_all_home
from game.solver.search.budget import Budget
from game.solver.search.fewest import Best, fewest_builds

_AFTER_TALON_SHARE = 0.15
_ALL_HOME_SHARE = 0.8
_PER_STACK = 0.001
"""Between equal outlooks, the tidier table comes first."""


def improve(rules: LabyrinthRules, state: State, line: Sequence[Move] | None, budget: Budget) -> Best:
    if rules.building == "always" and state.stock:
        # An open game has too many moves to start with all of them.
        after_talon = LabyrinthCourse(replace(rules, building="after-talon"), state, budget)
        line = fewest_builds(after_talon, line, budget.share_of_rest(_AFTER_TALON_SHARE)).line
        all_home = LabyrinthCourse(rules, state, budget, sends_all_home=True)
        line = fewest_builds(all_home, line, budget.share_of_rest(_ALL_HOME_SHARE)).line
    return fewest_builds(LabyrinthCourse(rules, state, budget), line, budget)


class LabyrinthCourse:
    """Every node has its safe foundation moves made.

    With `sends_all_home`, any that draws no card counts as safe.
    """

    def __init__(
        self, rules: LabyrinthRules, state: State, budget: Budget, sends_all_home: bool = False
    ) -> None:
        self._board = board = Board(rules, state)
        self._budget = budget
        self._talon = len(board.talon)
        self._sends_all_home = sends_all_home
        self._is_open = rules.building == "always"
        self._disorder = Disorder(board)
        self._outlooks = Outlooks(board, self._disorder, budget)
        self._free_cells = FreeCells(board, budget)
        self.root = board.root

    def steps(self, node: Node, allowance: int) -> Iterator[tuple[Plays, int, Node]]:
        board = self._board
        if node is self.root and self._safe_home(node):
            yield (), 0, self._settled(node)
        elif node[DRAWN] == self._talon:
            if self._free_cells.allow(node[COLUMNS], allowance):
                yield from endgame_steps(board, node, allowance, self._budget)
        elif allowance or not self._is_foreseeable(node) or not self._outlooks.of(node).needed:
            for play in [DEALING] * board.may_deal(node) + board.homes(node):
                yield (play,), 0, self._settled(board.after(node, play))
            for play in board.joins(node) + board.fills(node) if allowance else ():
                yield (play,), 1, self._settled(board.after(node, play))

    def key(self, node: Node) -> Hashable:
        return node if node[DRAWN] < self._talon else tuple(sorted(node[COLUMNS]))

    def judge(self, node: Node) -> tuple[int, float]:
        if node is self.root:
            return 0, 0
        if node[DRAWN] == self._talon:
            return self._disorder.of_endgame(node[COLUMNS])
        if not self._is_open and self._is_foreseeable(node):
            needed, guess, _ = self._outlooks.of(node)
            return needed, guess + _PER_STACK * sum(map(len, node[COLUMNS]))
        return self._disorder.of_table(node[COLUMNS])[0], self._guess(node)

    def stage(self, node: Node, builds: int) -> int:
        return node[DRAWN] if node[DRAWN] < self._talon else node[DRAWN] + builds

    def is_won(self, node: Node) -> bool:
        return node[DRAWN] == self._talon and not any(node[COLUMNS])

    def moves(self, steps: list[Plays]) -> list[Move]:
        board, line = self._board, []
        node = board.root
        # The search's budget may be spent by now, and the line must still be spelt out.
        self._outlooks = Outlooks(board, self._disorder, Budget(inf))
        for plays in steps:
            for play in plays:
                line.append(play)
                node = board.after(node, play)
            while home := self._safe_home(node):
                line.append(home)
                node = board.after(node, home)
        return [as_move(play) for play in line]

    def _is_foreseeable(self, node: Node) -> bool:
        """In the opening every foundation move draws a card, so optional refills would only add choices."""
        board = self._board
        is_opening = max(map(len, node[COLUMNS])) <= 1 if board.rules.refill == "always" else node[REFILLS]
        return not is_opening and has_room(board, node)

    def _guess(self, node: Node) -> float:
        """Judges the endgame that comes of dealing out the talon, with no more builds and no more refills."""
        columns, (_, wanted, drawn, _) = list(node[COLUMNS]), node
        talon = self._board.talon
        while drawn < len(talon):
            row = talon[drawn : drawn + len(columns)]
            columns[: len(row)] = map(tuple.__add__, columns, row)
            drawn += len(row)
            wanted = send_all_home(columns, wanted)
        return self._disorder.of_table(columns)[1]

    def _settled(self, node: Node) -> Node:
        if node[DRAWN] == self._talon:
            return all_home(node)
        while home := self._safe_home(node):
            node = self._board.after(node, home)
        return node

    def _safe_home(self, node: Node) -> Play | None:
        """The lowest, so that foundations rise together."""
        homes = self._board.homes(node)
        if homes and node[DRAWN] < self._talon:
            if self._sends_all_home:
                homes = [home for home in homes if node[COLUMNS][home[SOURCE]] != (home[CARDS],)]
            elif self._is_open or not self._is_foreseeable(node):
                return None
            else:
                may_empty = self._outlooks.of(node).may_empty
                homes = [home for home in homes if not may_empty >> home[SOURCE] & 1]
        return min(homes, key=lambda home: self._disorder.rank(home[CARDS]), default=None)
