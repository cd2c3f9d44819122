"""The rooms that a seed had in 2.0. Nothing here may change.

Each line of `tables-2.0.txt` is a shelf, a game, par, a position code, and the moves that empty its talon.
"""

from collections import Counter
from typing import NamedTuple

from game.content.files.reading import decode_text, read_bytes
from game.content.floors.plan import FloorMap
from game.content.paths import data_root
from game.descent.maze import Kind, drawn_maps, fixed_kinds, room_id, walking_order
from game.descent.seeds import draw, in_drawn_order

_ELITES = ("draught", "narrow", "rooted", "bowed", "oracle")
_GUARDIANS = ("gorgon", "janus", "minotaur")
_WEIGHTS = {Kind.TABLE: 8, Kind.ELITE: 3, Kind.WAGER: 3, Kind.SHRINE: 3, Kind.WELL: 3}
_MOST_A_FLOOR = {Kind.ELITE: 2, Kind.WAGER: 2, Kind.SHRINE: 1, Kind.WELL: 1}
_RESTS = {Kind.SHRINE, Kind.WELL}


class OldRoom(NamedTuple):
    floor: int
    kind: Kind
    shelf: str = ""
    """The id of its twist, `plain` or `rush`."""
    game: str = ""
    par: int = 0
    code: str = ""
    dealing: tuple[str, ...] = ()


def old_rooms(seed: int, rung: int) -> dict[str, OldRoom]:
    path = data_root() / "levels" / "descent" / "tables-2.0.txt"
    lines = [line.split() for line in decode_text(read_bytes(path), path).splitlines()]
    rooms: dict[str, OldRoom] = {}
    for floor, floor_map in enumerate(drawn_maps(seed), 1):
        twists = in_drawn_order(range(len(_ELITES)), seed, "twists", floor)
        for place, kind in _kinds(seed, floor_map).items():
            shelves = {Kind.TABLE: "plain", Kind.WAGER: "rush", Kind.GUARDIAN: _GUARDIANS[floor - 1]}
            if kind is Kind.ELITE:
                twists.append(twists.pop(0))
                shelves[kind] = _ELITES[twists[-1]]
            room = OldRoom(floor, kind)
            if shelf := shelves.get(kind):
                tables = [line[1:] for line in lines if line[0] == f"{shelf}-{floor + (rung > 0)}"]
                first, taken = draw(seed, "table", room_id(floor, place)) % len(tables), rooms.values()
                game, par, code, *dealing = next(
                    each for each in tables[first:] + tables if all(each[2] != old.code for old in taken)
                )
                room = OldRoom(floor, kind, shelf, game, int(par), code, tuple(dealing))
            rooms[room_id(floor, place)] = room
    return rooms


def _kinds(seed: int, floor_map: FloorMap) -> dict[int, Kind]:
    rooms, order, kinds = floor_map.rooms, walking_order(floor_map), fixed_kinds(floor_map)
    for place in (each for each in order if each not in kinds):
        parents = [each for each in order if place in rooms[each].doors]
        counts = Counter(kinds.values())
        barred = {kind for kind, most in _MOST_A_FLOOR.items() if counts[kind] >= most}
        barred |= {kinds[door] for each in parents for door in rooms[each].doors if door in kinds}
        neighbours = {kinds.get(each) for each in (*parents, *rooms[place].doors)}
        if neighbours & _RESTS or (floor_map.depth == 1 and Kind.ENTRANCE in neighbours):
            barred |= _RESTS
        lots = [kind for kind, weight in _WEIGHTS.items() if kind not in barred for _ in range(weight)]
        kinds[place] = lots[draw(seed, "kind", floor_map.depth, place) % len(lots)] if lots else Kind.TABLE
    return {place: kinds[place] for place in order}
