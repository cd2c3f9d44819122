"""The Labyrinth family: columns of stacks, of which only heads and feet are in play."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, pairwise
from typing import ClassVar, Literal

from game.engine.cards import Card, list_cards
from game.engine.events import Event, Happening
from game.engine.flaws import Flaw, PositionError
from game.engine.moves import FOOT, HEAD, HOME, Move, Place
from game.engine.refusals import Reason, Refusal
from game.engine.rules import Applied, Rules
from game.engine.shuffle import shuffled
from game.engine.state import Stack, State


@dataclass(frozen=True)
class LabyrinthRules(Rules):
    family: ClassVar[str] = "labyrinth"

    suits: tuple[int, ...]
    columns: int
    rows: int
    building: Literal["never", "after-talon", "always"] = "after-talon"
    empty_rank: int | None = None
    refill: Literal["always", "opening"] = "always"
    build_on: Literal["foot", "ends"] = "foot"

    @property
    def card_count(self) -> int:
        return sum(self.suits)

    @property
    def foundation_count(self) -> int:
        return len(self.suits)

    @property
    def allows_building(self) -> bool:
        return self.building != "never"

    def _dealt(self, number: int) -> State:
        cards = shuffled(list_cards(self.suits, lowest=2), number)
        return State(
            columns=tuple(((cards[i],),) if i < len(cards) else () for i in range(self.columns)),
            foundations=tuple((Card(suit, 1),) for suit in range(len(self.suits))),
            stock=tuple(cards[self.columns :]),
        )

    def _check_position(self, state: State) -> None:
        if state.waste or state.redeals or state.base_rank != 1:
            raise PositionError(Flaw.OTHER_RULES)
        if state.stock and not all(state.columns) and (self.refill == "always" or state.opening):
            raise PositionError(Flaw.UNFILLED)
        for card in state.cards:
            if card.rank == 1:
                raise PositionError(Flaw.ALWAYS_HOME, card=card)
        for stack in chain(*state.columns):
            for upper, lower in pairwise(stack):
                if (lower.suit, lower.rank + 1) != (upper.suit, upper.rank):
                    raise PositionError(Flaw.NOT_A_STACK, card=lower)

    def may_build(self, state: State) -> bool:
        return self.building == "always" or (self.building == "after-talon" and not state.stock)

    def sources(self, state: State) -> list[Place]:
        places = []
        for index, column in enumerate(state.columns):
            if len(column) > 1:
                places.append(Place(HEAD, index))
            if column:
                places.append(Place(FOOT, index))
        return places

    def foundation_for(self, state: State, card: Card) -> int | None:
        return card.suit if len(state.foundations[card.suit]) + 1 == card.rank else None

    def wanted_by(self, state: State, foundation: int) -> list[tuple[int, int]]:
        rank = len(state.foundations[foundation]) + 1
        return [(foundation, rank)] if rank <= self.suits[foundation] else []

    def safe_move(self, state: State) -> Move | None:
        # With cards in the talon, emptying a column draws one and shifts every later deal.
        moves = [] if state.stock else self.home_moves(state)
        return self._lowest(state, moves) if moves else None

    def _deal_refusal(self, state: State) -> Refusal | None:
        if not state.stock:
            return Refusal(Reason.NOTHING_TO_DEAL)
        if all(len(column) >= self.rows for column in state.columns):
            return Refusal(Reason.COLUMNS_FULL)
        return None

    def _home_refusal(self, state: State, card: Card) -> Refusal | None:
        if self.foundation_for(state, card) is None:
            return Refusal(Reason.HOME_NEEDS, len(state.foundations[card.suit]) + 1, card.suit)
        return None

    def _build_refusal(self, state: State, cards: Stack, target: Place) -> Refusal | None:
        if not self.may_build(state):
            return Refusal(Reason.NO_BUILDING if self.building == "never" else Reason.BUILDING_LOCKED)
        if target.kind == HEAD and self.build_on == "foot":
            return Refusal(Reason.NOT_ON_HEAD)
        highest, below = cards[0], state.stack_at(target)
        if not below:
            if self.empty_rank is not None and highest.rank != self.empty_rank:
                return Refusal(Reason.EMPTY_NEEDS, self.empty_rank)
            return None
        if below[-1].suit != highest.suit:
            return Refusal(Reason.WRONG_SUIT)
        if below[-1].rank != highest.rank + 1:
            return Refusal(Reason.WRONG_RANK, below[-1].rank - 1, highest.suit)
        return None

    def _build_candidates(self, state: State) -> Iterator[Move]:
        if not self.may_build(state):
            return
        stacks = {place: state.stack_at(place) for place in self.sources(state)}
        ending_in = {stack[-1]: place for place, stack in stacks.items()}
        empty = [Place(FOOT, index) for index, column in enumerate(state.columns) if not column]
        for source, stack in stacks.items():
            # The card above part of a stack is in that stack, so only a whole one can join another.
            if parent := ending_in.get(Card(stack[0].suit, stack[0].rank + 1)):
                yield Move(source, parent, len(stack))
            for target in empty:
                for size in range(1, len(stack) + 1):
                    yield Move(source, target, size)

    def _deal(self, state: State) -> Applied:
        columns = list(state.columns)
        open_columns = [index for index, column in enumerate(columns) if len(column) < self.rows]
        events = []
        for index, card in zip(open_columns, state.stock, strict=False):
            columns[index] += ((card,),)
            events.append(Event(Happening.DEALT, (card,), index))
        after = state._replace(columns=tuple(columns), stock=state.stock[len(events) :], opening=False)
        return self._noting_unlock(state, after, events)

    def _carry(self, state: State, move: Move) -> Applied:
        columns, foundations, stock = list(state.columns), state.foundations, state.stock
        stack = state.stack_at(move.source)
        cards, left = stack[-move.size :], stack[: -move.size]
        events: list[Event] = []

        # Placing comes first, so that a column's two ends keep their meaning when one joins the other.
        if move.target == HOME:
            foundations = self._send_home(state, cards[0], events)
        else:
            column = columns[move.target.column]
            if move.target.kind == HEAD:
                columns[move.target.column] = (column[0] + cards, *column[1:])
            else:
                columns[move.target.column] = (*column[:-1], state.stack_at(move.target) + cards)
            events.append(Event(Happening.MOVED, cards, move.target.column))

        index, kept = move.source.column, (left,) if left else ()
        if move.source.kind == HEAD:
            columns[index] = kept + columns[index][1:]
            if not left:
                events.append(Event(Happening.SLID, sum(columns[index], ()), index))
        else:
            columns[index] = columns[index][:-1] + kept
        if not columns[index] and stock and (self.refill == "always" or state.opening):
            columns[index], stock = (stock[:1],), stock[1:]
            events.append(Event(Happening.REFILLED, columns[index][0], index))
        after = state._replace(columns=tuple(columns), foundations=foundations, stock=stock)
        return self._noting_unlock(state, after, events)

    def _noting_unlock(self, before: State, after: State, events: list[Event]) -> Applied:
        if self.may_build(after) and not self.may_build(before):
            events.append(Event(Happening.BUILDING_UNLOCKED))
        return after, tuple(events)
