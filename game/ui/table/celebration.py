"""The win: every card leaves its foundation and spirals into a wreath, under fireworks."""

import math
import random
from functools import partial

import pygame

from game.engine.cards import Card
from game.ui.draw.canvas import Recording
from game.ui.draw.easing import ease_out
from game.ui.draw.pen import Pen
from game.ui.table.card_painter import CardPainter
from game.ui.table.effects import Effects
from game.ui.table.geometry import Arrangement
from game.ui.units import Point

LAUNCH_SECONDS, LAUNCH_INTERVAL = 3.4, 0.032
"""For all the cards at most, and from one to the next at most."""
FLIGHT_SECONDS = 0.95
ALL_BUT_LANDED = 0.985
FIREWORK_SECONDS = 7.0
FIREWORK_INTERVAL = 0.3
CARD_HEIGHT = 104
"""In the wreath, in design units."""
STRAIGHT = 520
"""The wreath is two half circles with this between them."""
ONE_RING = 80
"""More cards than this make two rings."""


class Celebration:
    """Draws the cards of a won game in place of the table."""

    def __init__(self, table: Arrangement, effects: Effects, calm: bool) -> None:
        """When `calm`, the wreath is simply there."""
        self._effects = effects
        self.age = FIREWORK_SECONDS if calm else 0.0
        self._next_firework = self.age
        self._random = random.Random(len(table.seats))
        self._order = [
            card for pile in table.state.foundations for card in reversed(pile) if card in table.seats
        ]
        self._placed: dict[Card, pygame.Surface] = {}
        self._landed: dict[Card, Recording] = {}
        self._painter: CardPainter | None = None

    @property
    def active(self) -> bool:
        return self.age < FIREWORK_SECONDS

    def advance(self, seconds: float) -> None:
        self.age += seconds

    def draw(self, pen: Pen, painter: CardPainter, table: Arrangement) -> None:
        if painter is not self._painter:
            self._painter, self._placed, self._landed = painter, {}, {}
        count = len(self._order)
        interval = min(LAUNCH_INTERVAL, LAUNCH_SECONDS / count)
        flights = [(self.age - interval * index) / FLIGHT_SECONDS for index in range(count)]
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
                start = painter.middle(table.seats[card][:2])
                drawn = pen.canvas.record(
                    partial(self._draw_card, pen, painter, index, start, min(1, flight))
                )
                pen.canvas.replay(drawn)
                if flight >= 1 and card in self._placed:
                    self._landed[card] = drawn
        if self.active and self.age >= self._next_firework:
            self._next_firework = self.age + FIREWORK_INTERVAL
            at = (
                self._random.uniform(0.08, 0.92) * pen.screen[0],
                self._random.uniform(0.1, 0.7) * pen.screen[1],
            )
            hue = painter.faces.hue(self._random.choice(self._order).suit)
            self._effects.burst(at, [hue, hue, pen.art.colour("accent")], 44, 520)

    def _draw_card(self, pen: Pen, painter: CardPainter, index: int, start: Point, flight: float) -> None:
        card, count = self._order[index], len(self._order)
        rings = 1 if count <= ONE_RING else 2
        ring, share = divmod(index * rings / count, 1)
        # In an upright window the wreath stands on end, as wide as the window.
        upright = pen.screen[1] > pen.screen[0]
        zoom, turn = (1.9, 90) if upright else (1, 0)
        straight = max(1, pen.screen[1] - pen.screen[0] - pen.px(200)) if upright else pen.px(STRAIGHT)
        size = min(
            1,
            pen.px(CARD_HEIGHT * zoom**0.6 * (1.2 if count < 40 else 1) / rings**0.7) / painter.faces.size[1],
        )
        inset = painter.faces.size[1] * size * (0.62 + ring * 0.95)
        radius = pen.px(320 * zoom) - inset

        eased = ease_out(flight)
        on_track, outward = _on_track((share - 0.45 * (1 - eased)) % 1, radius, straight, turn)
        position = pygame.Vector2(start).lerp(on_track + pygame.Vector2(pen.pixels((640, 356))), eased)
        image = self._placed.get(card)
        if eased < ALL_BUT_LANDED:
            # Rough turning is several times quicker, and cannot be told from smooth at this speed.
            shrunk = pygame.transform.scale_by(painter.face(card), size + (1 - size) * (1 - eased) ** 3)
            image = pygame.transform.rotate(shrunk, -outward)
        elif image is None:
            final = _on_track(share, radius, straight, turn)[1]
            image = pygame.transform.rotozoom(painter.face(card), -final, size)
            if painter.faces.ready(card):
                self._placed[card] = image
        pen.canvas.centre(image, (position.x, position.y))


def _on_track(share: float, radius: float, straight: float, tilt: float) -> tuple[pygame.Vector2, float]:
    """The point some share of the way round the wreath, clockwise, and the degrees that it faces."""
    second_half, along = divmod(share * 2, 1)
    along *= straight + math.pi * radius
    turn = math.degrees(max(0, along - straight) / radius)
    point = pygame.Vector2(0, -radius).rotate(turn) + pygame.Vector2(min(along, straight) - straight / 2, 0)
    tilt += 180 * second_half
    return point.rotate(tilt), turn + tilt
