"""The picture behind everything in the window."""

from collections.abc import Callable, Hashable
from itertools import pairwise

import pygame

from game.ui.art.backdrop import PaintRows, band_edges
from game.ui.art.raster import Size

PIXELS_A_FRAME = 1_100_000
"""A window of 1280 × 800 is painted at once."""


class Backdrop:
    """Keeps one picture, in bands. In a large window a new one replaces it a few bands a frame."""

    def __init__(self) -> None:
        self.paints_at_once = False
        """Paints every band at once, however long that takes."""
        self._key: Hashable = None
        self._size: Size = (0, 0)
        self._bands: dict[int, pygame.Surface] = {}
        self._waiting: list[tuple[int, int]] = []
        self._paint: PaintRows | None = None
        self._behind = False

    def take_behind(self) -> bool:
        """Whether the frame just drawn showed an unfinished picture."""
        behind, self._behind = self._behind, False
        return behind

    def bands(self, key: Hashable, size: Size, painter: Callable[[], PaintRows]) -> dict[int, pygame.Surface]:
        """By their tops. `painter` is called if `key` or `size` is not that of the last call."""
        at_once = self.paints_at_once or not self._bands
        if (key, size) != (self._key, self._size):
            self._waiting, self._paint = list(pairwise(band_edges(size[1]))), painter()
            if size != self._size:
                self._bands = {}
            self._key, self._size = key, size
        painted = 0
        while self._paint and self._waiting and (at_once or painted < PIXELS_A_FRAME):
            top, bottom = self._waiting.pop(0)
            self._bands[top] = self._paint(top, bottom)
            painted += size[0] * (bottom - top)
        self._behind = bool(self._waiting)
        if not self._waiting:
            self._paint = None
        elif self._waiting[0][0] not in self._bands:
            # The first band is as high as any, and stands in for those of a new size.
            self._bands |= dict.fromkeys((top for top, _ in self._waiting), _plain(self._bands[0]))
        return self._bands


def _plain(band: pygame.Surface) -> pygame.Surface:
    plain = pygame.Surface((band.width, band.height + 1), depth=32)
    plain.fill(pygame.transform.average_color(band, (band.width // 4, 0, 64, band.height)))
    return plain
