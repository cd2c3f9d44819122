"""What the player points at and holds, by any device, and the marks that follow from it."""

from game.engine.cards import Card
from game.engine.moves import Move
from game.ui.input.devices import Devices
from game.ui.input.intents import Device
from game.ui.table import status
from game.ui.table.aim import Aim
from game.ui.table.cursor import Cursor
from game.ui.table.geometry import Arrangement, Seat
from game.ui.table.hand import Hand, Referee
from game.ui.table.marks import Marks
from game.ui.table.mouse import Mouse
from game.ui.table.spots import Spot, Zone, cards_in
from game.ui.table.view import TableView
from game.ui.units import Point

MOST_TILT = 13
HOVER_LIFT, HELD_LIFT = 0.035, 0.07
"""In card widths."""


class Pointing:
    """Joins the mouse and the cursor to one hand."""

    def __init__(self, referee: Referee, devices: Devices, hand: Hand | None = None) -> None:
        self.hand = hand or Hand(referee)
        self.aim: Aim | None = None
        self.mouse = Mouse(self.hand)
        self.cursor = Cursor(self.hand)
        self._devices = devices
        self._tilt = 0.0
        self._dragged_from: Point | None = None

    @property
    def by_mouse(self) -> bool:
        return self._devices.current is Device.MOUSE

    @property
    def swaying(self) -> bool:
        return self.mouse.dragging and abs(self._tilt) > 0.2

    def let_go(self) -> None:
        self.cursor.put_back()
        self.mouse.let_go()
        self.aim = None

    def spot(self, table: Arrangement) -> Spot | None:
        if not self.by_mouse:
            return self.aim.spot if self.aim else self.cursor.spot
        return None if self.mouse.dragging else table.spot_at(self.mouse.position)

    def aimed(self, table: Arrangement) -> Move | None:
        """The move whose target the held cards, or an aim, are over."""
        spot = self.mouse.aimed_at(table) if self.mouse.dragging else self.spot(table)
        if self.aim:
            target = self.aim.target_at(spot)
            return self.aim.move_at(target) if target else None
        return self.hand.targets.get(spot) if spot else None

    def intended(self, table: Arrangement) -> Move | None:
        """The move that a drop, a press or a double click would make now."""
        hand, spot = self.hand, self.spot(table)
        if hand.held:
            return self.aimed(table) or hand.best_move(hand.held)
        hold = hand.hold_at(spot) if spot else None
        return hand.best_move(hold) if hold else None

    def spread(self, table: Arrangement) -> int | None:
        """The column to spread out. It stays as it is while a card is held, so that targets keep still."""
        if self.hand.held:
            return table.spread
        spot = self.spot(table)
        return spot.pile if spot and spot.zone is Zone.COLUMN else None

    def steer(self, view: TableView, seconds: float) -> None:
        """Sends held and hovered cards where the hand has them, and the rest to their seats."""
        table, width = view.table, view.geometry.card[0]
        held = self._held()
        lift = (HELD_LIFT if held else HOVER_LIFT) * width
        raised = held or self._hovered(table)
        # A card that lies on another is drawn down, so that it hides no more of it.
        down = bool(raised) and table.lies_on(table.seats[raised[0]].spot) is not None
        moved = {card: self._shifted(table.seats[card], 0, lift if down else -lift) for card in raised}
        if held and self._carried():
            lead = table.seats[held[0]]
            corner = self.mouse.corner if self.mouse.dragging else self._over_cursor(table)
            moved = {
                card: self._shifted(table.seats[card], corner[0] - lead.x, corner[1] - lead.y)
                for card in held
            }
        view.motion.seat(table.seats | moved)
        view.motion.carry(held if self._carried() else ())
        if held and self.mouse.dragging:
            for card in held:
                view.motion.pin(card, moved[card][:2])
        self._sway(seconds, width)

    def marks(self, table: Arrangement, playable: bool) -> Marks:
        hand, game, spot = self.hand, self.hand.game, self.spot(table)
        if self.aim:
            return self.aim.marks(table, spot)
        held = self._held()
        tilt = self._tilt / len(held) if held and self.mouse.dragging else 0
        marks = Marks(
            playable, held, self._carried(), tilt, raised=held or self._hovered(table), runs=hand.runs
        )
        if hand.suggestion:
            marks.show(game.rules, game.state, hand.suggestion, "good")
        if hand.held and hand.origin:
            marks.rings |= dict.fromkeys(hand.targets, ("target", 1))
            marks.rings[hand.origin] = ("cursor", hand.held.size)
            aimed_at = self.mouse.aimed_at(table) if self.mouse.dragging else spot
            if aimed_at in hand.targets:
                marks.rings[aimed_at] = ("cursor", 1)
        elif spot and spot.zone is Zone.FOUNDATION:
            found = status.wanted_spots(game, table, spot.pile)
            marks.tags = {cards_in(game.state, each)[each.depth]: 0 for each in found}
        if spot and not self.by_mouse:
            hold = None if hand.held else hand.hold_at(spot)
            marks.rings[spot] = ("cursor", hold.size if hold else 1)
        return marks

    def _held(self) -> tuple[Card, ...]:
        return self.hand.held.cards(self.hand.game.state) if self.hand.held else ()

    def _carried(self) -> bool:
        return self.hand.held is not None and (self.mouse.dragging or not self.by_mouse)

    def _hovered(self, table: Arrangement) -> tuple[Card, ...]:
        spot = None if self.aim else self.spot(table)
        if spot and spot.zone is Zone.STOCK:
            return cards_in(table.state, spot)[-1:]
        hold = self.hand.hold_at(spot) if spot else None
        return hold.cards(table.state) if hold else ()

    def _over_cursor(self, table: Arrangement) -> Point:
        box = table.boxes[self.cursor.spot]
        inwards = 1 if box.x - table.geometry.area.x < table.geometry.area.width / 2 else -1
        return (box.x + box.width * 0.16 * inwards, box.y + table.geometry.strip * 1.15)

    def _sway(self, seconds: float, width: int) -> None:
        before, self._dragged_from = self._dragged_from, self.mouse.position if self.mouse.dragging else None
        if before is None or self._dragged_from is None:
            self._tilt = 0
        elif seconds:
            speed = (self._dragged_from[0] - before[0]) / width / seconds
            self._tilt += (max(-MOST_TILT, min(MOST_TILT, -speed * 1.3)) - self._tilt) * min(1, seconds * 14)

    @staticmethod
    def _shifted(seat: Seat, across: float, down: float) -> Seat:
        return Seat(round(seat.x + across), round(seat.y + down), seat.spot)
