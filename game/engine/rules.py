"""What every family of games answers."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from typing import ClassVar, Literal

from game.engine.cards import Card
from game.engine.deal import Deal
from game.engine.errors import IllegalMoveError
from game.engine.events import Event, Happening
from game.engine.flaws import Flaw, PositionError
from game.engine.home_piles import with_the_rest_home
from game.engine.moves import DEAL, FOOT, HOME, Move, Place
from game.engine.position_code import cards_of_code
from game.engine.refusals import Reason, Refusal
from game.engine.state import Stack, State

MOST_COLUMNS = 12
"""A composed position may have this many, or as many as its game."""

Status = Literal["playing", "stuck", "won"]
Applied = tuple[State, tuple[Event, ...]]


class Rules(ABC):
    """A family's rules with one game's parameters. `refusal` alone decides what is legal."""

    family: ClassVar[str]
    suits: tuple[int, ...]
    columns: int
    packs: int = 1

    @property
    @abstractmethod
    def card_count(self) -> int: ...

    @property
    @abstractmethod
    def foundation_count(self) -> int: ...

    @property
    def allows_building(self) -> bool:
        return True

    @abstractmethod
    def _dealt(self, number: int) -> State: ...

    @abstractmethod
    def _check_position(self, state: State) -> None:
        """Raises a `PositionError` for what this family never allows."""

    @abstractmethod
    def sources(self, state: State) -> list[Place]:
        """The places that hold cards in play."""

    @abstractmethod
    def foundation_for(self, state: State, card: Card) -> int | None:
        """The leftmost foundation that takes the card."""

    @abstractmethod
    def wanted_by(self, state: State, foundation: int) -> list[tuple[int, int]]:
        """Each suit and rank that a foundation would take next."""

    @abstractmethod
    def safe_move(self, state: State) -> Move | None:
        """A foundation move that provably keeps a winnable game winnable."""

    @abstractmethod
    def _deal_refusal(self, state: State) -> Refusal | None: ...

    @abstractmethod
    def _home_refusal(self, state: State, card: Card) -> Refusal | None: ...

    @abstractmethod
    def _build_refusal(self, state: State, cards: Stack, target: Place) -> Refusal | None: ...

    @abstractmethod
    def _build_candidates(self, state: State) -> Iterator[Move]:
        """Every legal move to a column, and perhaps others."""

    @abstractmethod
    def _deal(self, state: State) -> Applied: ...

    @abstractmethod
    def _carry(self, state: State, move: Move) -> Applied: ...

    def start(self, deal: Deal) -> State:
        """The first position of a deal number, or the one that a position code holds."""
        return self.completed(cards_of_code(deal)) if isinstance(deal, str) else self._dealt(deal)

    def completed(self, state: State) -> State:
        """With every card that it lacks put home. Raises a `PositionError` if the position is impossible."""
        most = max(self.columns, MOST_COLUMNS)
        if not 1 <= len(state.columns) <= most:
            raise PositionError(Flaw.COLUMNS, count=len(state.columns), most=most)
        self._check_position(state)
        return with_the_rest_home(state, self.suits, self.packs)

    def refusal(self, state: State, move: Move) -> Refusal | None:
        if move == DEAL:
            return self._deal_refusal(state)
        stack = self._stack_in_play(state, move.source)
        if not stack:
            return Refusal(Reason.NO_CARD)
        if not 1 <= move.size <= len(stack):
            return Refusal(self._oversize_reason)
        if move.target == HOME:
            if move.size > 1:
                return Refusal(Reason.HOME_ONE_AT_A_TIME)
            return self._home_refusal(state, stack[-1])
        if move.target == move.source:
            return Refusal(Reason.SAME_PLACE)
        is_column = move.target.kind == FOOT and 0 <= move.target.column < len(state.columns)
        if move.target.column < 0 or not (is_column or self._stack_in_play(state, move.target)):
            return Refusal(Reason.NO_SUCH_PLACE)
        return self._build_refusal(state, stack[-move.size :], move.target)

    def legal_moves(self, state: State) -> list[Move]:
        """Every move that the rules allow, pointless ones too."""
        candidates = [DEAL, *(Move(source, HOME) for source in self.sources(state))]
        candidates += self._build_candidates(state)
        return [move for move in candidates if self.refusal(state, move) is None]

    def home_moves(self, state: State) -> list[Move]:
        return [
            Move(source, HOME)
            for source in self.sources(state)
            if self.foundation_for(state, state.stack_at(source)[-1]) is not None
        ]

    def apply(self, state: State, move: Move) -> Applied:
        """The next state and what happened, refills and slides included."""
        refusal = self.refusal(state, move)
        if refusal is not None:
            raise IllegalMoveError(f"{move} is not legal: {refusal.text()}", move)
        return self._deal(state) if move == DEAL else self._carry(state, move)

    def replay(self, state: State, moves: Iterable[Move]) -> State:
        for move in moves:
            state = self.apply(state, move)[0]
        return state

    def status(self, state: State) -> Status:
        if state.won:
            return "won"
        return "playing" if self.legal_moves(state) else "stuck"

    def finish(self, state: State) -> list[Move] | None:
        """The foundation moves that win from here, if no card is hidden and nothing else is needed."""
        if state.stock:
            return None
        line = []
        while moves := self.home_moves(state):
            line.append(self._lowest(state, moves))
            state = self._carry(state, line[-1])[0]
        return line if state.won else None

    _oversize_reason: ClassVar[Reason] = Reason.TOO_FEW_CARDS

    def _stack_in_play(self, state: State, place: Place) -> Stack:
        return state.stack_at(place)

    def _lowest(self, state: State, moves: list[Move]) -> Move:
        """The move of the card nearest the base rank, so that foundations rise together."""
        longest = max(self.suits)
        return min(moves, key=lambda move: (state.stack_at(move.source)[-1].rank - state.base_rank) % longest)

    def _send_home(self, state: State, card: Card, events: list[Event]) -> tuple[tuple[Card, ...], ...]:
        index = self.foundation_for(state, card)
        assert index is not None
        foundations = list(state.foundations)
        foundations[index] += (card,)
        events.append(Event(Happening.WENT_HOME, (card,), index))
        if len(foundations[index]) == self.suits[card.suit]:
            events.append(Event(Happening.SUIT_COMPLETED, foundations[index], index))
        return tuple(foundations)
