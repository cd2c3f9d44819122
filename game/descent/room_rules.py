"""A run's table as `Rules`, so that the ordinary table can show it a card at a time."""

from dataclasses import dataclass, fields
from typing import NamedTuple

from game.descent import choices
from game.descent.actions import Play, after
from game.descent.charms.moves import Cast
from game.descent.run import Phase, Run
from game.descent.table.position import Position
from game.engine.deal import Deal
from game.engine.errors import IllegalMoveError
from game.engine.events import Event, Happening
from game.engine.labyrinth import LabyrinthRules
from game.engine.moves import HOME, Move, Place, is_build
from game.engine.refusals import Reason, Refusal
from game.engine.rules import Applied, Status
from game.engine.state import State
from game.solver.labyrinth.board import as_move

GUARDIANS_ACT = Move(Place("g"), Place("g"))


class Ban(NamedTuple):
    """The cause of a refusal by a room's rule."""

    value: str


class RoomState(State):
    """The cards as they are seen, which follow the run a step behind until its cascades have been shown."""

    run: Run
    act: Position | None
    """What the guardian is yet to be seen doing."""

    def __eq__(self, other: object) -> bool:
        return self is other

    def __ne__(self, other: object) -> bool:
        return self is not other

    __hash__ = object.__hash__


def room_state(state: State, run: Run, act: Position | None = None) -> RoomState:
    result = RoomState(*state)
    result.run, result.act = run, act
    return result


def run_at(state: State) -> Run:
    assert isinstance(state, RoomState)
    return state.run


@dataclass(frozen=True)
class RoomRules(LabyrinthRules):
    """The run decides what is legal. The solver knows nothing of these rules: never ask it about them."""

    opening: RoomState | None = None

    @classmethod
    def of(cls, run: Run) -> "RoomRules":
        plain = {field.name: getattr(run.pack.rules, field.name) for field in fields(LabyrinthRules)}
        return cls(**plain, opening=room_state(run.pack.state(run.play.position), run))

    def start(self, deal: Deal) -> State:
        return self.opening if self.opening and isinstance(deal, str) else super().start(deal)

    def safe_move(self, state: State) -> Move | None:
        acting = isinstance(state, RoomState) and state.act is not None
        return super().safe_move(state) or (GUARDIANS_ACT if acting else None)

    def status(self, state: State) -> Status:
        """A card can always be pried out."""
        return "won" if state.won else "playing"

    def legal_moves(self, state: State) -> list[Move]:
        if self.safe_move(state):
            return self.home_moves(state)
        run = run_at(state)
        playing = run.phase is Phase.TABLE and run.oil
        return list(dict.fromkeys(choice.move for choice in choices.builds(run))) if playing else []

    def refusal(self, state: State, move: Move) -> Refusal | None:
        if not is_build(move):
            return None if move == GUARDIANS_ACT else super().refusal(state, move)
        run = run_at(state)
        if (
            run.phase is Phase.TABLE
            and run.oil
            and not self.safe_move(state)
            and choices.choice_for(run, move)
        ):
            return None
        if not isinstance(move, Cast) and (refusal := super().refusal(state, move)):
            return refusal
        forbidden = move in map(as_move, run.pack.builds(run.play.position)) and run.room.twist.ban
        return Refusal(Ban(run.room.twist.ban) if forbidden else Reason.NO_CARD)

    def apply(self, state: State, move: Move) -> Applied:
        assert isinstance(state, RoomState)
        run, act = state.run, state.act
        if move.target == HOME:
            shown, events = super().apply(state, move)
            return room_state(shown, run, act), events
        if move == GUARDIANS_ACT and act:
            return self._shown(state, run, act, None)
        if refusal := self.refusal(state, move):
            raise IllegalMoveError(f"{move} is not legal: {refusal.text()}")
        run = after(run, Play(move))
        moved, *acts = run.play.stages
        return self._shown(state, run, moved, acts[0] if acts else None)

    def _shown(self, before: State, run: Run, position: Position, act: Position | None) -> Applied:
        """The events tell of each card that went home, and of the first stack to reach a column."""
        state = room_state(run.pack.state(position), run, act)
        homes = zip(before.foundations, state.foundations, strict=True)
        events = [Event(Happening.WENT_HOME, now[-1:], now[0].suit) for was, now in homes if was != now]
        for index, (was, now) in enumerate(zip(before.columns, state.columns, strict=True)):
            arrived = tuple(card for stack in now for card in stack if all(card not in each for each in was))
            if not arrived and sum(now, ()) != sum(was, ()) and len(sum(now, ())) == len(sum(was, ())):
                arrived = now[-1]
            events += [Event(Happening.MOVED, arrived, index)] * bool(arrived)
        return state, tuple(events)
