"""A run as it stands. `actions.after` gives the next one, and nothing changes a run that it has returned."""

from dataclasses import dataclass, field
from enum import Enum
from functools import lru_cache
from typing import NamedTuple

from game.content.catalog import Catalog
from game.descent.bearers import BEARERS, SEEKER
from game.descent.charms.catalogue import CHARMS, STARTING_POOL
from game.descent.charms.effects import Gain, Perk
from game.descent.difficulties import in_force
from game.descent.maze import Kind, Maze, Room
from game.descent.room_tables import composition, pack_for
from game.descent.seeds import seed_code
from game.descent.table.position import Pack, Position
from game.engine.errors import UserError
from game.engine.moves import Move

LOW_OIL = 3
"""With this much or less, the lamp burns low."""


class RunError(UserError):
    """An action that the run does not allow now."""


class Phase(Enum):
    DOORS = "doors"
    TABLE = "table"
    OFFER = "offer"
    SHOP = "shop"
    WELL = "well"
    WON = "won"
    LOST = "lost"


class Setup(NamedTuple):
    """What is chosen before a run."""

    seed: int
    difficulty: int = 0
    bearer: str = SEEKER.id
    relaxed: bool = False
    """Whether rewinds are free."""
    pool: frozenset[str] = STARTING_POOL
    """The charms that it can offer."""


class Payout(NamedTuple):
    """One line of a table's earnings."""

    gain: Gain
    charm: str = ""
    label: str = ""
    """If no charm pays it. Pass it to `tr`."""


class TablePlay(NamedTuple):
    """The play at the present room's table."""

    position: Position
    pay: int
    """The oil that clearing it pays."""
    moves: tuple[Move, ...] = ()
    burnt: int = 0
    """By those moves."""
    cost: int = 0
    """What the last of them took from the lamp."""
    payouts: tuple[Payout, ...] = ()
    paid: tuple[str, ...] = ()
    """A charm's id for each time that it has paid."""
    suit: int = 0
    """The cards of the suit last built with."""
    stages: tuple[Position, ...] = ()
    """Of the last move, before each cascade: what the player did, and then what a guardian did."""

    @property
    def points(self) -> int:
        return sum(each.gain.points for each in self.payouts)

    @property
    def multiplier(self) -> int:
        return 1 + sum(each.gain.multiplier for each in self.payouts)


@dataclass
class Run:
    setup: Setup
    maze: Maze = field(compare=False, repr=False)
    catalog: Catalog = field(compare=False, repr=False)
    path: tuple[str, ...]
    """The rooms entered, the present one last."""
    phase: Phase = Phase.DOORS
    oil: int = 0
    coins: int = 0
    score: int = 0
    best_table: int = 0
    rewinds: int = 0
    charms: tuple[str, ...] = ()
    spent: tuple[str, ...] = ()
    """A charm's id for each use of it on this floor."""
    counted: tuple[str, ...] = ()
    """A charm's id for each signal that it has counted towards its next pay."""
    story: str = ""
    """A letter for each table: `p` at par or better, `o` over par, and `x` not cleared."""
    guardians: int = 0
    """How many have fallen."""
    offers: tuple[str, ...] = ()
    """The charms for sale or to choose from."""
    bought: tuple[str, ...] = ()
    """The other wares bought in this room."""
    table: TablePlay | None = None
    """It stays after it is cleared, until the next room."""
    earlier: "Run | None" = field(default=None, compare=False, repr=False)
    """As it was before the last move at this table."""

    @property
    def code(self) -> str:
        return seed_code(self.setup.seed, self.setup.difficulty)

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
    def perks(self) -> Perk:
        return _perks(self.setup.bearer, self.setup.difficulty, self.charms)

    @property
    def pack(self) -> Pack:
        return pack_for(self.catalog, self.room)

    @property
    def play(self) -> TablePlay:
        """`table`, where there must be one."""
        assert self.table is not None
        return self.table

    @property
    def streak(self) -> int:
        """Tables in a row at par or better."""
        return len(self.story) - len(self.story.rstrip("p"))

    @property
    def can_rewind(self) -> bool:
        return self.phase is Phase.TABLE and bool(self.earlier) and (self.setup.relaxed or self.rewinds > 0)

    def compose_ahead(self, seconds: float) -> bool:
        """Works on the tables behind the doors, and then the guardian's. Returns whether there was work."""
        for room in (*self.doors, self.maze.guardian_of(self.room.floor)):
            if room.game and room.id not in self.path:
                table = composition(self.catalog, self.setup.seed, room)
                if not table.found:
                    table.work(seconds)
                    return True
        return False

    def oil_from(self, room: Room) -> int:
        return max(
            0, room.oil + self.perks.table_oil + self.perks.guardian_oil * (room.kind is Kind.GUARDIAN)
        )

    def coins_from(self, room: Room) -> int:
        return max(0, room.coins + self.perks.table_coins)

    def uses_left(self, charm_id: str) -> int | None:
        """None for a charm that is not used up by a move."""
        uses = CHARMS[charm_id].uses
        return max(0, uses + self.perks.uses - self.spent.count(charm_id)) if uses else None


@lru_cache(maxsize=256)
def _perks(bearer: str, difficulty: int, charms: tuple[str, ...]) -> Perk:
    burdens = (each.perk for each in in_force(difficulty))
    return Perk.total([BEARERS[bearer].perk, *burdens, *(CHARMS[each].perk for each in charms)])
