"""Drags, clicks and double clicks, as a hand's moves."""

import math

from game.content.files.box import Box
from game.engine.moves import HEAD
from game.ui.input.intents import Gesture, Pointer
from game.ui.table.geometry import Arrangement, overlap
from game.ui.table.hand import Hand
from game.ui.table.spots import Spot, Zone, top_of
from game.ui.units import Point

MULTI_CLICK_SECONDS = 0.4
CLICK_SLOP = 0.09
"""How far a click may wander, in card widths, before it is a drag."""
FORGIVENESS = 0.3
"""How far beside a legal target a card may be dropped, in card widths."""


class Mouse:
    """Works the hand by pointer or by finger."""

    def __init__(self, hand: Hand) -> None:
        self._hand = hand
        self.position: Point = (-1, -1)
        self.dragging = False
        self.one_click = False
        """Whether a click plays a card, instead of picking it up."""
        self._pressed_at: Point | None = None
        self._grip: Point = (0, 0)
        self._put_back_on_release = False
        self._last_click: tuple[float, Point] = (-math.inf, (0, 0))
        self._spent = False
        """A run of quick clicks in one place makes one move at most, so the card beneath is safe."""

    @property
    def corner(self) -> Point:
        """Of the dragged card."""
        return (self.position[0] - self._grip[0], self.position[1] - self._grip[1])

    def carry_on(self, other: "Mouse") -> None:
        """From the mouse of the table before, so that a double click there does nothing here."""
        self.position, self._last_click, self._spent = other.position, other._last_click, True

    def let_go(self) -> None:
        self.dragging, self._pressed_at = False, None

    def handle(self, pointer: Pointer, table: Arrangement, now: float) -> None:
        self.position = pointer.position
        slop = max(4, table.geometry.card[0] * CLICK_SLOP)
        if pointer.gesture is Gesture.MOVE:
            if self._pressed_at and self._hand.held and math.dist(self._pressed_at, self.position) > slop:
                self.dragging, self._last_click = True, (-math.inf, (0, 0))
        elif pointer.gesture is Gesture.RELEASE:
            self._release(table)
        elif pointer.gesture in (Gesture.PRESS, Gesture.RIGHT_PRESS):
            then, there = self._last_click
            again = now - then < MULTI_CLICK_SECONDS and math.dist(there, self.position) <= slop
            self._last_click = (now, self.position)
            self._spent &= again
            if not self._spent:
                self._click(table, again, pointer.gesture is Gesture.RIGHT_PRESS)

    def aimed_at(self, table: Arrangement) -> Spot | None:
        """The legal target that the dragged cards would land on."""
        card = Box(*self.corner, *table.geometry.card)
        return self._most(table, {spot: self._reach(table, spot, card) for spot in self._hand.targets})

    def _covered(self, table: Arrangement) -> Spot | None:
        card = Box(*self.corner, *table.geometry.card)
        return self._most(table, {spot: overlap(card, box) for spot, box in table.boxes.items()})

    def _most(self, table: Arrangement, areas: dict[Spot, float]) -> Spot | None:
        """The spot with the greatest area, unless the cards lie more where they came from."""
        best, origin = max(reversed(areas), key=areas.__getitem__, default=None), self._hand.origin
        if best is None or origin is None:
            return None
        return (
            best
            if areas[best] > overlap(Box(*self.corner, *table.geometry.card), table.boxes[origin])
            else None
        )

    def _reach(self, table: Arrangement, target: Spot, card: Box) -> float:
        if target.zone is Zone.FOUNDATION:
            rooms = [room for base, room in table.geometry.piles.items() if base.zone is Zone.FOUNDATION]
        elif self._hand.targets[target].target.kind == HEAD:
            rooms = [table.boxes[target]]
        else:
            room, foot = table.geometry.piles[target.base], table.boxes[target]
            shared = sum(
                spot.base == target.base for spot in [*self._hand.targets, self._hand.origin] if spot
            )
            rooms = [foot._replace(height=room.y + room.height - foot.y) if shared > 1 else room]
        margin = card.width * FORGIVENESS
        grown = [
            Box(x - margin, y - margin, wide + 2 * margin, high + 2 * margin) for x, y, wide, high in rooms
        ]
        # A near miss counts, but for less than a hit.
        return max(overlap(card, room) for room in rooms) + max(overlap(card, room) for room in grown) / 20

    def _click(self, table: Arrangement, again: bool, right: bool) -> None:
        hand, spot = self._hand, table.spot_at(self.position)
        before = hand.game.state
        self.let_go()
        if again and hand.origin:
            hand.play_best(hand.origin)
            self._spent = True
        elif right and spot:
            hand.play_best(spot)
        elif hand.held and not right:
            self._click_holding(table, spot)
        elif spot:
            self._grab(table, spot)
        else:
            hand.cancel()
        if hand.game.state is not before and not (spot and spot.zone is Zone.STOCK):
            self._spent = True

    def _click_holding(self, table: Arrangement, spot: Spot | None) -> None:
        hand = self._hand
        if spot is None and (base := table.pile_at(self.position)):
            spot = top_of(table.state, base)
        if spot is None:
            hand.cancel()
        elif spot == hand.origin:
            self._grab(table, spot)
            self._put_back_on_release = True
        elif spot.zone is Zone.STOCK:
            hand.deal()
        elif hand.hold_at(spot) is None:
            hand.put(spot)
        # A card in play that refuses the held ones may just be the one that the player wants instead.
        elif not hand.put(spot, gently=True):
            self._grab(table, spot)

    def _grab(self, table: Arrangement, spot: Spot) -> None:
        if self._hand.pick(spot):
            box = table.boxes[spot]
            self._pressed_at, self._put_back_on_release = self.position, False
            self._grip = (self.position[0] - box.x, min(box.height, self.position[1] - box.y))

    def _release(self, table: Arrangement) -> None:
        if self.dragging and (spot := self.aimed_at(table) or self._covered(table)):
            self._hand.put(spot)
        elif self.one_click and self._pressed_at and not self.dragging and self._hand.origin:
            self._hand.play_best(self._hand.origin)
            self._spent = True
        elif self.dragging or (self._pressed_at and self._put_back_on_release):
            self._hand.cancel()
        self.let_go()
