"""Labyrinth positions as bit masks.

Each card is one bit, in rank order, with an unused bit between suits. A stack is then a block of
bits: `stack & -stack` is its lowest card, and adding that to the stack gives the card it builds on.
"""

from itertools import accumulate
from typing import Final

from game.engine.labyrinth import LabyrinthRules
from game.engine.moves import DEAL, FOOT, HEAD, HOME, Move, Place
from game.engine.state import State

Column = tuple[int, ...]
Columns = tuple[Column, ...]
Node = tuple[Columns, int, int, bool]
"""The columns, the cards that the foundations want, how many cards are drawn, and whether columns refill."""
Play = tuple[int, int, int, int, int]
"""The cards moved, the source column and end, and the target column and end."""

# Named tuples are several times slower to make, so these name the fields of a node and of a play.
COLUMNS: Final = 0
WANTED: Final = 1
DRAWN: Final = 2
REFILLS: Final = 3
CARDS: Final = 0
SOURCE: Final = 1
SOURCE_END: Final = 2
TARGET: Final = 3
AT_HEAD, AT_FOOT = 0, -1
FOUNDATION = -1
DEALING: Play = (0, 0, 0, 0, 0)


class Board:
    """What stays the same through one search, and the moves between its nodes."""

    def __init__(self, rules: LabyrinthRules, state: State) -> None:
        self.rules = rules
        self._offsets = offsets = [0, *accumulate(length + 1 for length in rules.suits)]
        suits = list(zip(offsets, rules.suits, strict=False))
        self.aces = sum(1 << offset for offset, _ in suits)
        self.cards = sum((1 << length) - 1 << offset for offset, length in suits)
        self.fillers = self.cards
        """The cards that may start an empty column."""
        if rules.empty_rank is not None:
            rank = rules.empty_rank
            self.fillers = sum(1 << offset + rank - 1 for offset, length in suits if rank <= length)
        self.heads_accept = rules.build_on == "ends"
        self.talon = tuple((1 << offsets[card.suit] + card.rank - 1,) for card in state.stock)
        self.root = self.node_of(state)

    def node_of(self, state: State) -> Node:
        """Its talon must be what is left of this board's."""
        offsets = self._offsets
        return (
            tuple(
                [
                    tuple(
                        [
                            (1 << len(stack)) - 1 << offsets[stack[-1].suit] + stack[-1].rank - 1
                            for stack in column
                        ]
                    )
                    for column in state.columns
                ]
            ),
            sum([1 << offset + len(pile) for offset, pile in zip(offsets, state.foundations, strict=False)]),
            len(self.talon) - len(state.stock),
            self.rules.refill == "always" or state.opening,
        )

    def may_build(self, node: Node) -> bool:
        building = self.rules.building
        return building == "always" or (building == "after-talon" and node[DRAWN] == len(self.talon))

    def may_deal(self, node: Node) -> bool:
        return node[DRAWN] < len(self.talon) and min(map(len, node[COLUMNS])) < self.rules.rows

    def homes(self, node: Node) -> list[Play]:
        wanted = node[WANTED]
        plays = []
        for index, column in enumerate(node[COLUMNS]):
            if column:
                if card := column[-1] & wanted:
                    plays.append((card, index, AT_FOOT, FOUNDATION, 0))
                if (card := column[0] & wanted) and len(column) > 1:
                    plays.append((card, index, AT_HEAD, FOUNDATION, 0))
        return plays

    def joins(self, node: Node) -> list[Play]:
        """The moves of a stack onto another."""
        if not self.may_build(node):
            return []
        columns, heads, feet = node[COLUMNS], 0, 0
        for column in columns:
            if column:
                heads |= column[0]
                feet |= column[-1]
        takers = heads | feet if self.heads_accept else feet
        plays = []
        for index, column in enumerate(columns):
            if column:
                stack = column[-1]
                if parent := stack + (stack & -stack) & takers:
                    plays.append((stack, index, AT_FOOT, *_place_of(parent, columns)))
                stack = column[0]
                if (parent := stack + (stack & -stack) & takers) and len(column) > 1:
                    plays.append((stack, index, AT_HEAD, *_place_of(parent, columns)))
        return plays

    def fills(self, node: Node) -> list[Play]:
        """The moves into an empty column."""
        columns = node[COLUMNS]
        if all(columns) or not self.may_build(node):
            return []
        empty = [index for index, column in enumerate(columns) if not column]
        plays = []
        for index, column in enumerate(columns):
            for end in (AT_FOOT, AT_HEAD)[: len(column)]:
                cards = column[end]
                while cards:
                    highest = highest_card(cards)
                    if highest & self.fillers:
                        plays += [(cards, index, end, target, AT_FOOT) for target in empty]
                    cards ^= highest
        return plays

    def after(self, node: Node, play: Play) -> Node:
        if play is DEALING:
            return self._after_deal(node)
        cards, source, source_end, target, target_end = play
        columns, (_, wanted, drawn, refills) = list(node[COLUMNS]), node
        if target == FOUNDATION:
            wanted += cards
        elif not (column := columns[target]):
            columns[target] = (cards,)
        elif target_end == AT_FOOT:
            columns[target] = (*column[:-1], column[-1] | cards)
        else:
            columns[target] = (column[0] | cards, *column[1:])

        column = columns[source]
        left = column[source_end] ^ cards
        if source_end == AT_FOOT:
            column = (*column[:-1], left) if left else column[:-1]
        else:
            column = (left, *column[1:]) if left else column[1:]
        if not column and refills and drawn < len(self.talon):
            column = self.talon[drawn]
            drawn += 1
        columns[source] = column
        return tuple(columns), wanted, drawn, refills

    def _after_deal(self, node: Node) -> Node:
        columns, (_, wanted, drawn, _) = list(node[COLUMNS]), node
        talon, rows = self.talon, self.rules.rows
        for index, column in enumerate(columns):
            if drawn == len(talon):
                break
            if len(column) < rows:
                columns[index] = column + talon[drawn]
                drawn += 1
        return tuple(columns), wanted, drawn, self.rules.refill == "always"


def _place_of(card: int, columns: Columns) -> tuple[int, int]:
    """The column and the end at which a card is in play."""
    for index, column in enumerate(columns):
        if column and (column[0] | column[-1]) & card:
            return index, AT_FOOT if column[-1] & card else AT_HEAD
    raise AssertionError("the card is not in play")


def highest_card(stack: int) -> int:
    return 1 << stack.bit_length() - 1


def as_move(play: Play) -> Move:
    if play is DEALING:
        return DEAL
    cards, source, source_end, target, target_end = play
    place = HOME if target == FOUNDATION else Place(FOOT if target_end == AT_FOOT else HEAD, target)
    return Move(Place(FOOT if source_end == AT_FOOT else HEAD, source), place, cards.bit_count())
