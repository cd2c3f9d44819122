"""Lays out a position that is not a fresh deal: centred, with the largest cards and only the piles in use."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from game.content.files.box import Box
from game.content.levels.level import Layout, Level
from game.engine.state import State
from game.ui.table.reflow import BAND_COST
from game.ui.table.spots import Spot, Zone

PITCH, SHELF_GAP, ASIDE = 1.1, 0.17, 0.3
"""In card widths: from pile to pile, below a home pile, and between the columns and the piles beside them."""
WIDEST_PITCH = 1.24
LARGEST = 0.36
"""The longer side of a card, as a share of the shorter side of the room."""
ENOUGH = 0.141
"""Until cards are this wide, as such a share, their size is all that counts."""
LONGEST_STRETCH = 1.7
"""Columns are given at most this many times the height that they need."""
GROWTH = 2
"""How many cards a column has room to gain before it closes up. Rows of columns share them."""
SIDE_COST = 0.92
"""Home piles belong above the columns, unless the cards gain by their moving aside."""
WIDTH_STEP = 4
"""Like positions get cards of one size, whose faces are then drawn only once."""


class _Plan(NamedTuple):
    """The talon, the waste and the home piles form a grid of `files` by `shelves`."""

    width: float
    bands: tuple[float, ...]
    """The height that each row of columns needs, in card widths."""
    files: int
    shelves: int
    at_side: bool

    @property
    def merit(self) -> float:
        depth = self.files if self.at_side else self.shelves
        return self.width * BAND_COST ** (len(self.bands) - 1) * SIDE_COST**self.at_side - depth


def is_small(level: Level, start: State) -> bool:
    fresh = level.rules.start(1)
    return len(start.columns) != len(fresh.columns) or start.home > fresh.home or not start.stock


def unused_piles(level: Level, start: State) -> frozenset[Spot]:
    """Those that no card can ever reach or leave."""
    homes = range(len(start.foundations))
    unused = {Spot(Zone.FOUNDATION, index) for index in homes if not level.rules.wanted_by(start, index)}
    if not (start.stock or (start.redeals and start.waste)):
        unused.add(Spot(Zone.STOCK))
    if not (level.layout.waste and (start.stock or start.waste)):
        unused.add(Spot(Zone.WASTE))
    return frozenset(unused)


def small_layout(start: State, unused: frozenset[Spot], area: Box, aspect: float, strip: float) -> Layout:
    """`strip` is in card widths. An unused pile is given a box too, which the geometry leaves out."""
    homes = [Spot(Zone.FOUNDATION, index) for index in range(len(start.foundations))]
    piles = [each for each in (Spot(Zone.STOCK), Spot(Zone.WASTE), *homes) if each not in unused]
    dealing, count = sum(each not in homes for each in piles), len(start.columns)
    margin = min(area.width, area.height) * 0.022
    room = Box(margin, margin, area.width - 2 * margin, area.height - 2 * margin)
    enough = ENOUGH * min(area.width, area.height)
    plan = max(
        _plans(start, dealing, len(piles) - dealing, room, aspect, strip),
        key=lambda each: (min(each.width, enough), each.merit),
    )
    width = max(WIDTH_STEP, plan.width // WIDTH_STEP * WIDTH_STEP)
    height, across = width / aspect, math.ceil(count / len(plan.bands))
    shelf = height + SHELF_GAP * width
    aside = (plan.files * PITCH + ASIDE) * width * plan.at_side
    above = (plan.shelves * shelf + 0.08 * width) * (not plan.at_side)
    pitch = min(WIDEST_PITCH * width, (room.width - aside) / across)
    stretch = min((room.height - above) / sum(plan.bands), width * LONGEST_STRETCH)
    tall = max(above + stretch * sum(plan.bands), plan.shelves * shelf)
    left, top = (area.width - aside - across * pitch) / 2, (area.height - tall) / 2

    columns = []
    for row, index in (divmod(each, across) for each in range(count)):
        x = left + aside + index * pitch + (pitch - width) / 2
        y = top + above + stretch * sum(plan.bands[:row])
        columns.append(
            Box(x, y, width, stretch * (plan.bands[row] - SHELF_GAP * (row + 1 < len(plan.bands))))
        )
    boxes = {}
    for pile, (slot, row) in zip(piles, _cells(plan, dealing, len(piles) - dealing), strict=True):
        first = left if plan.at_side else (area.width - _span(plan, dealing) * PITCH * width) / 2
        boxes[pile] = Box(first + (slot * PITCH + (PITCH - 1) / 2) * width, top + row * shelf, width, height)
    nowhere = Box(0, 0, width, height)
    return Layout(
        area.width,
        area.height,
        tuple(columns),
        tuple(boxes.get(each, nowhere) for each in homes),
        boxes.get(Spot(Zone.STOCK), nowhere),
        boxes.get(Spot(Zone.WASTE)),
    )


def _cells(plan: _Plan, dealing: int, homes: int) -> list[tuple[float, int]]:
    """The slot and the shelf of each pile: first those that deal, then the home piles."""
    first, below = (0.0, bool(dealing)) if plan.at_side else (_span(plan, dealing) - plan.files, False)
    return [
        *((index, 0) for index in range(dealing)),
        *((first + index % plan.files, below + index // plan.files) for index in range(homes)),
    ]


def _span(plan: _Plan, dealing: int) -> float:
    """How many slots wide the piles above the columns are."""
    return plan.files + (dealing + ASIDE if dealing else 0)


def _bands(start: State, count: int, aspect: float, strip: float) -> tuple[float, ...]:
    lengths = [sum(map(len, column)) for column in start.columns]
    across, gain = math.ceil(len(lengths) / count), GROWTH / count + len(start.stock) / len(lengths)
    longest = (max(lengths[first : first + across]) for first in range(0, len(lengths), across))
    return tuple(1 / aspect + (max(1, each) + gain - 1) * strip for each in longest)


def _plans(start: State, dealing: int, homes: int, room: Box, aspect: float, strip: float) -> Iterator[_Plan]:
    shelf = 1 / aspect + SHELF_GAP
    largest = LARGEST * min(room.width, room.height) * min(1, aspect) ** 0.9
    for bands in (_bands(start, count, aspect, strip) for count in (1, 2, 3)):
        across, down = math.ceil(len(start.columns) / len(bands)), sum(bands)
        for files in range(1, max(homes, dealing, 1) + 1):
            shelves = max(1, math.ceil(homes / files))
            above = _Plan(0, bands, files, shelves, at_side=False)
            wide, tall = max(across, _span(above, dealing)) * PITCH, shelves * shelf + 0.08 + down
            yield above._replace(width=min(room.width / wide, room.height / tall, largest))
            if files >= dealing:
                shelves += bool(dealing)
                wide, tall = (across + files) * PITCH + ASIDE, max(down, shelves * shelf)
                yield _Plan(min(room.width / wide, room.height / tall, largest), bands, files, shelves, True)
