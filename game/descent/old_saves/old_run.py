"""Works out a 2.0 run's oil and score from its actions, by that release's sums. Nothing here may change."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import takewhile
from typing import NamedTuple

from game.content.catalog import Catalog
from game.descent.charms.moves import Cast, read_move
from game.descent.choices import bent_builds, cast_choice
from game.descent.maze import FLOORS, Kind
from game.descent.old_saves.old_maze import OldRoom
from game.descent.run import Phase
from game.descent.table.position import Pack, pack_of
from game.descent.table.twists import NO_TWIST
from game.engine.moves import Move, is_build
from game.engine.state import State
from game.solver.labyrinth.board import highest_card

_POINTS = {Kind.TABLE: 100, Kind.WAGER: 100, Kind.ELITE: 150, Kind.GUARDIAN: 200}
_RESTS = {Kind.ENTRANCE: Phase.DOORS, Kind.SHRINE: Phase.OFFER, Kind.WELL: Phase.WELL}


class OldStep(NamedTuple):
    move: Move
    state: State
    """After it."""
    top: int = 0
    """The highest card that a build moved, or was aimed at."""
    parks: bool = False
    charm: str = ""


def replayed(catalog: Catalog, room: OldRoom, words: Iterable[str]) -> Iterator[OldStep]:
    """Raises `ValueError` or a `UserError` for a move that no charm allows."""
    rules = catalog.level(room.game).rules
    pack, state = pack_of(rules), rules.start(room.code)
    for move in (read_move(word.rstrip("*")) for word in words):
        before, top, charm = state, 0, ""
        if isinstance(move, Cast) or pack.rules.refusal(state, move):
            state, top, charm = _charmed(pack, state, move)
        else:
            top = pack.bit(state.stack_at(move.source)[-move.size]) if is_build(move) else 0
            state, charm = pack.rules.apply(state, move)[0], "key" * bool(rules.refusal(state, move))
        parks = charm == "shears" or (is_build(move) and not before.columns[move.target.column])
        yield OldStep(move, state, top, parks, charm)


def _charmed(pack: Pack, state: State, move: Move) -> tuple[State, int, str]:
    position = pack.position(state)
    bends = (
        each for charm in ("crown", "ladder", "mask") for each in bent_builds(pack, NO_TWIST, position, charm)
    )
    for choice in [cast_choice(position, move)] if isinstance(move, Cast) else bends:
        if choice and (isinstance(move, Cast) or choice.move == move):
            return pack.state(choice.position), highest_card(choice.cards), choice.charm
    raise ValueError(move)


@dataclass
class OldRun:
    catalog: Catalog
    rooms: dict[str, OldRoom]
    rung: int
    path: list[str]
    oil: int
    phase: Phase = Phase.OFFER
    score: int = 0
    best_table: int = 0
    streak: int = 0
    guardians: int = 0
    bought: int = 0
    story: str = ""
    relit: bool = False
    charms: list[str] = field(default_factory=list)
    spent: list[str] = field(default_factory=list)

    @property
    def room(self) -> OldRoom:
        return self.rooms[self.path[-1]]

    @property
    def _capacity(self) -> int:
        return 8 + 3 * ("flask" in self.charms)

    def do(self, action: str) -> None:
        """Raises `ValueError` or a `UserError` for one that 2.0 cannot have saved."""
        match self.phase, action.lower().split():
            case Phase.DOORS, ["enter", room] if room in self.rooms:
                self.spent = self.spent if self.rooms[room].floor == self.room.floor else []
                self.path.append(room)
                self.phase, self.bought = _RESTS.get(self.room.kind, Phase.TABLE), 0
            case Phase.TABLE, ["clear", seconds, *moves]:
                self._clear(list(replayed(self.catalog, self.room, moves)), seconds)
            case Phase.TABLE, ["give-up"]:
                sandals = "sandals" in self.charms
                price = {Kind.GUARDIAN: 5, Kind.WAGER: 2}.get(self.room.kind, 3) + (self.rung >= 2)
                self.streak, self.story = self.streak * sandals, self.story + "x"
                self._change_oil(2 * sandals - price, Phase.DOORS)
            case Phase.OFFER, ["take", charm]:
                self.charms.append(charm)
                self._change_oil(3 * (charm == "flask") - (self.room.kind is Kind.SHRINE), Phase.DOORS)
            case Phase.WELL, ["buy"]:
                self.oil, self.bought = self.oil + 1, self.bought + 1
                self.score -= 1000 * self.room.floor * self.bought * (2 if self.rung >= 2 else 1)
            case Phase.OFFER | Phase.WELL, ["pass"]:
                self.phase = Phase.DOORS
            case _, ["abandon"]:
                self.phase = Phase.LOST
            case _:
                raise ValueError(action)

    def _clear(self, steps: list[OldStep], seconds: str) -> None:
        room, charms = self.room, self.charms
        builds = [step for step in steps if is_build(step.move)]
        casts = [step.charm for step in builds if isinstance(step.move, Cast)]
        free = ("tinder" in charms and bool(casts)) + any(step.charm == "key" for step in builds)
        over = len(builds) - free - room.par
        oil = -over + (over == 0 and "olive" in charms)
        if over > 0:
            oil = -(1 + (room.shelf == "draught") + (self.rung >= 5)) * (over - ("thread" in charms))
        cascade = len(list(takewhile(lambda step: not is_build(step.move), reversed(steps))))
        points, multiplier = self._bonuses(builds[: room.par], cascade, oil)
        points += _POINTS[room.kind] * max(room.par, 2) + 50 * self.rung
        if room.kind is Kind.WAGER:
            clock = 30 + 20 * room.par
            points += (
                300 * (over <= 0) if seconds == "untimed" else 600 * max(0, clock - int(seconds)) // clock
            )
        self.streak = (self.streak + 1) * (over <= 0)
        score = points * (1 + multiplier + min(self.streak, 3) + max(0, -over))
        self.score, self.best_table = self.score + score, max(self.best_table, score)
        self.spent, self.story = self.spent + casts, self.story + "po"[over > 0]
        self.guardians += room.kind is Kind.GUARDIAN
        onward = Phase.OFFER if room.kind in (Kind.ELITE, Kind.GUARDIAN) else Phase.DOORS
        self._change_oil(oil, Phase.WON if (room.kind, room.floor) == (Kind.GUARDIAN, FLOORS) else onward)
        self.score += 500 * self.oil * (self.phase is Phase.WON)

    def _bonuses(self, builds: list[OldStep], cascade: int, oil: int) -> tuple[int, int]:
        """The points and the multiplier that the charms add."""
        points = {
            "loom": 100
            * sum(not (each.parks or each.charm in ("hook", "plumb", "wheel")) for each in builds),
            "square": 120 * sum(each.parks for each in builds),
            "comet": 8 * cascade,
            "chalice": 300 * max(0, self.oil + oil - self._capacity),
        }
        multipliers = {
            "bell": 2 * sum(bool(each.charm) for each in builds),
            "ember": 3 * (self.oil <= 4),
            "laurel": 2 * (self.room.kind in (Kind.ELITE, Kind.GUARDIAN)),
        }
        return sum(points.get(each, 0) for each in self.charms), sum(
            multipliers.get(each, 0) for each in self.charms
        )

    def _change_oil(self, change: int, phase: Phase) -> None:
        self.oil, self.phase = min(self._capacity, self.oil + change), phase
        if self.oil <= 0 and "phoenix" in self.charms and not self.relit:
            self.oil, self.relit = 6, True
        elif self.oil <= 0:
            self.oil, self.phase = 0, Phase.LOST
