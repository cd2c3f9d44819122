"""Moves a focus by geometry."""

from collections.abc import Mapping
from typing import Protocol, TypeVar

T = TypeVar("T")

SIDEWAYS_COST = 3.0


class Area(Protocol):
    @property
    def x(self) -> float: ...
    @property
    def y(self) -> float: ...
    @property
    def width(self) -> float: ...
    @property
    def height(self) -> float: ...


def nearest_towards(origin: Area, direction: tuple[int, int], areas: Mapping[T, Area]) -> T | None:
    """The closest area in a direction, preferring those in line with the origin."""
    horizontal = direction[0] != 0
    (start, length), (side, breadth) = _spans(origin, horizontal)
    costs: dict[T, float] = {}
    for key, area in areas.items():
        (other_start, other_length), (other_side, other_breadth) = _spans(area, horizontal)
        ahead = (other_start + other_length / 2 - start - length / 2) * sum(direction)
        if ahead < max(length, other_length) / 2 - 1:
            continue
        offset = abs(other_side + other_breadth / 2 - side - breadth / 2)
        apart = max(0.0, offset - (breadth + other_breadth) / 2 + 1)
        costs[key] = ahead - other_length / 2 + SIDEWAYS_COST * apart + offset / 10 + (length if apart else 0)
    return min(costs, key=costs.__getitem__, default=None)


def _spans(area: Area, horizontal: bool) -> tuple[tuple[float, float], tuple[float, float]]:
    across, down = (area.x, area.width), (area.y, area.height)
    return (across, down) if horizontal else (down, across)
