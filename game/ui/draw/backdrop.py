"""The picture behind everything in the window."""

import time
from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass
from itertools import pairwise

import pygame

from game.ui.art.backdrop import PaintRows, band_edges
from game.ui.art.raster import Size

PAINTED_AT_ONCE = 1280 * 800
PIXELS_A_FRAME, SECONDS_A_FRAME = 700_000, 0.003
"""In a larger window than that, no band is begun after either is spent."""
DISSOLVE_SECONDS, DISSOLVING_PIXELS = 0.2, 1920 * 1080
"""In a larger window each band takes less time, so that few old ones are kept beside the new."""


@dataclass(slots=True)
class _Band:
    picture: pygame.Surface
    old: pygame.Surface | None = None
    opacity: float = 1


class Backdrop:
    """Keeps one picture, in bands. A new one dissolves it, in a large window a few bands a frame."""

    def __init__(self) -> None:
        self.paints_at_once = False
        """Paints every band at once, however long that takes, and dissolves none."""
        self._key: Hashable = None
        self._size: Size = (0, 0)
        self._bands: dict[int, _Band] = {}
        self._waiting: list[tuple[int, int]] = []
        self._paint: PaintRows | None = None
        self._behind = False

    def take_behind(self) -> bool:
        """Whether the frame just drawn showed an unfinished picture."""
        behind, self._behind = self._behind, False
        return behind

    def advance(self, seconds: float) -> None:
        pace = max(1, self._size[0] * self._size[1] / DISSOLVING_PIXELS) / DISSOLVE_SECONDS
        for band in self._bands.values():
            band.opacity = min(1, band.opacity + seconds * pace)
            if band.opacity == 1:
                band.old = None

    def show(self, key: Hashable, size: Size, painter: Callable[[], PaintRows]) -> None:
        """Call in each frame. `painter` is called if `key` or `size` is not that of the last call."""
        sudden, painted = self.paints_at_once or not self._bands, 0
        if (key, size) != (self._key, self._size):
            self._waiting, self._paint = list(pairwise(band_edges(size[1]))), painter()
            if size != self._size:
                self._bands = {}
            # A frame that brings a new backdrop has a new scene to draw too, so it paints one band.
            self._key, self._size, painted = key, size, PIXELS_A_FRAME
        at_once = sudden or size[0] * size[1] <= PAINTED_AT_ONCE
        deadline = time.perf_counter() + SECONDS_A_FRAME
        while self._paint and self._waiting:
            top, bottom = self._waiting.pop(0)
            picture, old = self._paint(top, bottom), None if sudden else self._bands.get(top)
            self._bands[top] = _Band(picture, old.picture, 0.2) if old else _Band(picture)
            painted += size[0] * (bottom - top)
            if not at_once and (painted >= PIXELS_A_FRAME or time.perf_counter() > deadline):
                break
        self._behind = bool(self._waiting) or any(band.old for band in self._bands.values())
        if not self._waiting:
            self._paint = None
        elif self._waiting[0][0] not in self._bands:
            # The first band is as high as any, and stands in for those of a new size.
            plain = _plain(self._bands[0].picture)
            self._bands |= {top: _Band(plain) for top, _ in self._waiting}

    def layers(self) -> Iterator[tuple[pygame.Surface, int, float]]:
        """Each picture in the order of drawing, with its top and its opacity."""
        for top, band in self._bands.items():
            if band.old:
                yield band.old, top, 1
            yield band.picture, top, band.opacity


def _plain(band: pygame.Surface) -> pygame.Surface:
    plain = pygame.Surface((band.width, band.height + 1), depth=32)
    plain.fill(pygame.transform.average_color(band, (band.width // 4, 0, 64, band.height)))
    return plain
