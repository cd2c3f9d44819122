"""Lays the piles out afresh where the window's shape leaves much of a map's layout empty."""

import math
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from game.content.files.box import Box
from game.content.levels.level import Layout
from game.ui.table.geometry import card_width

WORTHWHILE = 1.12
"""How much larger the cards must become before the map's own layout is given up."""
BAND_COST = 0.86
"""Columns in two bands are harder to read across than in one."""
USUAL_STRIP = 0.29
PITCH = 1.09
MARGIN = 0.012
"""Of the longer side."""


class Needs(NamedTuple):
    """What a table must have room for. Lengths are in card widths."""

    aspect: float
    strip: float
    rows: int

    @property
    def column(self) -> float:
        return 1 / self.aspect + (self.rows - 0.6) * self.strip


class _Plan(NamedTuple):
    """`shelves` counts the rows of the other piles above the columns, or their files at the side."""

    width: float
    bands: int
    shelves: int
    at_side: bool

    @property
    def merit(self) -> float:
        return self.width * BAND_COST ** (self.bands - 1)


def layout_for(layout: Layout, area: Box, needs: Needs, usual_rows: int) -> Layout:
    """A map that is roomy by design stays so: only room that this window or position adds is spent."""
    drawn = Box(0, 0, layout.width, layout.height)

    def gain(room: Box, wanted: Needs) -> float:
        return _best_plan(layout, room, wanted).merit / (card_width(layout, needs.aspect, room) * bands)

    bands = BAND_COST ** (len({box.y for box in layout.columns}) > 1)
    # Judged by a usual strip, so that a change of theme does not move the piles.
    judged = needs._replace(strip=USUAL_STRIP * max(1, needs.aspect / 0.8))
    if gain(area, judged) < WORTHWHILE * max(1, gain(drawn, judged._replace(rows=usual_rows))):
        return layout
    return reflowed(layout, area, needs)


def reflowed(layout: Layout, area: Box, needs: Needs) -> Layout:
    """The same piles, with the largest cards that the area allows."""
    plan, margin = _best_plan(layout, area, needs), _margin(area)
    width, height = math.floor(plan.width), math.floor(plan.width) / needs.aspect
    pitch, shelf = width * PITCH, height + _shelf_gap(width)
    across, count = math.ceil(len(layout.columns) / plan.bands), len(layout.foundations)
    files = plan.shelves if plan.at_side else math.ceil(count / plan.shelves)
    slots = (
        across + files + 0.3 if plan.at_side else max(across, files + _dealing_slots(layout, plan.shelves))
    )
    left = (area.width - slots * pitch + pitch - width) / 2

    def card(slot: float, row: int) -> Box:
        return Box(left + slot * pitch, margin + row * shelf, width, height)

    if plan.at_side:
        first, top = files + 0.3, margin
        stock, waste = card(0 if layout.waste else (files - 1) / 2, 0), card(1, 0)
        foundations = [card(index % files, 1 + index // files) for index in range(count)]
    else:
        first, top = (slots - across) / 2, margin + plan.shelves * shelf + width * 0.06
        stock, waste = card(0, 0), card(1, 0) if plan.shelves == 1 else card(0, 1)
        foundations = [card(slots - files + index % files, index // files) for index in range(count)]
    band = (area.height - top) / plan.bands
    columns = [
        Box(card(first + index % across, 0).x, top + index // across * band, width, band - margin)
        for index in range(len(layout.columns))
    ]
    return Layout(area.width, area.height, tuple(columns), tuple(foundations), stock, layout.waste and waste)


def mirrored(layout: Layout) -> Layout:
    """For the left hand. Columns and foundations still count from the left."""

    def flipped(box: Box) -> Box:
        return box._replace(x=layout.width - box.x - box.width)

    def group(boxes: tuple[Box, ...]) -> tuple[Box, ...]:
        before, after = (
            sorted(each, key=lambda box: (box.y, box.x)) for each in (boxes, map(flipped, boxes))
        )
        return tuple(after[before.index(box)] for box in boxes)

    return replace(
        layout,
        columns=group(layout.columns),
        foundations=group(layout.foundations),
        stock=flipped(layout.stock),
        waste=layout.waste and flipped(layout.waste),
    )


def _best_plan(layout: Layout, area: Box, needs: Needs) -> _Plan:
    return max(_plans(layout, area, needs), key=lambda plan: plan.merit)


def _plans(layout: Layout, area: Box, needs: Needs) -> Iterator[_Plan]:
    margin, count = _margin(area), len(layout.foundations)
    wide, shelf = (area.width - 2 * margin) / PITCH, 1 / needs.aspect + _shelf_gap(1)
    largest = area.height * 0.35 * needs.aspect
    for bands in (1, 2, 3):
        across, tall = math.ceil(len(layout.columns) / bands), area.height - margin * (bands + 1)
        for shelves in (1, 2, 3):
            slots = max(across, math.ceil(count / shelves) + _dealing_slots(layout, shelves))
            width = min(wide / slots, tall / (shelves * shelf + 0.06 + bands * needs.column), largest)
            yield _Plan(width, bands, shelves, at_side=False)
            if shelves > 1 or not layout.waste:
                down = max(bands * needs.column, (1 + math.ceil(count / shelves)) * shelf)
                yield _Plan(min(wide / (across + shelves + 0.3), tall / down, largest), bands, shelves, True)


def _dealing_slots(layout: Layout, shelves: int) -> float:
    """The stock, the waste where it lies beside it, and a gap."""
    return 2.3 if layout.waste and shelves == 1 else 1.3


def _shelf_gap(width: float) -> float:
    """Room for a foundation's progress bar."""
    return width * 0.2


def _margin(area: Box) -> float:
    return max(area.width, area.height) * MARGIN
