"""Rough measures of SVG shapes: enough to tell a body from a sliver or a speck."""

import math
import re
from collections.abc import Mapping
from functools import lru_cache
from itertools import islice
from operator import mul

from game.content.themes.theme_images import numbers

Point = tuple[float, float]

_SUBPATH = re.compile(r"[Mm][^Mm]*")
_COMMAND = re.compile(r"([MLHVCSQTAmlhvcsqta])([^MLHVCSQTAZmlhvcsqtaz]*)")
_NOT_PAIRS = re.compile("[HVAa-y]")
_TRANSFORM = re.compile(r"(scale|matrix)\s*\(([^)]*)\)")
_ARGUMENTS = {"M": 2, "L": 2, "T": 2, "H": 1, "V": 1, "C": 6, "S": 4, "Q": 4, "A": 7}
_LONG_PATH = 120
_SUBPATHS_MEASURED = 3
_CHARACTERS_MEASURED = 20_000


def first_number(text: str, default: float) -> float:
    return (numbers(text) or [default])[0] if text else default


def scale_of(transform: str) -> float:
    scale = 1.0
    for name, text in _TRANSFORM.findall(transform):
        given = numbers(text) or [1.0]
        is_matrix = name == "matrix" and len(given) > 3
        area = given[0] * given[3] - given[1] * given[2] if is_matrix else given[0] * given[-1]
        scale *= math.sqrt(abs(area))
    return max(scale, 1e-6)


def measure(tag: str, attributes: Mapping[str, str]) -> tuple[float, float]:
    """The shape's length, and how thick it is on the whole: a disc's diameter, or twice a band's width."""
    if tag == "path":
        return _measure_path(attributes.get("d", "")[:_CHARACTERS_MEASURED])
    if tag in ("polygon", "polyline"):
        return _measure_outline(_pairs(attributes.get("points", "")))

    def side(name: str) -> float:
        return first_number(attributes.get(name, ""), 0)

    if tag == "line":
        return math.dist((side("x1"), side("y1")), (side("x2"), side("y2"))), 0
    if tag == "rect":
        across, down = side("width"), side("height")
    else:
        across, down = 2 * (side("r") or side("rx")), 2 * (side("r") or side("ry"))
    return max(across, down), 2 * across * down / (across + down) if across + down > 0 else 0


@lru_cache(maxsize=256)
def _measure_path(data: str) -> tuple[float, float]:
    """Cached, since courts share many paths."""
    subpaths = islice(_SUBPATH.finditer(data), _SUBPATHS_MEASURED)
    return max((_measure_outline(_points(each[0])) for each in subpaths), default=(0, 0))


def _measure_outline(points: list[Point]) -> tuple[float, float]:
    if len(points) < 2:
        return 0, 0
    xs, ys = zip(*points, strict=True)
    area = abs(sum(map(mul, xs, ys[1:] + ys[:1])) - sum(map(mul, ys, xs[1:] + xs[:1]))) / 2
    perimeter = sum(map(math.dist, points, points[1:] + points[:1]))
    return max(max(xs) - min(xs), max(ys) - min(ys)), 4 * area / perimeter if perimeter else 0


def _pairs(text: str) -> list[Point]:
    given = numbers(text)
    return list(zip(given[::2], given[1::2], strict=False))


def _points(subpath: str) -> list[Point]:
    """The end of every segment, and about the middle of every curve."""
    if len(subpath) > _LONG_PATH and not _NOT_PAIRS.search(subpath):
        # Short curves keep close to their control points, and those are quicker to read.
        return _pairs(subpath)
    x = y = 0.0
    points: list[Point] = []
    for letter, text in _COMMAND.findall(subpath):
        command, given = letter.upper(), numbers(text)
        count, relative = _ARGUMENTS[command], letter != command
        for start in range(0, len(given) - count + 1, count):
            left, top = (x, y) if relative else (0.0, 0.0)
            last = given[start + count - 1]
            if command == "H":
                x = left + last
            elif command == "V":
                y = top + last
            else:
                end_x, end_y = left + given[start + count - 2], top + last
                mid_x, mid_y = (x + end_x) / 2, (y + end_y) / 2
                if command == "A":
                    points.append(_arc_middle((x, y), (end_x, end_y), *given[start : start + 5]))
                elif count > 2:
                    pull_x = left + (given[start] + given[start + count - 4]) / 2
                    pull_y = top + (given[start + 1] + given[start + count - 3]) / 2
                    points.append((mid_x + 0.7 * (pull_x - mid_x), mid_y + 0.7 * (pull_y - mid_y)))
                x, y = end_x, end_y
            points.append((x, y))
    return points


def _arc_middle(start: Point, end: Point, *arc: float) -> Point:
    chord = math.dist(start, end) or 1e-6
    radius = max((arc[0] + arc[1]) / 2, chord / 2)
    depth = math.sqrt(max(0, radius * radius - chord * chord / 4))
    rise = (radius + depth if arc[3] else radius - depth) * (1 if arc[4] else -1) / chord
    return (start[0] + end[0]) / 2 + rise * (end[1] - start[1]), (start[1] + end[1]) / 2 - rise * (
        end[0] - start[0]
    )
