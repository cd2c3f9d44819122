"""The cards of a finished table, falling out of the window while the next table lands."""

from typing import NamedTuple

import pygame

from game.ui.draw.canvas import Canvas
from game.ui.table.card_painter import CardPainter
from game.ui.table.motion import Motion

FALL_SECONDS, SWEEP_SECONDS = 0.34, 0.1
"""For one card to leave the window, and from the first card's start to the last's."""
SHOVE = 0.45
"""The share of its fall that a card owes to its first speed. The rest is gravity's."""


class _Falling(NamedTuple):
    face: pygame.Surface
    x: float
    y: float
    delay: float


class Cascade:
    """A wave runs from left to right, and the lowest cards go first. It only decorates."""

    def __init__(self, motion: Motion, painter: CardPainter, screen: tuple[int, int]) -> None:
        self._screen, self._age = screen, 0.0
        on_top = {(each.x, each.y): card for card, each in motion.sprites.items() if each.turned}
        self._cards = [
            _Falling(
                painter.face(card), x, y, SWEEP_SECONDS * (0.5 * x / screen[0] + 0.5 - 0.5 * y / screen[1])
            )
            for (x, y), card in on_top.items()
        ]

    @property
    def active(self) -> bool:
        return self._age < FALL_SECONDS + SWEEP_SECONDS

    def advance(self, seconds: float) -> None:
        self._age += seconds

    def draw(self, canvas: Canvas) -> None:
        width, height = self._screen
        for order, (face, x, y, delay) in enumerate(self._cards):
            share = max(0, self._age - delay) / FALL_SECONDS
            top = y + height * share * (SHOVE + (1 - SHOVE) * share)
            if top < height:
                canvas.blit(
                    face, (x + (x + face.width / 2 - width / 2) * 0.5 * share, top), ("falling", order)
                )
