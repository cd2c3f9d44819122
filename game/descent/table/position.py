"""A table's position as the solver's bit masks, in which a search is quick enough to compose a room."""

from dataclasses import replace
from functools import cache
from itertools import accumulate
from typing import NamedTuple

from game.engine.cards import Card
from game.engine.labyrinth import LabyrinthRules
from game.engine.state import Stack, State
from game.solver.labyrinth.board import Board, Column, Columns, Play, highest_card

PRY_OIL = 2
"""What it burns to pull home a buried card."""


class Position(NamedTuple):
    columns: Columns
    wanted: int
    """The cards that the home piles need next."""
    aim: int = 0
    """What a guardian will act on next: for most of them, a column."""
    held: int = 0
    """What its earlier acts still hold: a column, or some cards."""

    @property
    def cards(self) -> int:
        return sum(map(sum, self.columns))

    @property
    def cleared(self) -> bool:
        return not any(self.columns)

    def changed(self, columns: dict[int, Column]) -> "Position":
        return self._replace(columns=tuple(columns.get(at, each) for at, each in enumerate(self.columns)))


def settled(position: Position) -> Position:
    """With every card home that can go."""
    columns, wanted, before = list(position.columns), position.wanted, 0
    while wanted != before:
        before = wanted
        for index, column in enumerate(columns):
            while column:
                if card := column[-1] & wanted:
                    left = column[-1] ^ card
                    column = (*column[:-1], left) if left else column[:-1]
                elif card := column[0] & wanted:
                    left = column[0] ^ card
                    column = (left, *column[1:]) if left else column[1:]
                else:
                    break
                wanted += card
                columns[index] = column
    if wanted == position.wanted:
        return position
    return Position(tuple(columns), wanted, position.aim, position.held)


def pull_home(position: Position, index: int, at: int) -> Position | None:
    column = position.columns[index]
    if not (card := column[at] & position.wanted):
        return None
    left = tuple(stack & ~card for stack in column if stack != card)
    return position.changed({index: left})._replace(wanted=position.wanted + card)


class Pack:
    """One game's cards as bits, with the builds that its plain rules allow."""

    def __init__(self, rules: LabyrinthRules) -> None:
        self.rules = replace(rules, building="always", empty_rank=None)
        start = self.rules.start(1)._replace(stock=())
        self._board = Board(self.rules, start)
        self._board_with_heads = Board(replace(self.rules, build_on="ends"), start)
        self._offsets = [0, *accumulate(length + 1 for length in rules.suits)]
        self.suits = [(1 << length) - 1 << at for length, at in zip(rules.suits, self._offsets, strict=False)]
        self.highest = sum(map(highest_card, self.suits))
        self._cards = {
            self.bit(card): card
            for suit, length in enumerate(rules.suits)
            for card in (Card(suit, rank) for rank in range(1, length + 1))
        }

    def bit(self, card: Card) -> int:
        return 1 << self._offsets[card.suit] + card.rank - 1

    def card(self, bit: int) -> Card:
        return self._cards[bit]

    def stack(self, cards: int) -> Stack:
        """Highest first."""
        return tuple(self._cards[1 << at] for at in reversed(range(cards.bit_length())) if cards >> at & 1)

    def position(self, state: State) -> Position:
        return Position(*Board(self.rules, state).root[:2])

    def state(self, position: Position) -> State:
        columns = tuple(tuple(map(self.stack, column)) for column in position.columns)
        home = tuple(self.stack(suit & ~position.cards)[::-1] for suit in self.suits)
        return State(columns, home, ())

    def builds(self, position: Position) -> list[Play]:
        node = (position.columns, position.wanted, 0, False)
        return self._board.joins(node) + self._board.fills(node)

    def joins_on_either_end(self, position: Position) -> list[Play]:
        return self._board_with_heads.joins((position.columns, position.wanted, 0, False))

    def moved(self, position: Position, play: Play) -> Position:
        columns, wanted, aim, held = position
        return Position(self._board.after((columns, wanted, 0, False), play)[0], wanted, aim, held)


pack_of = cache(Pack)
