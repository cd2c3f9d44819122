"""Seconds that are gained or lost, on their way from the table to the clock."""

from dataclasses import dataclass, replace

import pygame
from pygame import FRect

from game.content.language import tr
from game.ui.draw.easing import ease_out
from game.ui.draw.pen import CENTRE, Pen
from game.ui.units import Point

RISE_SECONDS, FLIGHT_SECONDS = 0.3, 0.36
CALM_SECONDS = 1.2
"""How long they stay beside the clock when nothing may move."""
SIZES = (26, 34, 44, 56)


def seconds_text(seconds: int) -> str:
    if seconds < 0:
        return tr("\N{MINUS SIGN}{seconds} s", seconds=-seconds)
    return tr("+{seconds} s", seconds=seconds)


@dataclass(slots=True)
class _Flight:
    seconds: int
    start: Point
    age: float = 0


class Flights:
    """They only decorate: the clock has already changed."""

    def __init__(self) -> None:
        self._flights: list[_Flight] = []
        self._calm = False

    @property
    def active(self) -> bool:
        return bool(self._flights)

    def launch(self, seconds: int, start: Point) -> None:
        """`start` is in pixels."""
        self._flights.append(_Flight(seconds, start))

    def advance(self, seconds: float, calm: bool) -> list[int]:
        """Returns the seconds of those that have arrived."""
        self._calm, life = calm, CALM_SECONDS if calm else RISE_SECONDS + FLIGHT_SECONDS
        for flight in self._flights:
            flight.age += seconds
        arrived = [flight.seconds for flight in self._flights if flight.age >= life]
        self._flights = [flight for flight in self._flights if flight.age < life]
        return arrived

    def draw(self, pen: Pen, clock: Point) -> None:
        pen = replace(pen, text_scale=1)
        for flight in self._flights[-1:] if self._calm else ():
            _draw_tag(pen, flight.seconds, (clock[0] + 140, clock[1]), SIZES[0])
        for flight in () if self._calm else self._flights:
            risen = ease_out(min(1, flight.age / RISE_SECONDS))
            flown = (max(0, flight.age - RISE_SECONDS) / FLIGHT_SECONDS) ** 2
            start = pygame.Vector2(pen.units(flight.start)) - pygame.Vector2(0, 46 * risen)
            at = start.lerp((clock[0], start.y), flown).lerp(clock, flown)
            _draw_tag(pen, flight.seconds, (at.x, at.y), SIZES[round((len(SIZES) - 1) * risen * (1 - flown))])


def _draw_tag(pen: Pen, seconds: int, at: Point, size: float) -> None:
    text = seconds_text(seconds)
    box = FRect(0, 0, pen.width(text, size, "bold") + size * 0.8, size * 1.3)
    box.center = at
    pen.plate(box.inflate(6, 6), "panel", box.height / 2 + 3, 255)
    pen.plate(box, "good" if seconds > 0 else "bad", box.height / 2)
    pen.text(text, at, size, "bold", "on_accent", CENTRE)
