"""A floor of the Descent as it is drawn: its tiles, its rooms, and the ways that its corridors make."""

from collections import deque
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

Cell = tuple[int, int]
Role = Literal["entrance", "room", "guardian"]

TILES = (
    *("floor", "wall", "water", "door", "stairs", "torch", "banner", "relief"),
    *("pillar", "urn", "crystal", "brazier", "bones", "rubble", "mushrooms", "grate"),
)
"""In the order of the tileset."""
WALLS = frozenset({"wall", "torch", "banner", "relief"})
SOLID = WALLS | {"water", "pillar", "urn", "crystal", "brazier"}
ROLES: tuple[Role, ...] = ("entrance", "room", "guardian")
KINDS = ("table", "elite", "rush", "shrine", "well", "hoard", "shop")
DEPTHS = (1, 2, 3)


class Area(NamedTuple):
    """A rectangle of cells."""

    x: int
    y: int
    width: int
    height: int

    @property
    def middle(self) -> Cell:
        return (self.x + self.width // 2, self.y + self.height // 2)

    def cells(self) -> list[Cell]:
        return [(self.x + x, self.y + y) for y in range(self.height) for x in range(self.width)]


@dataclass(frozen=True)
class FloorRoom:
    """A place where the player stops. Its `id` is that of its object in Tiled."""

    id: int
    role: Role
    area: Area
    doors: tuple[int, ...] = ()
    """The rooms one step nearer to the guardian, from the top of the map down."""
    kind: str | None = None
    """One of `KINDS`, if the author has fixed it."""


@dataclass(frozen=True, eq=False)
class FloorMap:
    """Every way from its entrance ends at its guardian, after the same number of rooms."""

    id: str
    name: str
    depth: int
    size: tuple[int, int]
    tiles: Mapping[Cell, tuple[str, ...]]
    """From the lowest layer up. An empty cell is left out."""
    rooms: dict[int, FloorRoom]
    """The entrance comes first and the guardian last."""

    @property
    def entrance(self) -> FloorRoom:
        return next(iter(self.rooms.values()))

    @property
    def guardian(self) -> FloorRoom:
        return next(reversed(self.rooms.values()))

    def is_open(self, cell: Cell) -> bool:
        return cell in self.tiles and SOLID.isdisjoint(self.tiles[cell])

    def ways_from(self, start: int) -> dict[int, list[Cell]]:
        """The shortest walk from a room's middle to that of each room which a corridor joins to it."""
        came_from = self._explored(start)
        return {
            room.id: _walked(came_from, room.area.middle)
            for room in self.rooms.values()
            if room.id != start and room.area.middle in came_from
        }

    def way_within(self, room: int, end: Cell) -> list[Cell]:
        """From a room's middle to one of its cells. It goes nowhere if that is shut off."""
        came_from = self._explored(room)
        return _walked(came_from, end if end in came_from else self.rooms[room].area.middle)

    def _explored(self, start: int) -> dict[Cell, Cell | None]:
        """Each cell that can be reached from a room's middle, with the one before it."""
        owner, passable = self._owners, self._open_cells
        came_from: dict[Cell, Cell | None] = {self.rooms[start].area.middle: None}
        waiting = deque(came_from)
        while waiting:
            cell = waiting.popleft()
            inside = owner.get(cell, start)
            for step in neighbours(cell):
                # Another room may be entered, but not crossed.
                if step in passable and step not in came_from and inside in (start, owner.get(step)):
                    came_from[step] = cell
                    waiting.append(step)
        return came_from

    @cached_property
    def _owners(self) -> dict[Cell, int]:
        return {cell: room.id for room in self.rooms.values() for cell in room.area.cells()}

    @cached_property
    def _open_cells(self) -> frozenset[Cell]:
        return frozenset(filter(self.is_open, self.tiles))


def neighbours(cell: Cell) -> tuple[Cell, ...]:
    x, y = cell
    return ((x + 1, y), (x, y - 1), (x, y + 1), (x - 1, y))


def _walked(came_from: Mapping[Cell, Cell | None], end: Cell) -> list[Cell]:
    way = [end]
    while (before := came_from[way[-1]]) is not None:
        way.append(before)
    return way[::-1]
