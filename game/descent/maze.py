"""What lies behind each door. It follows from the seed and the rung alone."""

from collections import Counter
from dataclasses import dataclass
from enum import Enum
from graphlib import TopologicalSorter

from game.content.floors.library import floor_maps
from game.content.floors.plan import FloorMap
from game.content.language import msg
from game.descent.ladder import DEEPER
from game.descent.seeds import draw, in_drawn_order
from game.descent.tables import PLAIN, RUSH, RoomTable, read_table, shelf, shelf_name
from game.descent.twists import ELITES, GUARDIANS, Twist

FLOORS = len(GUARDIANS)


class Kind(Enum):
    ENTRANCE = "entrance"
    TABLE = "table"
    ELITE = "elite"
    RUSH = "rush"
    SHRINE = "shrine"
    WELL = "well"
    GUARDIAN = "guardian"


ABOUT = {
    Kind.ENTRANCE: (msg("Stairs"), msg("The way down.")),
    Kind.TABLE: (msg("Table"), msg("Clear it at par and you lose no oil.")),
    Kind.ELITE: (msg("Elite table"), msg("A table with a twist. It scores more, and wins a charm.")),
    Kind.RUSH: (msg("Rush"), msg("A short table against the clock. Time left over scores.")),
    Kind.SHRINE: (msg("Shrine"), msg("A charm of your choice, for a measure of oil.")),
    Kind.WELL: (msg("Well"), msg("Trade score for oil.")),
    Kind.GUARDIAN: (msg("Guardian"), msg("A table with a rule of its own bars the way.")),
}
"""Each kind's name and sentence, to pass to `tr`."""

_ON_A_MAP = {kind.value: kind for kind in Kind} | {"trader": Kind.WELL}
_WEIGHTS = {Kind.TABLE: 8, Kind.ELITE: 3, Kind.RUSH: 3, Kind.SHRINE: 3, Kind.WELL: 3}
_MOST_A_FLOOR = {Kind.ELITE: 2, Kind.RUSH: 2, Kind.SHRINE: 1, Kind.WELL: 1}
_RESTS = {Kind.SHRINE, Kind.WELL}


@dataclass(frozen=True)
class Room:
    id: str
    floor: int
    """From 1."""
    place: int
    """Its id on the floor's map."""
    kind: Kind
    doors: tuple[str, ...]
    """A guardian's one door leads to the next floor's entrance."""
    table: RoomTable | None = None
    twist: Twist | None = None


@dataclass(frozen=True)
class Maze:
    maps: tuple[FloorMap, ...]
    rooms: dict[str, Room]
    """Each comes after all that lead to it."""

    def room_at(self, floor: int, place: int) -> Room:
        return self.rooms[_room_id(floor, place)]


def build_maze(seed: int, rung: int = 0) -> Maze:
    maps = []
    for floor in range(1, FLOORS + 1):
        by_id = {each.id: each for each in floor_maps(floor)}
        maps.append(by_id[in_drawn_order(by_id, seed, "map", floor)[0]])
    rooms: dict[str, Room] = {}
    for floor, floor_map in enumerate(maps, 1):
        twists = in_drawn_order(range(len(ELITES)), seed, "twists", floor)
        for place, kind in _kinds(seed, floor, floor_map).items():
            doors = [_room_id(floor, door) for door in floor_map.rooms[place].doors]
            twist = None
            if kind is Kind.GUARDIAN:
                twist = GUARDIANS[floor - 1]
                doors = [_room_id(floor + 1, below.entrance.id) for below in maps[floor : floor + 1]]
            elif kind is Kind.ELITE:
                twists.append(twists.pop(0))
                twist = ELITES[twists[-1]]
            use = twist.id if twist else {Kind.TABLE: PLAIN, Kind.RUSH: RUSH}.get(kind)
            room_id, tier = _room_id(floor, place), floor + (rung >= DEEPER)
            table = _table(shelf_name(use, tier), draw(seed, "table", room_id), rooms) if use else None
            rooms[room_id] = Room(room_id, floor, place, kind, tuple(doors), table, twist)
    return Maze(tuple(maps), rooms)


def _room_id(floor: int, place: int) -> str:
    return f"{floor}-{place}"


def _in_order(floor_map: FloorMap) -> list[int]:
    rooms = floor_map.rooms
    before = {place: sorted(each for each in rooms if place in rooms[each].doors) for place in sorted(rooms)}
    return list(TopologicalSorter(before).static_order())


def _kinds(seed: int, floor: int, floor_map: FloorMap) -> dict[int, Kind]:
    """The doors of a fork differ where they can, and no two rests come in a row."""
    rooms, order = floor_map.rooms, _in_order(floor_map)
    fixed = {place: room.kind if room.role == "room" else room.role for place, room in rooms.items()}
    kinds = {place: _ON_A_MAP[word] for place, word in fixed.items() if word}
    for place in order:
        if place in kinds:
            continue
        parents = [each for each in order if place in rooms[each].doors]
        counts = Counter(kinds.values())
        barred = {kind for kind, most in _MOST_A_FLOOR.items() if counts[kind] >= most}
        barred |= {kinds[door] for each in parents for door in rooms[each].doors if door in kinds}
        neighbours = {kinds.get(each) for each in (*parents, *rooms[place].doors)}
        if neighbours & _RESTS or (floor == 1 and Kind.ENTRANCE in neighbours):
            barred |= _RESTS
        lots = [kind for kind, weight in _WEIGHTS.items() if kind not in barred for _ in range(weight)]
        kinds[place] = lots[draw(seed, "kind", floor, place) % len(lots)] if lots else Kind.TABLE
    return {place: kinds[place] for place in order}


def _table(shelf_id: str, number: int, rooms: dict[str, Room]) -> RoomTable:
    """The drawn one, or the next that this maze does not yet have."""
    lines, taken = shelf(shelf_id), [room.table for room in rooms.values()]
    tables = (read_table(lines[(number + step) % len(lines)]) for step in range(len(lines)))
    return next((table for table in tables if table not in taken), read_table(lines[0]))
