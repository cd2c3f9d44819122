"""Labyrinth positions as the graph of small positions sees them."""

from collections.abc import Hashable

from game.engine.cards import Card
from game.engine.labyrinth import LabyrinthRules
from game.engine.moves import Move
from game.engine.state import State
from game.solver.labyrinth.board import (
    AT_FOOT,
    AT_HEAD,
    CARDS,
    COLUMNS,
    DEALING,
    Board,
    Node,
    Play,
    as_move,
    highest_card,
)
from game.solver.labyrinth.disorder import Valleys
from game.solver.labyrinth.relaxed import send_all_home
from game.solver.search.graph import FREE

Placed = tuple[Board, Node]
"""Each talon has a board of its own, and all endgames share one."""


class SmallLabyrinths:
    def __init__(self, rules: LabyrinthRules, state: State) -> None:
        self._rules = rules
        self._endgames = Board(rules, state._replace(stock=()))
        self._boards: dict[tuple[Card, ...], Board] = {(): self._endgames}
        self._valleys = Valleys(self._endgames)

    def node_of(self, state: State) -> Placed:
        if state.stock not in self._boards:
            self._boards[state.stock] = Board(self._rules, state)
        board = self._boards[state.stock]
        return board, board.node_of(state)

    def settled(self, placed: Placed) -> Placed:
        board, (columns, wanted, drawn, _) = placed
        if drawn < len(board.talon):
            return placed
        left = list(columns)
        wanted = send_all_home(left, wanted)
        return self._endgames, (tuple(left), wanted, 0, True)

    def steps(self, placed: Placed) -> list[tuple[Play, int, Placed]]:
        board, node = placed
        if board is self._endgames:
            return self._endgame_steps(node)
        named = [(play, FREE) for play in board.homes(node) + [DEALING] * board.may_deal(node)]
        named += [(play, play[CARDS] * 2) for play in board.joins(node)]
        named += [(play, play[CARDS] * 2 + 1) for play in board.fills(node)]
        return [(play, name, self.settled((board, board.after(node, play)))) for play, name in named]

    def _endgame_steps(self, node: Node) -> list[tuple[Play, int, Placed]]:
        """Splitting a foot, or moving a whole column to another, only ever wastes a build."""
        board, (columns, wanted, _, _) = self._endgames, node
        plays = board.joins(node)
        if () in columns:
            space = columns.index(())
            for index, column in enumerate(columns):
                if len(column) > 1:
                    for end in (AT_FOOT, AT_HEAD):
                        cards = column[end]
                        while cards:
                            highest = highest_card(cards)
                            if highest & board.fillers:
                                plays.append((cards, index, end, space, AT_FOOT))
                            cards = cards ^ highest if end == AT_HEAD else 0
        steps = []
        for play in plays:
            cards, source, end, target, _ = play
            after = board.after(node, play)
            column = after[COLUMNS][source]
            child = self.settled((board, after)) if column and column[end] & wanted else (board, after)
            steps.append((play, cards * 2 + (not columns[target]), child))
        return steps

    def key(self, placed: Placed) -> Hashable:
        board, (columns, _, drawn, refills) = placed
        return tuple(sorted(columns)) if board is self._endgames else (columns, board.talon[drawn:], refills)

    def measure(self, placed: Placed) -> tuple[int, int]:
        board, (columns, wanted, _, _) = placed
        cards = (board.cards - (wanted - board.aces)).bit_count()
        needed = sum(map(self._valleys.__getitem__, columns))
        return cards, needed or int(cards > 0 and board is self._endgames)

    def has_talon(self, placed: Placed) -> bool:
        board, _ = placed
        return board is not self._endgames

    has_free_plays = has_talon

    def move(self, state: State, play: Play) -> Move:
        return as_move(play)
