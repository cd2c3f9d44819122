"""The player's lamp-bearer: where they are along a walk, and how they are posed."""

import math
from collections.abc import Sequence

import pygame

from game.content.floors.plan import Cell
from game.ui.screens.common.maze_sprites import Sprites

TILES_A_SECOND = 8.0
LONGEST_WALK_SECONDS = 1.7
POSES, STRIDES_A_SECOND = 8, 3.0


class Bearer:
    """Places are in tiles, with whole numbers at their middles."""

    def __init__(self, cell: Cell, who: str) -> None:
        self._who = who
        self._way: Sequence[Cell] = [cell]
        self._seconds = self._duration = 0.0

    @property
    def walking(self) -> bool:
        return self._seconds < self._duration

    @property
    def progress(self) -> float:
        """From 0 to 1 along the latest walk."""
        return self._seconds / self._duration if self.walking else 1

    @property
    def steps(self) -> int:
        """Footfalls so far on the latest walk."""
        return int(self._seconds * STRIDES_A_SECOND * 2)

    @property
    def place(self) -> pygame.Vector2:
        behind, ahead, share = self._stretch
        return pygame.Vector2(behind).lerp(ahead, share)

    def walk(self, way: Sequence[Cell]) -> None:
        self._way, self._seconds = way, 0
        self._duration = min(LONGEST_WALK_SECONDS, (len(way) - 1) / TILES_A_SECOND)

    def advance(self, seconds: float) -> None:
        self._seconds = min(self._duration, self._seconds + seconds)

    def picture(self, sprites: Sprites, pixels: int) -> pygame.Surface:
        if not self.walking:
            return sprites.picture("bearer-side", (pixels, pixels), wearer=self._who)
        behind, ahead, _ = self._stretch
        view = {-1: "back", 0: "side", 1: "front"}[ahead[1] - behind[1]]
        phase = int(self._seconds * STRIDES_A_SECOND * POSES) % POSES / POSES * math.tau
        swing = math.sin(phase)
        pose = {"stride": 34 * swing, "bob": 2.4 * (abs(swing) - 1), "sway": 16 * math.cos(phase)}
        return sprites.picture(f"bearer-{view}", (pixels, pixels), 1, ahead[0] < behind[0], self._who, **pose)

    @property
    def _stretch(self) -> tuple[Cell, Cell, float]:
        """The two cells that they are between, and how far."""
        last = len(self._way) - 1
        along = self.progress * last
        return self._way[int(along)], self._way[min(last, int(along) + 1)], along % 1
