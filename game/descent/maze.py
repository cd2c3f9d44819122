"""What lies behind each door. It follows from the seed and the difficulty alone."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum
from graphlib import TopologicalSorter
from itertools import cycle
from typing import NamedTuple

from game.content.floors.library import floor_maps
from game.content.floors.plan import DEPTHS, FloorMap
from game.descent.difficulties import in_force
from game.descent.seeds import draw, in_drawn_order
from game.descent.table.guardians import GUARDIANS, LAST_GUARDIAN
from game.descent.table.twists import HAZARDS, NO_TWIST, Twist

FLOORS = len(DEPTHS)
GAMES = ("relaxed-labyrinth", "bamberger", "keighvin", "omiya", "the-menagerie")
"""A floor's tables are all in the deck of one of these."""


class Kind(Enum):
    """The values are those of floor maps and of `descent --json`."""

    ENTRANCE = "entrance"
    TABLE = "table"
    HOARD = "hoard"
    WAGER = "rush"
    ELITE = "elite"
    SHRINE = "shrine"
    WELL = "well"
    SHOP = "shop"
    GUARDIAN = "guardian"


class Terms(NamedTuple):
    """What a kind of table asks and pays."""

    harder: int
    """Added to its floor's par."""
    short: int
    """Added to the oil by which its floor pays less than par."""
    coins: int


PARS = (3, 4, 5)
SHORTFALLS = (0, 3, 4)
"""For each floor."""
TERMS = {
    Kind.TABLE: Terms(0, 0, 0),
    Kind.HOARD: Terms(0, 1, 4),
    Kind.WAGER: Terms(0, 0, 3),
    Kind.ELITE: Terms(1, 2, 0),
    Kind.GUARDIAN: Terms(1, 1, 2),
}
_ON_A_MAP = {kind.value: kind for kind in Kind} | {"trader": Kind.WELL}
_WEIGHTS = {
    Kind.TABLE: 6,
    Kind.HOARD: 3,
    Kind.WAGER: 3,
    Kind.ELITE: 3,
    Kind.SHRINE: 2,
    Kind.WELL: 2,
    Kind.SHOP: 6,
}
_MOST_A_FLOOR = {Kind.HOARD: 2, Kind.WAGER: 2, Kind.ELITE: 2, Kind.SHRINE: 1, Kind.WELL: 1, Kind.SHOP: 2}
_RESTS = {Kind.SHRINE, Kind.WELL, Kind.SHOP}


@dataclass(frozen=True)
class Room:
    floor: int
    """From 1."""
    place: int
    """Its id on the floor's map."""
    kind: Kind
    doors: tuple[str, ...]
    """A guardian's one door leads to the next floor's entrance."""
    game: str = ""
    """Of its table, if it has one."""
    par: int = 0
    oil: int = 0
    coins: int = 0
    """What the table pays, before charms and difficulty."""
    twist: Twist = NO_TWIST

    @property
    def id(self) -> str:
        return room_id(self.floor, self.place)


@dataclass(frozen=True)
class Maze:
    maps: dict[int, FloorMap]
    """By floor."""
    rooms: dict[str, Room]
    """Each comes after all that lead to it."""

    def guardian_of(self, floor: int) -> Room:
        return self.rooms[room_id(floor, self.maps[floor].guardian.id)]


def room_id(floor: int, place: int) -> str:
    return f"{floor}-{place}"


def drawn_maps(seed: int) -> list[FloorMap]:
    return [
        min(floor_maps(floor), key=lambda each: draw(seed, "map", each.depth, each.id)) for floor in DEPTHS
    ]


def build_maze(seed: int, difficulty: int = 0, maps: Sequence[FloorMap] = ()) -> Maze:
    """With `maps`, only those floors."""
    by_floor = {each.depth: each for each in maps or drawn_maps(seed)}
    games = in_drawn_order(GAMES, seed, "games")
    lesser = in_drawn_order(GUARDIANS.keys() - {LAST_GUARDIAN.id}, seed, "guardians")
    guardians = [*(GUARDIANS[each] for each in lesser[: FLOORS - 1]), LAST_GUARDIAN]
    rules_everywhere = any(each.rules_everywhere for each in in_force(difficulty))
    rooms: list[Room] = []
    for floor, floor_map in by_floor.items():
        hazards = in_drawn_order(HAZARDS, seed, "twists", floor)
        of_elites, of_others = cycle(hazards), cycle(hazards[::-1])
        for place, kind in _kinds(seed, floor_map).items():
            doors = tuple(room_id(floor, door) for door in floor_map.rooms[place].doors)
            twist = NO_TWIST
            if kind is Kind.GUARDIAN:
                twist, below = guardians[floor - 1], by_floor.get(floor + 1)
                doors = (room_id(floor + 1, below.entrance.id),) if below else ()
            elif kind is Kind.ELITE or (rules_everywhere and kind in TERMS):
                twist = HAZARDS[next(of_elites if kind is Kind.ELITE else of_others)]
            if terms := TERMS.get(kind):
                par = PARS[floor - 1] + terms.harder
                oil = max(0, par - SHORTFALLS[floor - 1] - terms.short)
                rooms.append(Room(floor, place, kind, doors, games[floor - 1], par, oil, terms.coins, twist))
            else:
                rooms.append(Room(floor, place, kind, doors))
    return Maze(by_floor, {room.id: room for room in rooms})


def walking_order(floor_map: FloorMap) -> list[int]:
    """Each room comes after all that lead to it."""
    rooms = floor_map.rooms
    before = {place: sorted(each for each in rooms if place in rooms[each].doors) for place in sorted(rooms)}
    return list(TopologicalSorter(before).static_order())


def fixed_kinds(floor_map: FloorMap) -> dict[int, Kind]:
    fixed = {
        place: room.kind if room.role == "room" else room.role for place, room in floor_map.rooms.items()
    }
    return {place: _ON_A_MAP[word] for place, word in fixed.items() if word}


def _kinds(seed: int, floor_map: FloorMap) -> dict[int, Kind]:
    """The doors of a fork differ, and no two rests come in a row. The stairs, with their shop, are one."""
    rooms, order, kinds = floor_map.rooms, walking_order(floor_map), fixed_kinds(floor_map)
    for place in order:
        if place in kinds:
            continue
        parents = [each for each in order if place in rooms[each].doors]
        counts = Counter(kinds.values())
        barred = {kinds[door] for each in parents for door in rooms[each].doors if door in kinds}
        if {kinds.get(each) for each in (*parents, *rooms[place].doors)} & {*_RESTS, Kind.ENTRANCE}:
            barred |= _RESTS
        lots = [kind for kind, weight in _WEIGHTS.items() if kind not in barred for _ in range(weight)]
        lots = [kind for kind in lots if counts[kind] < _MOST_A_FLOOR.get(kind, len(rooms))] or lots
        kinds[place] = lots[draw(seed, "kind", floor_map.depth, place) % len(lots)] if lots else Kind.TABLE
    return {place: kinds[place] for place in order}
