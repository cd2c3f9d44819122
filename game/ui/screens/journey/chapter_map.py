"""Where everything lies on a chapter's map. It draws nothing."""

import math
from collections.abc import Sequence
from enum import Enum, auto
from itertools import pairwise
from typing import NamedTuple

from pygame import Vector2

from game.content.puzzles.puzzle_file import Puzzle
from game.player.supply.chapters import Paths

WIDTH = 900
"""In the map's own units, which a wide view enlarges."""
_MARGIN = 104
_SPAN = WIDTH - 2 * _MARGIN
_TOP = 166
_SWAY, _WAVELENGTH = 24, 104
_TURN = 112


class Kind(Enum):
    LESSON = auto()
    ROAD = auto()
    TRAIL = auto()
    LANDMARK = auto()
    GATE = auto()
    """Leads to the next chapter."""


class _Room(NamedTuple):
    along: float
    above: float
    below: float


_ROOM = {
    Kind.LESSON: _Room(184, 70, 100),
    Kind.ROAD: _Room(108, 74, 70),
    Kind.TRAIL: _Room(96, 58, 58),
    Kind.LANDMARK: _Room(236, 104, 96),
    Kind.GATE: _Room(130, 70, 104),
}


class Stop(NamedTuple):
    kind: Kind
    puzzle: Puzzle | None = None
    game: str = ""
    """A landmark's."""
    at: Vector2 = Vector2()
    heading: Vector2 = Vector2()


class Leg(NamedTuple):
    """The way from one stop to the next, as a Bézier curve."""

    points: tuple[Vector2, Vector2, Vector2, Vector2]
    start: Stop | None
    end: Stop

    @property
    def is_road(self) -> bool:
        return self.end.kind is not Kind.TRAIL and (self.end.kind is not Kind.LANDMARK or self.start is None)

    def point(self, share: float) -> Vector2:
        points = list(self.points)
        while len(points) > 1:
            points = [points[index].lerp(points[index + 1], share) for index in range(len(points) - 1)]
        return points[0]


class ChapterMap:
    """The road winds down to its gate. The side trails fork from its last stop, one game after another."""

    def __init__(self, paths: Paths, has_gate: bool, seed: int) -> None:
        self.stops: list[Stop] = []
        self.legs: list[Leg] = []
        self.height: float = _TOP
        self._seed, self._rows = seed, 0
        road = [Stop(Kind.LESSON if puzzle.teaching else Kind.ROAD, puzzle) for puzzle in paths.road]
        if road and road[0].kind is Kind.LESSON:
            road.insert(0, Stop(Kind.LANDMARK, game=paths.road[0].game))
        self._wind(road + [Stop(Kind.GATE)] * has_gate)
        self.trails_top = self.height
        for game, puzzles in paths.trails.items():
            self._wind([Stop(Kind.LANDMARK, game=game), *(Stop(Kind.TRAIL, puzzle) for puzzle in puzzles)])
        self.height += 40

    def _wind(self, stops: Sequence[Stop]) -> None:
        for row in _rows(stops):
            rooms = [_ROOM[stop.kind] for stop in row]
            self.height += max(room.above for room in rooms)
            # A stop may stand at the very end of a row, but a landmark's width must lie within it.
            lead = rooms[0].along / 3 if row[0].kind is Kind.LANDMARK else 0
            places = [lead]
            for before, room in pairwise(rooms):
                places.append(places[-1] + (before.along + room.along) / 2)
            stretch = min(1.9, _SPAN / max(1, places[-1]))
            for stop, place in zip(row, places, strict=True):
                self._add(stop, place * stretch)
            self.height += max(room.below for room in rooms)
            self._rows += 1

    def _add(self, stop: Stop, along: float) -> None:
        way = -1 if self._rows % 2 else 1
        x = WIDTH / 2 + way * (along - _SPAN / 2)
        phase = x / _WAVELENGTH + 0.8 * self._rows + 2.4 * self._seed
        heading = Vector2(1, _SWAY / _WAVELENGTH * math.cos(phase)).normalize() * way
        stop = stop._replace(at=Vector2(x, self.height + _SWAY * math.sin(phase)), heading=heading)
        start = next((each for each in reversed(self.stops) if each.kind is not Kind.GATE), None)
        self.legs.append(
            Leg(_curve(start, stop, forks=bool(self.stops) and start is not self.stops[-1]), start, stop)
        )
        self.stops.append(stop)


def _rows(stops: Sequence[Stop]) -> list[list[Stop]]:
    """As few as will hold the stops, about equally full."""
    length = sum(_ROOM[stop.kind].along for stop in stops)
    count = math.ceil(length / (_SPAN + 110))
    rows: list[list[Stop]] = [[] for _ in range(count)]
    passed = 0.0
    for stop in stops:
        along = _ROOM[stop.kind].along
        rows[int((passed + along / 2) / length * count)].append(stop)
        passed += along
    return rows


def _curve(start: Stop | None, end: Stop, forks: bool) -> tuple[Vector2, Vector2, Vector2, Vector2]:
    if start is None:
        edge = Vector2(-120, end.at.y - 30)
        return (edge, edge + Vector2(80, 0), end.at - end.heading * 80, end.at)
    if forks:
        return (start.at, start.at + Vector2(0, 110), end.at - Vector2(0, 110), end.at)
    if start.heading.x * end.heading.x > 0:
        reach = start.at.distance_to(end.at) / 3
        return (start.at, start.at + start.heading * reach, end.at - end.heading * reach, end.at)
    way = math.copysign(1, start.heading.x)
    bend = way * (max(way * start.at.x, way * end.at.x) + _TURN)
    return (start.at, Vector2(bend, start.at.y), Vector2(bend, end.at.y), end.at)
