"""The Forty Thieves family: single cards on piles, with a stock and a waste."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain
from typing import ClassVar, Literal

from game.engine.cards import Card, list_cards
from game.engine.events import Event, Happening
from game.engine.flaws import Flaw, PositionError
from game.engine.moves import FOOT, HEAD, HOME, WASTE, Move, Place
from game.engine.refusals import Reason, Refusal
from game.engine.rules import Applied, Rules
from game.engine.shuffle import shuffled
from game.engine.state import Stack, State


@dataclass(frozen=True)
class FortyThievesRules(Rules):
    """All suits have one length. With a dealt base, ranks wrap on piles and foundations alike."""

    family: ClassVar[str] = "forty-thieves"
    _oversize_reason: ClassVar[Reason] = Reason.ONE_AT_A_TIME

    suits: tuple[int, ...]
    columns: int
    depth: int
    packs: int = 2
    build: Literal["any-suit", "same-suit"] = "same-suit"
    spaces: Literal["any", "waste"] = "any"
    redeals: int = 0
    base: Literal["ace", "dealt"] = "ace"

    @property
    def card_count(self) -> int:
        return sum(self.suits) * self.packs

    @property
    def foundation_count(self) -> int:
        return len(self.suits) * self.packs

    def _dealt(self, number: int) -> State:
        cards = shuffled(list_cards(self.suits, self.packs), number)
        first = (cards.pop(0),) if self.base == "dealt" else ()
        laid = cards[: self.columns * self.depth]
        return State(
            columns=tuple(tuple((card,) for card in laid[i :: self.columns]) for i in range(self.columns)),
            foundations=(first,) + ((),) * (self.foundation_count - 1),
            stock=tuple(cards[len(laid) :]),
            redeals=self.redeals,
            base_rank=first[0].rank if first else 1,
        )

    def _check_position(self, state: State) -> None:
        highest_base = self.suits[0] if self.base == "dealt" else 1
        if state.redeals > self.redeals or not 1 <= state.base_rank <= highest_base:
            raise PositionError(Flaw.OTHER_RULES)
        if self.spaces == "waste" and (state.stock or state.waste) and not all(state.columns):
            raise PositionError(Flaw.UNFILLED)
        for stack in chain(*state.columns):
            if len(stack) > 1:
                raise PositionError(Flaw.NOT_A_STACK, card=stack[1])

    def rank_below(self, rank: int) -> int | None:
        """The rank that may be built on this one."""
        if rank > 1:
            return rank - 1
        return self.suits[0] if self.base == "dealt" else None

    def sources(self, state: State) -> list[Place]:
        piles = [Place(FOOT, index) for index, column in enumerate(state.columns) if column]
        return [WASTE, *piles] if state.waste else piles

    def foundation_for(self, state: State, card: Card) -> int | None:
        height = self._height(state, card)
        for index, pile in enumerate(state.foundations):
            if len(pile) == height and (not pile or pile[0].suit == card.suit):
                return index
        return None

    def wanted_by(self, state: State, foundation: int) -> list[tuple[int, int]]:
        pile = state.foundations[foundation]
        if not pile:
            return [(suit, state.base_rank) for suit in range(len(self.suits))]
        return [] if len(pile) == self.suits[0] else [(pile[0].suit, pile[-1].rank % self.suits[0] + 1)]

    def safe_move(self, state: State) -> Move | None:
        moves = [move for move in self.home_moves(state) if self._is_safe(state, move.source)]
        return self._lowest(state, moves) if moves else None

    def _is_safe(self, state: State, source: Place) -> bool:
        """Safe when no card could ever be built on this one, and its going changes no refill.

        Then a winning line still wins with this card's moves struck out. Its twins lose
        nothing, since every foundation of the suit has already reached the rank below.
        """
        refills = self.spaces == "waste" and bool(state.stock or state.waste)
        if refills and (source == WASTE or len(state.columns[source.column]) == 1):
            return False
        card = state.stack_at(source)[0]
        height = self._height(state, card)
        if height == 0:
            return self.base == "ace"
        suits = range(len(self.suits)) if self.build == "any-suit" else [card.suit]
        caught_up = [pile for pile in state.foundations if len(pile) >= height and pile[0].suit in suits]
        return len(caught_up) == len(suits) * self.packs

    def _height(self, state: State, card: Card) -> int:
        """How many cards lie under this one on its foundation."""
        return (card.rank - state.base_rank) % self.suits[0]

    def _stack_in_play(self, state: State, place: Place) -> Stack:
        return () if place.kind == HEAD else state.stack_at(place)

    def _deal_refusal(self, state: State) -> Refusal | None:
        if state.stock or (state.redeals and state.waste):
            return None
        return Refusal(Reason.NOTHING_TO_DEAL)

    def _home_refusal(self, state: State, card: Card) -> Refusal | None:
        if self.foundation_for(state, card) is not None:
            return None
        if any(pile and pile[0].suit == card.suit for pile in state.foundations):
            return Refusal(Reason.HOME_NOT_READY)
        return Refusal(Reason.HOME_STARTS_WITH, state.base_rank)

    def _build_refusal(self, state: State, cards: Stack, target: Place) -> Refusal | None:
        below = state.stack_at(target)
        if not below:
            return None
        if self.build == "same-suit" and below[0].suit != cards[0].suit:
            return Refusal(Reason.WRONG_SUIT)
        wanted = self.rank_below(below[0].rank)
        if wanted is None:
            return Refusal(Reason.NOTHING_LOWER)
        return None if cards[0].rank == wanted else Refusal(Reason.WRONG_RANK, wanted)

    def _build_candidates(self, state: State) -> Iterator[Move]:
        for source in self.sources(state):
            rank = state.stack_at(source)[0].rank
            for index, column in enumerate(state.columns):
                if not column or self.rank_below(column[-1][0].rank) == rank:
                    yield Move(source, Place(FOOT, index))

    def _deal(self, state: State) -> Applied:
        if not state.stock:
            after = state._replace(stock=state.waste, waste=(), redeals=state.redeals - 1)
            return after, (Event(Happening.REDEALT, state.waste),)
        turned = state.stock[:1]
        after = state._replace(stock=state.stock[1:], waste=state.waste + turned)
        return after, (Event(Happening.DEALT, turned),)

    def _carry(self, state: State, move: Move) -> Applied:
        columns, foundations, stock, waste = list(state.columns), state.foundations, state.stock, state.waste
        cards = state.stack_at(move.source)
        events: list[Event] = []
        if move.target == HOME:
            foundations = self._send_home(state, cards[0], events)
        else:
            columns[move.target.column] += (cards,)
            events.append(Event(Happening.MOVED, cards, move.target.column))

        index = move.source.column
        if move.source == WASTE:
            waste = waste[:-1]
        else:
            columns[index] = columns[index][:-1]
            if not columns[index] and self.spaces == "waste" and (waste or stock):
                if waste:
                    refill, waste = waste[-1:], waste[:-1]
                else:
                    refill, stock = stock[:1], stock[1:]
                columns[index] = (refill,)
                events.append(Event(Happening.REFILLED, refill, index))
        after = state._replace(columns=tuple(columns), foundations=foundations, stock=stock, waste=waste)
        return after, tuple(events)
