"""What the player knows of one floor: where they have walked, and what the lamp shows ahead."""

from functools import cached_property, lru_cache
from itertools import pairwise

from game.content.floors.plan import Area, Cell, FloorMap
from game.descent.maze import Kind, Room
from game.descent.run import Phase, Run

OIL_A_STEP = 5
"""The lamp shows two steps of rooms, and one more for each so many measures."""
_ways_from = lru_cache(maxsize=64)(FloorMap.ways_from)


class Survey:
    """Of the run as it stands. It does not follow later actions."""

    def __init__(self, run: Run, floor: int) -> None:
        self.run, self.map = run, run.maze.maps[floor]
        self.rooms = [room for room in run.maze.rooms.values() if room.floor == floor]
        self.visited = [room for room in self.rooms if room.id in run.path]
        choosing = run.phase is Phase.DOORS and run.room.floor == floor
        self.choices = run.doors if choosing else []

    def area(self, room: Room) -> Area:
        return self.map.rooms[room.place].area

    @cached_property
    def ahead(self) -> dict[str, int]:
        """The rooms that can still be reached, each with the number of steps to it."""
        steps = {self.run.room.id: 0}
        for room in self.rooms:
            if room.id in steps:
                steps |= dict.fromkeys(room.doors, steps[room.id] + 1)
        return steps

    def in_sight(self, room: Room) -> bool:
        return room.id in self.ahead and self.ahead[room.id] <= 2 + self.run.oil // OIL_A_STEP

    @cached_property
    def walked(self) -> list[Cell]:
        start = [self.area(room).middle for room in self.visited[:1]]
        return start + [cell for pair in pairwise(self.visited) for cell in self._way(*pair)[1:]]

    @cached_property
    def standing(self) -> Cell:
        """Short of whatever is in the room, until that has been dealt with."""
        if self.run.phase is Phase.DOORS or len(self.walked) == 1:
            return self.walked[-1]
        return _short_of(self.run.room, self.walked)[-1]

    def way_to(self, door: Room) -> list[Cell]:
        here = self.run.room
        if door.floor == here.floor:
            return _short_of(door, self._way(here, door))
        stairs = [cell for cell in self.area(here).cells() if "stairs" in self.map.tiles.get(cell, ())]
        return self.map.way_within(here.place, stairs[0]) if stairs else [self.standing]

    @cached_property
    def open_doors(self) -> set[Cell]:
        return {*self.walked, *(cell for door in self.choices for cell in self.way_to(door))}

    def _way(self, start: Room, end: Room) -> list[Cell]:
        return _ways_from(self.map, start.place)[end.place]


def _short_of(room: Room, way: list[Cell]) -> list[Cell]:
    """Up to where the lamp-bearer would be hidden by what stands at the way's end."""
    (x, y), reach = way[-1], int(room.kind is Kind.GUARDIAN)
    hidden = Area(x - reach, y - 1 - reach, 1 + 2 * reach, 2 + 2 * reach).cells()
    end = len(way)
    while end > 1 and way[end - 1] in hidden:
        end -= 1
    return way[:end]
