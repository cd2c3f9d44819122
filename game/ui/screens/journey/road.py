"""The road that winds from the near edge of a chapter's scenery to its door, in the scenery's units."""

import math
from bisect import bisect_left
from itertools import accumulate, pairwise
from random import Random

from pygame import FRect, Vector2

_STEPS_A_BEND = 12
_FAR_SIZE = 0.8
"""Of a thing at the door, against one at the near edge."""
_FINALE = Vector2(0, 20)


class Road:
    """Has `count` stops within `field`, the last of them at the door. `seed` decides how it bends."""

    def __init__(self, field: FRect, count: int, seed: int) -> None:
        self._field, self._seed = field, seed
        bends = _bends(field, count, Random(seed))
        self.points = _smoothed(bends)
        steps = (a.distance_to(b) / self.size_at(b) for a, b in pairwise(self.points))
        self._lengths = list(accumulate(steps, initial=0.0))
        self._first, self._last = (self._lengths[index * _STEPS_A_BEND] for index in (2, len(bends) - 2))
        self._count = count

    def at(self, stop: float) -> Vector2:
        """Where a stop is, counted from 0; a fraction lies between two."""
        length = self._last - (self._last - self._first) * (1 - stop / max(1, self._count - 1))
        index = min(max(1, bisect_left(self._lengths, length)), len(self.points) - 1)
        before, after = self._lengths[index - 1 : index + 1]
        return self.points[index - 1].lerp(
            self.points[index], max(0, min(1, (length - before) / (after - before)))
        )

    def size_at(self, point: Vector2) -> float:
        return _FAR_SIZE + (1 - _FAR_SIZE) * max(0, min(1, point.y / self._field.bottom))

    def edges(self, width: float) -> list[Vector2]:
        """Up one side and down the other. It is seen at a slant, so it is narrower where it runs across."""
        sides = []
        for point, following in pairwise(self.points):
            across = (following - point).normalize().rotate(90) * width / 2 * self.size_at(point) ** 2
            across.y *= 0.62
            sides.append((point + across, point - across))
        return [left for left, _ in sides] + [right for _, right in reversed(sides)]

    def wayside(self) -> list[tuple[Vector2, bool]]:
        """Places clear of the road, the farthest first, each with whether a tall thing has room there."""
        random, area = Random(self._seed), self._field.inflate(240, 50).move(0, 22)
        taken = [FRect(point.x - 34, point.y - 28, 68, 58) for point in self.points]
        places = []
        for _ in range(round(area.width * area.height / 2200)):
            at = Vector2(random.uniform(area.left, area.right), random.uniform(area.top, area.bottom))
            if FRect(at.x - 20, at.y - 18, 40, 18).collidelist(taken) < 0:
                places.append((at, FRect(at.x - 16, at.y - 52, 32, 52).collidelist(taken) < 0))
                taken.append(FRect(at.x - 130, at.y - 60, 260, 110))
        return sorted(places, key=lambda place: place[0].y)


def _bends(field: FRect, count: int, random: Random) -> list[Vector2]:
    """Two beyond the picture's side, then the first stop, rows to and fro, the finale and the door."""
    rows = max(2, math.ceil(count * 150 / field.width), round(field.height / 150))
    gap = field.height / (rows - 1)
    bends: list[Vector2] = []
    for row in range(rows):
        heading, last = (1 if (rows - row) % 2 else -1), row == rows - 1
        y, inset = field.bottom - gap * row, field.width * 0.035 * row
        start, end = (field.left + inset, field.right - inset)[::heading]
        start += heading * (60 if row else 0)
        end = -95 if last else end - heading * (60 + random.uniform(0, field.width * 0.16))
        if row:
            start = bends[-1].x
            bends.append(Vector2(start - heading * min(62, gap * 0.6), y + gap / 2))
        else:
            bends += [Vector2(start - heading * far, y + far * 0.12) for far in (700, 200)]
        parts, sway = max(1, round(abs(end - start) / 270)), random.choice((-1, 1))
        for part in range(parts + 1):
            swing = (
                sway
                * (-1) ** part
                * random.uniform(0.06, 0.17)
                * min(1.5 * (gap - 60), 150)
                * (0 < part < parts)
            )
            swing -= gap * 0.15 * (part == parts and not last)
            bends.append(Vector2(start + (end - start) * part / parts, min(y + swing, field.bottom)))
    return [*bends, _FINALE, Vector2(0, -6)]


def _smoothed(bends: list[Vector2]) -> list[Vector2]:
    """A curve through every bend, which leaves each in the direction from the one before to the one after."""
    points = []
    padded = [bends[0], *bends, bends[-1]]
    for before, start, end, after in zip(padded, padded[1:], padded[2:], padded[3:], strict=False):
        reach = start.distance_to(end) * 0.36
        heading = (end - start).normalize()
        leaving = start + (heading + _direction(before, start)).normalize() * reach
        arriving = end - (heading + _direction(end, after)).normalize() * reach
        for step in range(_STEPS_A_BEND):
            t, u = step / _STEPS_A_BEND, 1 - step / _STEPS_A_BEND
            points.append(start * u**3 + leaving * 3 * u * u * t + arriving * 3 * u * t * t + end * t**3)
    return [*points, bends[-1]]


def _direction(start: Vector2, end: Vector2) -> Vector2:
    return (end - start).normalize() if end != start else Vector2()
