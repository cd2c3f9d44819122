"""Digs the Descent's built-in floors from their plans, and writes them as Tiled maps in levels/descent.

The maze is dug on a coarse grid, whose spots lie on every second tile with walls between them.

Changing a built-in floor's rooms or corridors changes the runs of shared seeds, and sets saved runs aside.
"""

import heapq
import random
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from game.content.floors.plan import TILES, Area, Cell, neighbours

FOLDER = Path(__file__).parents[2] / "levels" / "descent"
TILE = 48
SPOTS = (29, 8)
WIDTH, HEIGHT = 2 * SPOTS[0] + 1, 2 * SPOTS[1] + 1
LANES = {"t": 0, "u": 1, "m": 3, "l": 5, "b": 6}
"""A room's row of spots, by its letter: top, upper, middle, lower and bottom."""
LITTER = {1: ("rubble", "rubble", "grate", "bones"), 2: ("mushrooms", "mushrooms", "grate", "rubble")}
LITTER[3] = ("bones", "bones", "rubble", "grate")
ORNAMENTS = {1: ("urn", "pillar"), 2: ("crystal", "urn"), 3: ("brazier", "pillar")}


class Plan(NamedTuple):
    """Each step lists its corridors: "mt" leads from the middle room to the top room of the next step."""

    name: str
    depth: int
    steps: str


PLANS = {
    "old-cellars": Plan("The Old Cellars", 1, "mu ml | ut um lm lb | tu mu ml bl | uu ul ll | um lm"),
    "cloister": Plan("The Cloister", 1, "mt mm mb | tu mu ml bl | ut um lm lb | tu mu ml bl | um lm"),
    "granary": Plan("The Granary", 1, "mu ml | uu lu ll | ut um lm lb | tt tm mm mb bb | tm mm bm"),
    "cisterns": Plan("The Cisterns", 2, "mt mm mb | tt mt mm bm bb | tu mu ml bl | uu ul ll | um lm"),
    "drowned-hall": Plan("The Drowned Hall", 2, "mu ml | ut um lm lb | tt tm mm mb bb | tu mu ml bl | um lm"),
    "grotto": Plan("The Grotto", 2, "mt mm mb | tu mu ml bl | uu lu ll | ut um lm lb | tm mm bm"),
    "foundry": Plan("The Foundry", 3, "mu ml | ut um lm lb | tu mu ml bl | ut um lm lb | tm mm bm"),
    "ossuary": Plan("The Ossuary", 3, "mt mm mb | tt tm mm mb bb | tu mu ml bl | uu lu ll | um lm"),
    "horned-gate": Plan("The Horned Gate", 3, "mt mm mb | tu mu ml bl | ut um lm lb | tu mu ml bl | um lm"),
}


class BlockedError(Exception):
    """The corridors dug so far leave no way for the next."""


class Dig:
    """One attempt at a floor."""

    def __init__(self, plan: Plan, chance: random.Random) -> None:
        self.plan, self.chance = plan, chance
        self.ground = {(x, y): "wall" for y in range(HEIGHT) for x in range(WIDTH)}
        self.props: dict[Cell, str] = {}
        self.free = {(x, y) for y in range(SPOTS[1]) for x in range(SPOTS[0])}
        self.corridors: list[Cell] = []
        steps = [step.split() for step in plan.steps.split("|")]
        rooms = {(0, "m"): Area(0, LANES["m"], 3, 2)}
        for column, step in enumerate(steps[:-1], 1):
            rooms |= {
                (column, lane): Area(5 * column, LANES[lane], 3, 2) for lane in (way[1] for way in step)
            }
        rooms[len(steps), "m"] = Area(5 * len(steps), 2, 4, 3)
        self.rooms = [self._hollow(room) for room in rooms.values()]
        for column, step in enumerate(steps):
            for start, end in map(tuple, chance.sample(step, len(step))):
                self._join(rooms[column, start], rooms[column + 1, end])
        self._dig_dead_ends()
        self._furnish()

    def _hollow(self, room: Area) -> Area:
        self.free -= set(room.cells())
        tiles = Area(2 * room.x + 1, 2 * room.y + 1, 2 * room.width - 1, 2 * room.height - 1)
        self.ground |= dict.fromkeys(tiles.cells(), "floor")
        return tiles

    def _open(self, one: Cell, other: Cell, tile: str = "floor") -> Cell:
        """Digs from a spot to its neighbour, and returns the tile between them."""
        between = (one[0] + other[0] + 1, one[1] + other[1] + 1)
        self.ground[between] = self.ground[2 * other[0] + 1, 2 * other[1] + 1] = tile
        return between

    def _join(self, start: Area, end: Area) -> None:
        """Random costs make the cheapest way wind."""
        goal = set(end.cells())
        waiting = [(self.chance.random(), [spot]) for spot in start.cells()]
        heapq.heapify(waiting)
        seen = set(start.cells())
        while waiting:
            cost, way = heapq.heappop(waiting)
            if way[-1] in goal:
                self.props[[self._open(*pair) for pair in pairwise(way)][-1]] = "door"
                self.free -= set(way)
                self.corridors += way[1:-1]
                return
            for spot in neighbours(way[-1]):
                if spot not in seen and (spot in self.free or spot in goal) and start.x < spot[0] < end.x + 2:
                    seen.add(spot)
                    heapq.heappush(waiting, (cost + self.chance.random() ** 3, [*way, spot]))
        raise BlockedError

    def _dig_dead_ends(self) -> None:
        """They make it a labyrinth. What they cannot reach is flooded."""
        growing = self.chance.sample(self.corridors, len(self.corridors) // 3)
        while growing:
            if not (onward := [spot for spot in neighbours(growing[-1]) if spot in self.free]):
                growing.pop()
                continue
            spot = self.chance.choice(onward)
            self._open(growing[-1], spot)
            self.free.remove(spot)
            growing += [spot] if self.chance.random() < 0.8 else []
        for spot in sorted(self.free):
            for other in (each for each in neighbours(spot) if each in self.free):
                self._open(spot, other, "water")
        for x in range(2, WIDTH - 1, 2):
            for y in range(2, HEIGHT - 1, 2):
                if all(self.ground[cell] == "water" for cell in neighbours((x, y))):
                    self.ground[x, y] = "water"

    def _furnish(self) -> None:
        chance, depth = self.chance, self.plan.depth
        for room in self.rooms:
            for x, tile in ((1, "torch"), (room.width // 2, "banner"), (room.width - 2, "torch")):
                if self.ground[room.x + x, room.y - 1] == "wall":
                    self.props[room.x + x, room.y - 1] = tile
            ornament = chance.choice(ORNAMENTS[depth])
            for x in (room.x, room.x + room.width - 1):
                for y in (room.y, room.y + room.height - 1):
                    walled = sum(self.ground[cell] == "wall" for cell in neighbours((x, y))) == 2
                    if walled and chance.random() < 0.75:
                        self.props[x, y] = ornament
        last = self.rooms[-1]
        self.props[last.x + last.width - 1, last.middle[1]] = "stairs"
        inside = {cell for room in self.rooms for cell in room.cells()}
        for (x, y), tile in self.ground.items():
            if (x, y) in self.props or (x, y) in inside or (x, y + 1) in inside:
                continue
            if tile == "floor" and sum(self.ground[cell] == "floor" for cell in neighbours((x, y))) == 1:
                self.props[x, y] = chance.choice(ORNAMENTS[depth][:1] + LITTER[depth][:1])
            elif tile == "floor" and chance.random() < 0.1:
                self.props[x, y] = chance.choice(LITTER[depth])
            elif tile == "wall" and self.ground.get((x, y + 1)) == "floor" and chance.random() < 0.12:
                self.props[x, y] = "relief"


def dig(floor_id: str) -> Dig:
    chance = random.Random(floor_id)
    while True:
        try:
            return Dig(PLANS[floor_id], chance)
        except BlockedError:
            continue


def as_tmx(floor: Dig) -> str:
    size = f'width="{WIDTH}" height="{HEIGHT}"'
    lines = [
        '<?xml version="1.0" encoding="UTF-8"?>',
        f'<map version="1.8" orientation="orthogonal" renderorder="right-down" {size} tilewidth="{TILE}" '
        f'tileheight="{TILE}" infinite="0" nextlayerid="4" nextobjectid="{len(floor.rooms) + 1}">',
        " <properties>",
        f'  <property name="depth" type="int" value="{floor.plan.depth}"/>',
        f'  <property name="name" value="{floor.plan.name}"/>',
        " </properties>",
        ' <tileset firstgid="1" source="maze.tsx"/>',
    ]
    for number, (name, tiles) in enumerate((("Ground", floor.ground), ("Props", floor.props)), 1):
        rows = (
            ",".join(str(TILES.index(tiles[x, y]) + 1 if (x, y) in tiles else 0) for x in range(WIDTH))
            for y in range(HEIGHT)
        )
        lines += [f' <layer id="{number}" name="{name}" {size}>', '  <data encoding="csv">']
        lines += [",\n".join(rows), "</data>", " </layer>"]
    lines.append(' <objectgroup id="3" name="Rooms">')
    for number, room in enumerate(floor.rooms, 1):
        role = {1: "entrance", len(floor.rooms): "guardian"}.get(number, "room")
        box = " ".join(f'{key}="{value * TILE}"' for key, value in room._asdict().items())
        lines.append(f'  <object id="{number}" type="{role}" {box}/>')
    return "\n".join([*lines, " </objectgroup>", "</map>", ""])


def main() -> None:
    for floor_id in PLANS:
        (FOLDER / f"{floor_id}.tmx").write_text(as_tmx(dig(floor_id)), "utf-8", newline="\n")


if __name__ == "__main__":
    main()
