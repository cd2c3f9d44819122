"""A layer over one game's rules. Charms only add moves to it, and a twist only takes builds away."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, fields, replace
from functools import cached_property
from typing import cast

from game.descent.spells import SPELLS, Cast, effect_of
from game.descent.twists import Build, Signs, Twist
from game.engine.errors import IllegalMoveError
from game.engine.events import Event, Happening
from game.engine.labyrinth import LabyrinthRules
from game.engine.moves import FOOT, Move, Place, is_build
from game.engine.refusals import Reason, Refusal
from game.engine.rules import Applied, Rules, Status
from game.engine.state import Stack, State

ONCE_A_TABLE = ("mask", "ladder")


class _Remembering(State):
    """A position with the builds that led to it, so that undo gives back a charm's use too."""

    builds: tuple[Build, ...] = ()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, State) and tuple.__eq__(self, other) and self.builds == builds_in(other)

    def __ne__(self, other: object) -> bool:
        return not self == other

    __hash__ = State.__hash__


def builds_in(state: State) -> tuple[Build, ...]:
    return state.builds if isinstance(state, _Remembering) else ()


def _by_hand(state: State) -> list[Build]:
    """A twist takes no notice of spells."""
    return [build for build in builds_in(state) if build.charm not in SPELLS]


def _remembering(state: State, builds: tuple[Build, ...]) -> State:
    result = _Remembering(*state)
    result.builds = builds
    return result


@dataclass(frozen=True)
class CharmedRules(LabyrinthRules):
    """The solver knows nothing of these: never ask it about them."""

    charms: tuple[str, ...] = ()
    uses: tuple[tuple[str, int], ...] = ()
    """How many casts each spell has left at the start of the table."""
    twist: Twist | None = None

    @classmethod
    def over(
        cls, rules: Rules, charms: Iterable[str], uses: dict[str, int], twist: Twist | None
    ) -> "CharmedRules":
        plain = {field.name: getattr(rules, field.name) for field in fields(LabyrinthRules)}
        return cls(**plain, charms=tuple(charms), uses=tuple(uses.items()), twist=twist)

    def uses_left(self, state: State, charm: str) -> int | None:
        """None for a charm that is not used up."""
        most = 1 if charm in ONCE_A_TABLE else dict(self.uses).get(charm)
        return None if most is None else most - sum(build.charm == charm for build in builds_in(state))

    def casts(self, state: State, charm: str) -> list[Cast]:
        """One for each card that the charm can be aimed at."""
        aims = (
            Cast.at(charm, index, depth)
            for index, column in enumerate(state.columns)
            for depth in range(sum(map(len, column)))
        )
        return [aim for aim in aims if self.refusal(state, aim) is None]

    def status(self, state: State) -> Status:
        status = super().status(state)
        rescued = status == "stuck" and any(self.casts(state, charm) for charm, _ in self.uses)
        return "playing" if rescued else status

    def refusal(self, state: State, move: Move) -> Refusal | None:
        if isinstance(move, Cast):
            ready = move.charm in SPELLS and not state.stock and self.uses_left(state, move.charm)
            return None if ready and effect_of(state, move) else Refusal(Reason.NO_CARD)
        refusal = super().refusal(state, move)
        if refusal is None and self.twist and is_build(move):
            ban = self.twist.judge(_by_hand(state), self.as_build(state, move))
            return Refusal(cast(Reason, ban)) if ban else None
        return refusal

    def signs(self, state: State) -> Signs:
        builds = _by_hand(state)
        return self.twist.signs(builds) if self.twist and builds else Signs()

    def apply(self, state: State, move: Move) -> Applied:
        if refusal := self.refusal(state, move):
            raise IllegalMoveError(f"{move} is not legal: {refusal.text()}")
        earlier = builds_in(state)
        if isinstance(move, Cast):
            (after, events), build = self._cast(state, move)
        elif is_build(move):
            build = self.as_build(state, move)
            after, events = (self._lay if build.charm in ONCE_A_TABLE else self._carry)(state, move)
        else:
            after, events = self._carry(state, move) if move.source.column >= 0 else self._deal(state)
            return _remembering(after, earlier), events
        return _remembering(after, (*earlier, build)), events

    @cached_property
    def _loosened(self) -> dict[str, LabyrinthRules]:
        """The game as each of two charms would have it."""
        plain = LabyrinthRules(**{field.name: getattr(self, field.name) for field in fields(LabyrinthRules)})
        return {"crown": replace(plain, build_on="ends"), "key": replace(plain, empty_rank=None)}

    def _build_refusal(self, state: State, cards: Stack, target: Place) -> Refusal | None:
        refusal = super()._build_refusal(state, cards, target)
        return None if refusal and self._charm_for(state, cards, target) else refusal

    def _charm_for(self, state: State, cards: Stack, target: Place) -> str:
        """The one that allows a build which the game refuses."""
        if state.stock or not self.may_build(state):
            return ""
        for charm, rules in self._loosened.items():
            if charm in self.charms and rules._build_refusal(state, cards, target) is None:
                return charm
        if target.kind != FOOT or not (below := state.stack_at(target)):
            return ""
        gap = below[-1].rank - cards[0].rank
        charm, fits = ("ladder", gap > 1) if below[-1].suit == cards[0].suit else ("mask", gap == 1)
        return charm if fits and charm in self.charms and self.uses_left(state, charm) else ""

    def _build_candidates(self, state: State) -> Iterator[Move]:
        found = dict.fromkeys(super()._build_candidates(state))
        if any(charm in self.charms for charm in ONCE_A_TABLE):
            feet = [Place(FOOT, index) for index, column in enumerate(state.columns) if column]
            for source in self.sources(state):
                sizes = range(1, len(state.stack_at(source)) + 1)
                found |= dict.fromkeys(Move(source, foot, size) for foot in feet for size in sizes)
        return iter(found)

    def as_build(self, state: State, move: Move) -> Build:
        cards = state.stack_at(move.source)[-move.size :]
        refused = super()._build_refusal(state, cards, move.target)
        charm = self._charm_for(state, cards, move.target) if refused else ""
        return Build(move.source, move.target.column, cards, not state.columns[move.target.column], charm)

    def _lay(self, state: State, move: Move) -> Applied:
        """Cards that are no run with the foot lie on it as a stack of their own."""
        after, events = self._carry(state, move)
        columns, index = list(after.columns), move.target.column
        *rest, foot = columns[index]
        columns[index] = (*rest, foot[: -move.size], foot[-move.size :])
        return after._replace(columns=tuple(columns)), events

    def _cast(self, state: State, move: Cast) -> tuple[Applied, Build]:
        effect = effect_of(state, move)
        assert effect is not None
        events: list[Event] = []
        after, column = state._replace(columns=effect.columns), effect.column
        if column is None:
            after = after._replace(foundations=self._send_home(state, effect.cards[0], events))
        else:
            events.append(Event(Happening.MOVED, effect.cards, column))
        parks = column is not None and not state.columns[column]
        return (after, tuple(events)), Build(move.source, move.target.column, effect.cards, parks, move.charm)
