"""The glow and the embers round a Sprint's table, which grow with the combo."""

import math
import random
from dataclasses import dataclass

import pygame

from game.sprint.run import HOTTEST
from game.ui.art.cache import kept_picture
from game.ui.art.raster import Size, for_window
from game.ui.draw.pen import Pen

COLOURS = ("#f2bf3a", "#f2bf3a", "#ff8a2a", "#ff4d3d", "#b47bff")
"""For each heat. Like the medals', they are the same in every theme."""
MISS_COLOUR = "#ff2a2a"
STEPS = 3
"""Of the glow's strength to each heat, so that few pictures of it are needed."""
WARMING, COOLING = 4.0, 14.0
"""In heats a second."""
FLASH_SECONDS = 0.3
GLOW_WIDTH, TILE_HEIGHT = 190, 64
EMBERS_A_HEAT = 7
EMBER_SIZES = (6, 9, 13)


@dataclass(slots=True)
class _Ember:
    inset: float
    """From the window's nearer side, in design units; negative on the right."""
    height: float
    """As a share of the window's."""
    speed: float
    size: int


class Heat:
    """It only decorates. When `calm`, the glow changes at once and nothing rises or flashes."""

    def __init__(self) -> None:
        self._level, self._shown, self._flash = 0, 0.0, 0.0
        self._embers: list[_Ember] = []
        self._random = random.Random(1)

    @property
    def moving(self) -> bool:
        return bool(self._embers or self._flash) or self._shown != self._level

    def flash(self) -> None:
        """Of a miss, which also puts the embers out."""
        self._flash, self._embers = FLASH_SECONDS, []

    def advance(self, seconds: float, level: int, calm: bool) -> None:
        self._level, chance = level, self._random
        if calm:
            self._shown, self._flash, self._embers = level, 0, []
            return
        self._shown += max(-COOLING * seconds, min(WARMING * seconds, level - self._shown))
        self._flash = max(0, self._flash - seconds)
        for ember in self._embers:
            ember.height += ember.speed * seconds
        self._embers = [ember for ember in self._embers if ember.height < 0.9]
        if len(self._embers) < EMBERS_A_HEAT * level and chance.random() < seconds * 4 * level:
            inset = chance.choice((-1, 1)) * (12 + 130 * chance.random() ** 2)
            speed = chance.uniform(0.14, 0.3) * (1 + level / 4)
            self._embers.append(_Ember(inset, 0, speed, chance.choice(EMBER_SIZES)))

    def draw(self, pen: Pen) -> None:
        width, height = pen.screen
        colour, strength = COLOURS[self._level], round(self._shown * STEPS) / STEPS / HOTTEST
        if self._flash:
            colour, strength = MISS_COLOUR, math.ceil(self._flash / FLASH_SECONDS * STEPS) / STEPS
        if strength:
            size = (min(pen.px(GLOW_WIDTH), width // 7), TILE_HEIGHT)
            for right in (False, True):
                tile = _glow(size, colour, round(60 + 130 * strength), right)
                for top in range(0, height, TILE_HEIGHT):
                    pen.canvas.blit(tile, ((width - size[0]) * right, top))
        for ember in self._embers:
            x = (ember.inset + 9 * math.sin(ember.height * 14 + ember.speed * 90)) * pen.scale % width
            spark = pen.art.particle(pygame.Color(COLOURS[self._level]), pen.px(ember.size))
            pen.canvas.centre(spark, (x, height * (1 - ember.height)))


@kept_picture
def _glow(size: Size, colour: str, alpha: int, right: bool) -> pygame.Surface:
    row = pygame.Surface((size[0], 1), pygame.SRCALPHA)
    for x in range(size[0]):
        share = (x if right else size[0] - 1 - x) / size[0]
        row.set_at((x, 0), (*pygame.Color(colour).rgb, round(alpha * share**2.4)))
    return for_window(pygame.transform.scale(row, size))
