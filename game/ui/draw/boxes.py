"""Divides the room of a menu."""

from collections.abc import Sequence
from itertools import accumulate

from pygame import FRect


def split(row: FRect, count: int, gap: float = 8) -> list[FRect]:
    width = (row.width - gap * (count - 1)) / count
    return [FRect(row.x + index * (width + gap), row.y, width, row.height) for index in range(count)]


def share(row: FRect, needs: Sequence[float]) -> list[FRect]:
    """Each cell gets the width that it needs, and an equal part of what is over or short."""
    spare = (row.width - sum(needs)) / len(needs)
    lefts = accumulate((need + spare for need in needs), initial=row.x)
    return [FRect(left, row.y, need + spare, row.height) for left, need in zip(lefts, needs, strict=False)]


def cut(box: FRect, length: float, upright: bool, gap: float = 16) -> tuple[FRect, FRect]:
    """What is left of a box, and a part of that length from its right or, if `upright`, its bottom."""
    if upright:
        rest = FRect(box.x, box.y, box.width, box.height - length - gap)
        return rest, FRect(box.x, box.bottom - length, box.width, length)
    rest = FRect(box.x, box.y, box.width - length - gap, box.height)
    return rest, FRect(box.right - length, box.y, length, box.height)


def grid(box: FRect, across: int, down: int, gap: float = 8) -> list[FRect]:
    """Equal cells, row by row."""
    height = (box.height - gap * (down - 1)) / down
    rows = (FRect(box.x, box.y + row * (height + gap), box.width, height) for row in range(down))
    return [cell for row in rows for cell in split(row, across, gap)]
