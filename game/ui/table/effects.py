"""Sparks and floating words. They decorate; nothing depends on them."""

import math
import random
from collections import defaultdict
from dataclasses import dataclass

import pygame

from game.ui.draw import shapes
from game.ui.draw.easing import ease_out
from game.ui.draw.pen import Pen
from game.ui.units import Point

MOST_SPARKS = 260
GRAVITY = 420
DRAG = 2.4
SPARK_SIZES = (5, 8, 12, 16)
WORD_SECONDS = 1.0
RIPPLE_SECONDS, RIPPLE_FRAMES = 0.36, 8


@dataclass(slots=True)
class _Spark:
    position: pygame.Vector2
    speed: pygame.Vector2
    colour: int
    life: float
    delay: float


@dataclass(slots=True)
class _Word:
    text: str
    position: Point
    size: float
    age: float


@dataclass(slots=True)
class _Ripple:
    centre: Point
    size: tuple[int, int]
    radius: float
    age: float


class Effects:
    """Positions are in pixels; speeds and sizes in design units."""

    def __init__(self) -> None:
        self._random = random.Random(1)
        self._sparks: list[_Spark] = []
        self._words: list[_Word] = []
        self._ripples: list[_Ripple] = []

    @property
    def active(self) -> bool:
        return bool(self._sparks or self._words or self._ripples)

    def burst(
        self, at: Point, colours: list[pygame.Color], count: int, force: float, delay: float = 0
    ) -> None:
        chance = self._random
        for _ in range(min(count, MOST_SPARKS - len(self._sparks))):
            speed = pygame.Vector2(force * chance.uniform(0.45, 1), 0).rotate(chance.uniform(0, 360))
            life = chance.uniform(0.45, 0.75) + force / 1400
            self._sparks.append(_Spark(pygame.Vector2(at), speed, int(chance.choice(colours)), life, delay))

    def ripple(self, centre: Point, size: tuple[int, int], radius: float, delay: float = 0) -> None:
        """A card's outline that spreads and fades."""
        self._ripples = [*self._ripples[-2:], _Ripple(centre, size, radius, -delay)]

    def say(self, text: str, at: Point, size: float, delay: float = 0) -> None:
        """Replaces a word that is still in the same place."""
        self._words = [word for word in self._words if word.position != at]
        self._words.append(_Word(text, at, size, -delay))

    def advance(self, seconds: float, scale: float) -> None:
        slowing = math.exp(-DRAG * seconds)
        for spark in self._sparks:
            spark.delay -= seconds
            if spark.delay <= 0:
                spark.life -= seconds
                spark.speed *= slowing
                spark.speed.y += GRAVITY * seconds
                spark.position += spark.speed * (seconds * scale)
        for word in self._words:
            word.age += seconds
        for ripple in self._ripples:
            ripple.age += seconds
        self._ripples = [ripple for ripple in self._ripples if ripple.age < RIPPLE_SECONDS]
        self._sparks = [spark for spark in self._sparks if spark.life > 0]
        self._words = [word for word in self._words if word.age < WORD_SECONDS]

    def draw(self, pen: Pen) -> None:
        for ripple in self._ripples:
            if ripple.age >= 0:
                self._draw_ripple(pen, ripple)
        alike: defaultdict[tuple[int, int], list[pygame.Vector2]] = defaultdict(list)
        for spark in self._sparks:
            if spark.delay <= 0:
                size = SPARK_SIZES[min(len(SPARK_SIZES) - 1, int(spark.life * 6))]
                alike[spark.colour, size].append(spark.position)
        # Sorted, so that two sparks never change places in the order while both lie still.
        for (colour, size), centres in sorted(alike.items()):
            pen.canvas.scatter(pen.art.particle(pygame.Color(colour), pen.px(size)), centres)
        taken: list[pygame.FRect] = []
        for word in sorted(self._words, key=lambda each: (-each.size, each.age)):
            if word.age >= 0:
                self._draw_word(pen, word, taken)

    @staticmethod
    def _draw_word(pen: Pen, word: _Word, taken: list[pygame.FRect]) -> None:
        """Unless a larger or a newer one is in its way."""
        x, y = pen.units(word.position)
        box = pygame.FRect(0, 0, pen.width(word.text, word.size, "bold") + 18, pen.line_height(word.size) + 2)
        box.center = (x, y - 16 * (1 - math.exp(-6 * word.age)))
        box.clamp_ip(pen.window)
        if box.collidelist(taken) >= 0:
            return
        taken.append(box)
        pen.plate(box, "panel", box.height / 2, 225)
        pen.text(word.text, box.center, word.size, "bold", "accent", 0.5)

    @staticmethod
    def _draw_ripple(pen: Pen, ripple: _Ripple) -> None:
        # In a few steps, so that each picture is made once.
        share = int(ripple.age / RIPPLE_SECONDS * RIPPLE_FRAMES) / RIPPLE_FRAMES
        grown = round(ripple.size[0] * 0.5 * ease_out(share, 2))
        size = (ripple.size[0] + grown, ripple.size[1] + grown)
        colour = shapes.rgba(pen.art.colour("accent"), round(230 * (1 - share)))
        pen.canvas.centre(
            shapes.ring(size, ripple.radius + grown / 2, colour, pen.px(4 - 3 * share)), ripple.centre
        )
