"""A run: an immutable value that each action turns into the next."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from functools import reduce
from itertools import takewhile
from typing import NamedTuple

from game.content.catalog import Catalog
from game.content.files.errors import quoted
from game.content.language import tr
from game.content.levels.level import Level
from game.descent.actions import (
    Abandon,
    Buy,
    Clear,
    Enter,
    GiveUp,
    Pass,
    RunAction,
    RunError,
    Take,
    format_action,
)
from game.descent.charms import CHARMS, STARTING_POOL, USES_A_FLOOR
from game.descent.ladder import DEARER, FEWER_CHARMS, LESS_OIL
from game.descent.maze import Kind, Maze, Room, build_maze
from game.descent.rules import CharmedRules, builds_in
from game.descent.seeds import in_drawn_order, seed_code
from game.descent.spells import SPELLS
from game.descent.tables import played
from game.descent.tally import Stakes, Tally, tally
from game.engine.moves import Move, is_build
from game.engine.state import State

STARTING_OIL, CAPACITY = 6, 8
FLASK_OIL, PHOENIX_OIL = 3, 6
OIL_PRICE = 1000
"""Of the first measure at a well on the first floor."""
POINTS_FOR_OIL_LEFT = 500


class Phase(Enum):
    DOORS = auto()
    TABLE = auto()
    OFFER = auto()
    WELL = auto()
    WON = auto()
    LOST = auto()


class Visit(NamedTuple):
    """How one table ended."""

    room: str
    tally: Tally | None
    """None if it was given up."""


@dataclass(frozen=True)
class Run:
    seed: int
    rung: int
    pool: frozenset[str]
    """The charms that were unlocked when it began."""
    maze: Maze = field(compare=False, repr=False)
    catalog: Catalog = field(compare=False, repr=False)
    path: tuple[str, ...]
    """The rooms entered, the present one last."""
    oil: int
    phase: Phase = Phase.OFFER
    score: int = 0
    streak: int = 0
    """Tables in a row cleared at par or better."""
    charms: tuple[str, ...] = ()
    spent: tuple[str, ...] = ()
    """A charm's id for each time that it has been used on this floor."""
    relit: bool = False
    """Whether the Phoenix Feather has been used."""
    bought: int = 0
    """At the present well."""
    visits: tuple[Visit, ...] = ()
    actions: tuple[RunAction, ...] = ()

    @classmethod
    def begin(cls, catalog: Catalog, seed: int, rung: int = 0, pool: Iterable[str] = STARTING_POOL) -> "Run":
        """It opens at the first entrance, with the offer of a charm."""
        maze, oil = build_maze(seed, rung), STARTING_OIL - 2 * (rung >= LESS_OIL)
        return cls(seed, rung, frozenset(pool), maze, catalog, (next(iter(maze.rooms)),), oil)

    @property
    def code(self) -> str:
        return seed_code(self.seed, self.rung)

    @property
    def room(self) -> Room:
        return self.maze.rooms[self.path[-1]]

    @property
    def doors(self) -> list[Room]:
        return [self.maze.rooms[door] for door in self.room.doors]

    @property
    def over(self) -> bool:
        return self.phase in (Phase.WON, Phase.LOST)

    @property
    def capacity(self) -> int:
        return CAPACITY + FLASK_OIL * ("flask" in self.charms)

    @property
    def offers(self) -> list[str]:
        """A charm that works on other charms waits until the player has one of those."""
        if self.phase is not Phase.OFFER:
            return []
        useless = set() if SPELLS.keys() & self.charms else {"tinder", "whetstone"}
        if not any(CHARMS[charm].bends_a_rule for charm in self.charms):
            useless.add("bell")
        drawn = in_drawn_order(self.pool - useless - set(self.charms), self.seed, "offer", self.room.id)
        return drawn[: 3 - (self.rung >= FEWER_CHARMS)]

    @property
    def charm_price(self) -> int:
        """In oil."""
        return int(self.room.kind is Kind.SHRINE)

    @property
    def can_take(self) -> bool:
        return self.phase is Phase.OFFER and self.oil > self.charm_price

    @property
    def oil_price(self) -> int:
        """In points, for the next measure."""
        return OIL_PRICE * self.room.floor * (self.bought + 1) * (2 if self.rung >= DEARER else 1)

    @property
    def can_buy(self) -> bool:
        return self.phase is Phase.WELL and self.score >= self.oil_price and self.oil < self.capacity

    @property
    def give_up_price(self) -> int | None:
        """In oil. None at the last guardian, from whom there is no way on."""
        if not self.room.doors:
            return None
        price = {Kind.GUARDIAN: 5, Kind.RUSH: 2}.get(self.room.kind, 3)
        return price + (self.rung >= DEARER) - 2 * ("sandals" in self.charms)

    @property
    def stakes(self) -> Stakes:
        return Stakes(self.room, self.charms, self.oil, self.capacity, self.streak, self.rung)

    @property
    def uses(self) -> dict[str, int]:
        """How many casts each spell has left on this floor."""
        most = USES_A_FLOOR * (2 if "whetstone" in self.charms else 1)
        return {charm: most - self.spent.count(charm) for charm in self.charms if charm in SPELLS}

    def level(self) -> Level:
        """The game of the present room's table, under its own rules."""
        assert self.room.table is not None
        return self.catalog.level(self.room.table.game)

    def rules(self) -> CharmedRules:
        """Of the present room's table."""
        return CharmedRules.over(self.level().rules, self.charms, self.uses, self.room.twist)

    def position(self, moves: Iterable[Move] = ()) -> State:
        """Of the present room's table, after some moves."""
        assert self.room.table is not None
        return played(self.rules(), self.room.table.position(self.level().rules), moves)

    def replayed(self, actions: Iterable[RunAction]) -> "Run":
        return reduce(Run.after, actions, self)

    def after(self, action: RunAction) -> "Run":
        """Raises a `UserError` for an action that is not allowed now."""
        return replace(self._changed_by(action), actions=(*self.actions, action))

    def _changed_by(self, action: RunAction) -> "Run":
        match self.phase, action:
            case Phase.DOORS, Enter(room) if room in self.room.doors:
                return self._enter(self.maze.rooms[room])
            case Phase.TABLE, Clear() as clear:
                return self._clear(clear)
            case Phase.TABLE, GiveUp() if (price := self.give_up_price) is not None:
                visits, streak = (*self.visits, Visit(self.room.id, None)), self.streak
                left = replace(self, visits=visits, streak=streak * ("sandals" in self.charms))
                return left._with_oil(-price, Phase.DOORS)
            case Phase.OFFER, Take(charm) if self.can_take and charm in self.offers:
                taken = replace(self, charms=(*self.charms, charm))
                return taken._with_oil(FLASK_OIL * (charm == "flask") - self.charm_price, Phase.DOORS)
            case Phase.WELL, Buy() if self.can_buy:
                return replace(
                    self, oil=self.oil + 1, score=self.score - self.oil_price, bought=self.bought + 1
                )
            case Phase.OFFER | Phase.WELL, Pass():
                return replace(self, phase=Phase.DOORS)
            case _, Abandon() if not self.over:
                return replace(self, phase=Phase.LOST)
        raise RunError(tr("{action} cannot be done at this point", action=quoted(format_action(action))))

    def _enter(self, room: Room) -> "Run":
        rests = {Kind.ENTRANCE: Phase.DOORS, Kind.SHRINE: Phase.OFFER, Kind.WELL: Phase.WELL}
        spent = self.spent if room.floor == self.room.floor else ()
        phase = rests.get(room.kind, Phase.TABLE)
        return replace(self, path=(*self.path, room.id), phase=phase, spent=spent, bought=0)

    def _clear(self, clear: Clear) -> "Run":
        room, state = self.room, self.position(clear.moves)
        if not state.won:
            raise RunError(tr("Those moves do not clear the table"))
        builds = builds_in(state)
        cascade = sum(1 for _ in takewhile(lambda move: not is_build(move), reversed(clear.moves)))
        paid = tally(self.stakes, builds, cascade, clear.seconds)
        run = replace(
            self,
            score=self.score + paid.score,
            streak=(self.streak + 1) * (paid.over_par <= 0),
            spent=(*self.spent, *(build.charm for build in builds if build.charm in SPELLS)),
            visits=(*self.visits, Visit(room.id, paid)),
        )
        onward = Phase.OFFER if room.twist else Phase.DOORS
        run = run._with_oil(paid.oil, onward if room.doors else Phase.WON)
        return replace(run, score=run.score + POINTS_FOR_OIL_LEFT * run.oil * (run.phase is Phase.WON))

    def _with_oil(self, change: int, phase: Phase) -> "Run":
        """Goes on to `phase`, unless the lamp goes out."""
        if (oil := min(self.capacity, self.oil + change)) > 0:
            return replace(self, oil=oil, phase=phase)
        if "phoenix" in self.charms and not self.relit:
            return replace(self, oil=PHOENIX_OIL, phase=phase, relit=True)
        return replace(self, oil=0, phase=Phase.LOST)
