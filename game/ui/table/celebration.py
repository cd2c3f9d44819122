"""The win: every card leaves its home pile for a shape that fits the medal, and gold has fireworks."""

import random
from functools import partial

import pygame

from game.engine.cards import Card
from game.player.records.results import Medal
from game.ui.art.raster import resized
from game.ui.draw.canvas import Recording
from game.ui.draw.easing import ease_out
from game.ui.draw.pen import Pen
from game.ui.table.bars import down_to_bar
from game.ui.table.card_painter import CardPainter
from game.ui.table.celebration_shapes import SHAPES
from game.ui.table.effects import Effects
from game.ui.table.geometry import Arrangement

LAUNCH_SECONDS = {Medal.GOLD: 3.4, Medal.SILVER: 1.3, Medal.BRONZE: 0.5}
"""For all the cards, at most."""
LAUNCH_INTERVAL = 0.032
"""From one card to the next, at most."""
FLIGHT_SECONDS = 0.95
ALL_BUT_LANDED = 0.985
USUALLY_TURNED = 20
"""Cards in one frame. With more in the air they take turns, and the rest move on as last turned."""
FIREWORK_SECONDS = {Medal.GOLD: 7.0, Medal.SILVER: 0.8, Medal.BRONZE: 0.0}
FIREWORK_INTERVAL = 0.3


def _settled(face: pygame.Surface, degrees: float, size: float) -> pygame.Surface:
    if degrees:
        return pygame.transform.rotozoom(face, -degrees, size)
    return face if size == 1 else resized(face, (round(face.width * size), round(face.height * size)))


class Celebration:
    """Draws the cards of a won game in place of the table."""

    def __init__(self, table: Arrangement, effects: Effects, calm: bool, medal: Medal = Medal.GOLD) -> None:
        """When `calm`, the shape is simply there."""
        self._effects = effects
        self.medal, self._shape = medal, SHAPES[medal]
        self._seconds = max(FIREWORK_SECONDS[medal], LAUNCH_SECONDS[medal] + FLIGHT_SECONDS)
        self.age = self._next_firework = self._seconds if calm else 0.0
        self._random = random.Random(len(table.seats))
        self._order = [
            card for pile in table.state.foundations for card in reversed(pile) if card in table.seats
        ]
        self._placed: dict[Card, pygame.Surface] = {}
        self._landed: dict[Card, Recording] = {}
        self._turned: dict[Card, pygame.Surface] = {}
        self._painter: CardPainter | None = None
        self._frame, self._stride = 0, 1

    @property
    def active(self) -> bool:
        return self.age < self._seconds

    def advance(self, seconds: float) -> None:
        self.age += seconds

    def draw(self, pen: Pen, painter: CardPainter, table: Arrangement) -> None:
        if painter is not self._painter:
            self._painter, self._placed, self._landed, self._turned = painter, {}, {}, {}
        count = len(self._order)
        interval = min(LAUNCH_INTERVAL, LAUNCH_SECONDS[self.medal] / count)
        flights = [(self.age - interval * index) / FLIGHT_SECONDS for index in range(count)]
        spinning = sum(0 < t < 1 and ease_out(t) < ALL_BUT_LANDED for t in flights)
        self._frame, self._stride = self._frame + 1, max(1, round(spinning / USUALLY_TURNED))
        waiting = {
            table.seats[card][:2]: card
            for card, t in zip(self._order[::-1], flights[::-1], strict=True)
            if t <= 0
        }
        for corner, card in waiting.items():
            painter.lying(card, corner, card)
        for index, (card, flight) in enumerate(zip(self._order, flights, strict=True)):
            if card in self._landed:
                pen.canvas.replay(self._landed[card])
            elif flight > 0:
                drawn = pen.canvas.record(
                    partial(self._draw_card, pen, painter, table, index, min(1, flight))
                )
                pen.canvas.replay(drawn)
                if flight >= 1 and card in self._placed:
                    self._landed[card] = drawn
        if self._next_firework <= self.age < FIREWORK_SECONDS[self.medal]:
            self._next_firework = self.age + FIREWORK_INTERVAL
            at = (
                self._random.uniform(0.08, 0.92) * pen.screen[0],
                self._random.uniform(0.1, 0.7) * pen.screen[1],
            )
            hue = painter.faces.hue(self._random.choice(self._order).suit)
            self._effects.burst(at, [hue, hue, pen.art.colour("accent")], 44, 520)

    def _draw_card(
        self, pen: Pen, painter: CardPainter, table: Arrangement, index: int, flight: float
    ) -> None:
        card, eased = self._order[index], ease_out(flight)
        pose = partial(self._shape, down_to_bar(pen, table.geometry.area), index, len(self._order))
        centre, degrees, height = pose(1 - eased)
        size, image = min(1, height / painter.faces.size[1]), self._placed.get(card)
        if eased < ALL_BUT_LANDED:
            if card not in self._turned or (index + self._frame) % self._stride == 0:
                # Rough turning is several times quicker, and cannot be told from smooth at this speed.
                face, share = painter.face(card), size + (1 - size) * (1 - eased) ** 3
                shrunk = pygame.transform.scale_by(face, share) if share < 1 else face
                self._turned[card] = pygame.transform.rotate(shrunk, -degrees) if degrees else shrunk
            image = self._turned[card]
        elif image is None:
            self._turned.pop(card, None)
            image = _settled(painter.face(card), pose(0).degrees, size)
            if painter.faces.ready(card):
                self._placed[card] = image
        position = pygame.Vector2(painter.middle(table.seats[card][:2])).lerp(centre, eased)
        pen.canvas.centre(image, (position.x, position.y))
