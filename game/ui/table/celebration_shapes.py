"""Where the cards of a won game come to rest: the finer the medal, the grander the shape."""

import math
from collections.abc import Callable
from typing import NamedTuple

from pygame import Vector2

from game.content.files.box import Box
from game.player.records.results import Medal

ONE_RING = 80
"""More cards than this make two rings."""


class Pose(NamedTuple):
    centre: Vector2
    degrees: float
    """Clockwise."""
    height: float


Shape = Callable[[Box, int, int, float], Pose]
"""Given the room, a card's index, how many there are, and how much of its flight is left."""


def wreath(room: Box, index: int, count: int, left: float) -> Pose:
    """Two half circles with straights between them, which the cards run round as they land."""
    rings, short = 1 if count <= ONE_RING else 2, min(room.width, room.height)
    ring, share = divmod(index * rings / count, 1)
    height = short * 0.165 * (1.2 if count < 40 else 1) / rings**0.7
    radius = short / 2 - height * (0.62 + ring * 0.95)
    straight = max(1, max(room.width, room.height) - short * 1.12)
    second_half, along = divmod((share - 0.45 * left) % 1 * 2, 1)
    along *= straight + math.pi * radius
    turn = math.degrees(max(0, along - straight) / radius)
    point = Vector2(0, -radius).rotate(turn) + Vector2(min(along, straight) - straight / 2, 0)
    tilt = 180 * second_half + 90 * (room.height > room.width)
    return Pose(_middle(room) + point.rotate(tilt), turn + tilt, height)


def fans(room: Box, index: int, count: int, left: float) -> Pose:
    """One on each side of the result, opening as the cards land."""
    side, share = divmod(index * 2 / count, 1)
    upright, short = room.height > room.width, min(room.width, room.height)
    height, long = short * 0.19, max(room.width, room.height)
    apart = min(long * 0.37, long / 2 - height * 1.3) * (side * 2 - 1)
    pivot = _middle(room) + (Vector2(0, apart + height * 0.4) if upright else Vector2(apart, height * 0.4))
    degrees = (share - 0.5) * min(230, 9 * count) * (1 - left)
    return Pose(pivot + Vector2(0, -height * 0.62).rotate(degrees), degrees, height)


def spread(room: Box, index: int, count: int, left: float) -> Pose:
    """A plain row along the foot of the table."""
    height = min(room.width, room.height) * 0.15
    width = min(room.width - 1.4 * height, count * height * 0.4)
    x = width * ((index + 0.5) / count - 0.5)
    return Pose(Vector2(_middle(room).x + x, room.y + room.height - height * 0.6), 0, height)


SHAPES: dict[Medal, Shape] = {Medal.GOLD: wreath, Medal.SILVER: fans, Medal.BRONZE: spread}


def _middle(room: Box) -> Vector2:
    return Vector2(room.x + room.width / 2, room.y + room.height / 2)
