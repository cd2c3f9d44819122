"""Where every card lies in the window, from a level's layout and a position."""

import math
from collections.abc import Collection, Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from game.content.files.box import Box
from game.content.levels.level import Layout
from game.engine.cards import Card
from game.engine.state import Column, State
from game.ui.table.spots import Spot, Zone, cards_in
from game.ui.units import Point

WIDEST_STRETCH = 1.25
"""A wide window pulls the piles apart by no more than this."""
SMALLEST_CARD = 16
HEAD_SHOWN = 2.4
"""In strips: a head shows more than the cards that are out of play, if there is room."""
CARDS_TO_A_LAYER = 10
"""The talon looks one layer thicker for each of these."""


class Seat(NamedTuple):
    """Where a card comes to rest."""

    x: float
    y: float
    spot: Spot


_Laid = tuple[dict[Card, Seat], dict[Spot, Box]]


def contains(box: Box, point: Point) -> bool:
    return box.x <= point[0] < box.x + box.width and box.y <= point[1] < box.y + box.height


def overlap(one: Box, other: Box) -> float:
    across = min(one.x + one.width, other.x + other.width) - max(one.x, other.x)
    down = min(one.y + one.height, other.y + other.height) - max(one.y, other.y)
    return max(0, across) * max(0, down)


def card_width(layout: Layout, aspect: float, area: Box) -> int:
    """The widest card that fits every pile's box."""
    across, down = _scales(layout, area)
    boxes = [*layout.columns, *layout.foundations, layout.stock, *filter(None, [layout.waste])]
    fits = min(min(box.width * across, (box.height + 1) * down * aspect) for box in boxes)
    return max(SMALLEST_CARD, int(fits))


def _scales(layout: Layout, area: Box) -> tuple[float, float]:
    down = area.height / layout.height
    return min(area.width / layout.width, down * WIDEST_STRETCH), down


class Geometry:
    """The room that each pile has in the window."""

    def __init__(
        self,
        layout: Layout,
        area: Box,
        card: tuple[int, int],
        strip: int,
        rows: int,
        unused: Collection[Spot] = (),
        most_strips: float = math.inf,
    ) -> None:
        """`rows` is how many stacks a column should have room for before it closes up.

        A covered card shows at most `most_strips` times its strip.
        """
        self._most_strips = most_strips
        self.area, self.card, self.strip = area, card, strip
        self.rows, self.shows_heads = rows, layout.waste is None
        self._laid: dict[Spot, tuple[object, _Laid]] = {}
        across, down = _scales(layout, area)
        left = area.x + (area.width - layout.width * across) / 2

        def placed(box: Box, spreads: bool = False) -> Box:
            sideways = spreads and box.width - layout.stock.width > box.height - layout.stock.height
            width = box.width * across if sideways else card[0]
            height = max(card[1], box.height * down) if spreads and not sideways else card[1]
            centred = (layout.stock.width if sideways else box.width) * across - card[0]
            return Box(
                round(left + box.x * across + centred / 2), round(area.y + box.y * down), width, height
            )

        self.piles = {Spot(Zone.STOCK): placed(layout.stock)}
        """Each pile's room, by its base."""
        if layout.waste:
            self.piles[Spot(Zone.WASTE)] = placed(layout.waste, spreads=True)
        for index, box in enumerate(layout.foundations):
            self.piles[Spot(Zone.FOUNDATION, index)] = placed(box)
        for index, box in enumerate(layout.columns):
            room = placed(box._replace(width=min(box.width, layout.stock.width)), spreads=True)
            self.piles[Spot(Zone.COLUMN, index)] = room
        self.piles = {base: room for base, room in self.piles.items() if base not in unused}

    def rooms(self, zone: Zone) -> list[Box]:
        return [room for base, room in self.piles.items() if base.zone is zone]

    def lay_out(self, state: State, base: Spot, spread: bool, reserve: float) -> _Laid:
        """A move leaves most piles as they were, so the last answer for each is kept."""
        cards = cards_in(state, base)
        pile = (state.columns[base.pile] if base.zone is Zone.COLUMN else cards, spread, reserve)
        if base not in self._laid or self._laid[base][0] != pile:
            room = self.piles[base]
            seats, boxes = {}, {base: Box(room.x, room.y, *self.card)}
            offsets = self.offsets(state, base, spread, reserve)
            for depth, (card, (x, y)) in enumerate(zip(cards, offsets, strict=True)):
                spot = Spot(base.zone, base.pile, depth)
                seats[card] = Seat(room.x + x, room.y + y, spot)
                boxes[spot] = Box(room.x + x, room.y + y, *self.card)
            self._laid[base] = (pile, (seats, boxes))
        return self._laid[base][1]

    def offsets(self, state: State, base: Spot, spread: bool, reserve: float = 0) -> list[Point]:
        """Of each card of a pile from the pile's corner. A column keeps `reserve` free at its foot."""
        room, count = self.piles[base], len(cards_in(state, base))
        if base.zone is Zone.COLUMN:
            return [
                (0, y) for y in self._fan(state.columns[base.pile], room, spread and not reserve, reserve)
            ]
        if base.zone is Zone.WASTE:
            return self._waste_fan(count, room)
        if base.zone is Zone.STOCK:
            layer = max(1, round(self.card[0] / 120))
            return [(-layer * min(5, depth // CARDS_TO_A_LAYER),) * 2 for depth in range(count)]
        return [(0, 0)] * count

    def loose_step(self, room: float) -> float:
        """From one stack to the next, in a column that has not had to close up."""
        widest = self.card[1] * (0.9 if self.card[0] >= self.card[1] else 0.56)
        return max(
            self.strip,
            min(widest, self.strip * self._most_strips, (room - self.card[1]) / max(1, self.rows - 0.5)),
        )

    def _waste_fan(self, count: int, room: Box) -> list[Point]:
        # Side by side the cards do not overlap, since an index may lie anywhere along the strip.
        sideways = room.width > self.card[0]
        step = round(self.card[0] * 1.04) if sideways else self.strip
        spare = room.width - self.card[0] if sideways else room.height - self.card[1]
        hidden = max(0, count - 1 - int(spare // step))
        along = [max(0, depth - hidden) * step for depth in range(count)]
        return [(each, 0) if sideways else (0, each) for each in along]

    def _fan(self, column: Column, room: Box, spread: bool, reserve: float) -> list[float]:
        # True for each covered card that its neighbours imply: one inside a run of one suit.
        cards = sum(column, ())
        follows = [False, *(below[:2] == (above.suit, above.rank - 1) for above, below in pairwise(cards))]
        implied = [this and following for this, following in pairwise(follows)]
        ends_stack = [at == len(stack) - 1 for stack in column for at in range(len(stack))][:-1]
        spare = max(0, room.height - self.card[1] - reserve)
        loose = self.loose_step(room.height)
        steps = [loose if ends else float(self.strip) for ends in ends_stack]
        if self.shows_heads and len(column) > 2 and len(column[0]) == 1:
            steps[0] = max(loose, min(self.strip * HEAD_SHOWN, self.card[1] * 0.6))
            steps = _squeezed(steps, spare, [steps[0], *[self.strip] * len(steps[1:])])
        steps = _squeezed(steps, spare, [self.strip] * len(steps))
        top = 0.0
        if spread and sum(steps) > spare:
            # Borrow the room below, down to the last card's strip, and then the room above.
            spare = self.area.y + self.area.height - room.y - self.strip * 1.2
            top = -min(room.y - self.area.y, max(0, sum(steps) - spare))
            spare -= top
        else:
            steps = _squeezed(steps, spare, [self.strip * 0.88] * len(steps))
            steps = _squeezed(steps, spare, [self.strip * (0.3 if each else 0.88) for each in implied])
        steps = _squeezed(steps, spare, [0.0] * len(steps))
        return [round(y) for y in accumulate(steps, initial=top)] if column else []


def _squeezed(steps: list[float], room: float, floors: Sequence[float]) -> list[float]:
    """Steps brought nearer their floors, just enough to fit the room if they can."""
    give = sum(steps) - sum(floors)
    if sum(steps) <= room or give <= 0:
        return steps
    share = min(1, (sum(steps) - room) / give)
    return [step - (step - floor) * share for step, floor in zip(steps, floors, strict=True)]


class Arrangement:
    """One position on one geometry, with at most one column spread out."""

    def __init__(
        self, geometry: Geometry, state: State, spread: int | None = None, reserve: float = 0
    ) -> None:
        self.geometry, self.state, self.spread, self.reserve = geometry, state, spread, reserve
        self.seats: dict[Card, Seat] = {}
        """In drawing order."""
        self.boxes: dict[Spot, Box] = {}
        """Of each card and each empty pile, in drawing order."""
        raised = Spot(Zone.COLUMN, -1 if spread is None else spread)
        for base in sorted(geometry.piles, key=lambda base: base == raised):
            seats, boxes = geometry.lay_out(state, base, base == raised, reserve)
            self.seats |= seats
            self.boxes |= boxes
        self._pointed: tuple[Point, Spot | None] | None = None

    def spot_at(self, point: Point) -> Spot | None:
        """The last answer is kept, since a frame asks several times."""
        if self._pointed is None or self._pointed[0] != point:
            self._pointed = (point, self._topmost_at(point))
        return self._pointed[1]

    def _topmost_at(self, point: Point) -> Spot | None:
        under = [spot for spot, box in self.boxes.items() if contains(box, point)]
        if not under or not contains(self.geometry.area, point):
            return None
        spot = under[-1]
        # A round card leaves the one beneath showing in the corners of its box.
        if self.geometry.card[0] == self.geometry.card[1]:
            hit = [each for each in under if each.base == spot.base and _in_disc(self.boxes[each], point)]
            return hit[-1] if hit else spot
        return spot

    def lies_on(self, spot: Spot) -> Box | None:
        """The card that shows above the one at a spot."""
        under, box = self.boxes.get(spot._replace(depth=spot.depth - 1)), self.boxes[spot]
        return under if under and under.y < box.y else None

    def pile_at(self, point: Point) -> Spot | None:
        """The base of the pile whose room holds a point, card or no card."""
        return next((base for base, room in self.geometry.piles.items() if contains(room, point)), None)


def _in_disc(box: Box, point: Point) -> bool:
    radius = box.width / 2
    return (point[0] - box.x - radius) ** 2 + (point[1] - box.y - radius) ** 2 <= radius**2
