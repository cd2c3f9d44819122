"""Card sprites that chase their seats on springs, so that any animation can be interrupted."""

import math
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass

from game.engine.cards import Card
from game.ui.table.geometry import Seat
from game.ui.table.spots import Spot, Zone
from game.ui.units import Point

STIFFNESS = 19.0
"""The spring's natural frequency, in radians a second."""
DAMPING = 0.78
"""Under 1, so that a card overshoots a little."""
FLIP_SECONDS = 0.17
LONGEST_STAGGER = 0.6
FIRST_DROP, DROP_INTERVAL = 0.05, 0.016


@dataclass(slots=True)
class Sprite:
    """Where a card is now, and the seat that it is making for."""

    seat: Seat
    x: float
    y: float
    speed_x: float = 0
    speed_y: float = 0
    turned: float = 0
    """0 is face down and 1 face up."""
    delay: float = 0
    flying: bool = False
    """On its way to another pile, above the cards that lie still."""
    resting: bool = False


class Motion:
    """A sprite for each card."""

    def __init__(self) -> None:
        self.sprites: dict[Card, Sprite] = {}
        """In the drawing order of their seats."""
        self._carried: Collection[Card] = ()

    @property
    def moving(self) -> bool:
        return not all(sprite.resting for sprite in self.sprites.values())

    def carry(self, cards: Collection[Card]) -> None:
        """Those carried until now fly back above the rest, even if they had come to rest in the hand."""
        for card in self._carried:
            if card not in cards and card in self.sprites:
                self.sprites[card].flying, self.sprites[card].resting = True, False
        self._carried = cards

    def seat(self, seats: Mapping[Card, Seat]) -> None:
        before, self.sprites = self.sprites, {}
        for card, seat in seats.items():
            sprite = self.sprites[card] = before.get(card) or Sprite(seat, seat.x, seat.y)
            if seat != sprite.seat:
                if seat.spot.base != sprite.seat.spot.base:
                    sprite.flying, sprite.delay = True, 0
                sprite.seat, sprite.resting = seat, False

    def deal_from(self, corner: Point) -> None:
        """Gathers every card face down and sends them out row by row."""
        tops = {sprite.seat.spot.base: card for card, sprite in self.sprites.items()}
        # Of a foundation only the top card flies, since a game may begin with most cards home.
        dealt = [
            card
            for card, sprite in self.sprites.items()
            if sprite.seat.spot.zone is Zone.COLUMN
            or (sprite.seat.spot.zone and tops[sprite.seat.spot.base] == card)
        ]
        self.settle()
        for card in dealt:
            self.sprites[card] = Sprite(self.sprites[card].seat, *corner, flying=True)

        def turn(card: Card) -> tuple[int, Spot]:
            spot = self.sprites[card].seat.spot
            return (spot.depth * (spot.zone is Zone.COLUMN), spot)

        self.stagger(sorted(dealt, key=turn), 0.035)

    def drop_in(self, height: float) -> None:
        """The columns fall whole and face up from that far above, in a wave from the left."""
        self.settle()
        for sprite in self.sprites.values():
            if sprite.seat.spot.zone is Zone.COLUMN:
                sprite.y, sprite.resting = sprite.y - height, False
                sprite.delay = FIRST_DROP + DROP_INTERVAL * sprite.seat.spot.pile

    def stagger(self, cards: Iterable[Card], interval: float, first: float = 0) -> None:
        cards = list(cards)
        interval = min(interval, LONGEST_STAGGER / max(1, len(cards)))
        for index, card in enumerate(cards):
            self.sprites[card].delay = first + index * interval

    def pin(self, card: Card, corner: Point) -> None:
        sprite = self.sprites[card]
        (sprite.x, sprite.y), sprite.delay, sprite.flying, sprite.resting = corner, 0, True, False

    def lay(self, card: Card, corner: Point) -> None:
        """Puts a card somewhere face up, to fly on from there."""
        sprite = self.sprites[card]
        (sprite.x, sprite.y), sprite.turned = corner, 1

    def kick(self, card: Card, speed: Point) -> None:
        sprite = self.sprites[card]
        (sprite.speed_x, sprite.speed_y), sprite.resting = speed, False

    def settle(self) -> None:
        for sprite in self.sprites.values():
            _land(sprite)

    def advance(self, seconds: float) -> None:
        # The damped spring solved exactly, so that the path is the same at any frame rate.
        decay, swing = STIFFNESS * DAMPING, STIFFNESS * math.sqrt(1 - DAMPING**2)
        fade = math.exp(-decay * seconds)
        cos, sin = fade * math.cos(swing * seconds), fade * math.sin(swing * seconds) / swing

        def step(gap: float, speed: float) -> Point:
            return gap * cos + (speed + decay * gap) * sin, speed * cos - (
                decay * speed + STIFFNESS**2 * gap
            ) * sin

        for sprite in self.sprites.values():
            if sprite.resting:
                continue
            if sprite.delay > 0:
                sprite.delay -= seconds
                continue
            gap_x, sprite.speed_x = step(sprite.x - sprite.seat.x, sprite.speed_x)
            gap_y, sprite.speed_y = step(sprite.y - sprite.seat.y, sprite.speed_y)
            sprite.x, sprite.y = sprite.seat.x + gap_x, sprite.seat.y + gap_y
            left = _facing(sprite) - sprite.turned
            sprite.turned += math.copysign(min(abs(left), seconds / FLIP_SECONDS), left)
            if not left and math.hypot(gap_x, gap_y) + math.hypot(sprite.speed_x, sprite.speed_y) / 20 < 0.8:
                _land(sprite)


def _facing(sprite: Sprite) -> float:
    return float(sprite.seat.spot.zone is not Zone.STOCK)


def _land(sprite: Sprite) -> None:
    sprite.x, sprite.y, sprite.turned = sprite.seat.x, sprite.seat.y, _facing(sprite)
    sprite.speed_x = sprite.speed_y = sprite.delay = 0
    sprite.flying, sprite.resting = False, True
