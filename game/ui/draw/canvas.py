"""Records a frame as a list of blits, then repaints only what differs from the frame before."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import contextmanager
from operator import itemgetter
from typing import NamedTuple

import pygame

from game.ui.art.backdrop import PaintRows
from game.ui.art.raster import REPEATED_ROWS, Size
from game.ui.draw.backdrop import Backdrop
from game.ui.units import Point

_Box = tuple[int, int, int, int]
_Blit = tuple[pygame.Surface, _Box, _Box, Hashable]
"""An image, where it lands, the part of it that is drawn, and its place in the order."""
Recording = list[_Blit]

STRIP_ROWS = 128
"""No patch is higher, so that each fits the processor's cache, and few unchanged pixels join it."""
SMALLEST_HOLE = 20_000
"""In pixels. To paint fewer is quicker than to go round them."""


class _Faded(NamedTuple):
    """Stands for a blit's place in the order while it is see-through."""

    alpha: int
    order: Hashable


class Canvas:
    """Surfaces are told apart by identity: cache them, and never draw on one that has been blitted."""

    def __init__(self) -> None:
        self.backdrop = Backdrop()
        self.skips_detail = False
        """The next frame does without cloth and faces, so that a new window shows something sooner."""
        self._blits: list[_Blit] = []
        self._shown: set[_Blit] = set()
        self._spoilt = False
        self._clip: pygame.Rect | None = None
        self._shows_backdrop = False

    def fill(self, key: Hashable, size: Size, painter: Callable[[], PaintRows]) -> None:
        """Puts a picture behind this whole frame. `painter` is called only for a new `key` or `size`."""
        self.backdrop.show(key, size, painter)
        self._shows_backdrop = True

    def blit(self, image: pygame.Surface, position: Point, order: Hashable = None) -> None:
        """`order` must change whenever the image changes places with another that it overlaps."""
        x, y = round(position[0]), round(position[1])
        width, height = image.size
        if self._clip is None:
            self._blits.append((image, (x, y, width, height), (0, 0, width, height), order))
        else:
            self._list(image, (x, y), pygame.Rect(x, y, width, height), order)

    def centre(self, image: pygame.Surface, position: Point, order: Hashable = None) -> None:
        self.blit(image, (position[0] - image.width / 2, position[1] - image.height / 2), order)

    def lengthened(self, image: pygame.Surface, position: Point, height: int, order: Hashable = None) -> None:
        """As `blit`, but the middle rows of a shortened picture are repeated until it is `height` high."""
        if image.height >= height:
            self.blit(image, position, order)
            return
        x, y, end = round(position[0]), round(position[1]), (image.height - REPEATED_ROWS) // 2
        middles = [
            (top, end, min(REPEATED_ROWS, height - end - top))
            for top in range(end, height - end, REPEATED_ROWS)
        ]
        for top, row, rows in ((0, 0, end), *middles, (height - end, image.height - end, end)):
            self._list(image, (x, y + top - row), pygame.Rect(x, y + top, image.width, rows), order)

    def around(self, image: pygame.Surface, position: Point, hole: pygame.Rect, order: Hashable) -> None:
        """As `blit`, for a picture that is clear or will be covered inside `hole`."""
        whole = image.get_rect(topleft=(round(position[0]), round(position[1])))
        hole = hole.clip(whole)
        if hole.width * hole.height < SMALLEST_HOLE:
            self.blit(image, position, order)
            return
        for side in (
            (whole.x, whole.y, whole.width, hole.y - whole.y),
            (whole.x, hole.y, hole.x - whole.x, hole.height),
            (hole.right, hole.y, whole.right - hole.right, hole.height),
            (whole.x, hole.bottom, whole.width, whole.bottom - hole.bottom),
        ):
            self._list(image, whole.topleft, pygame.Rect(side), order)

    def scatter(self, image: pygame.Surface, centres: Iterable[pygame.Vector2]) -> None:
        """Many of one small picture at a fraction of `centre`'s cost. They are not clipped."""
        width, height = image.size
        whole, left, top = (0, 0, width, height), width / 2, height / 2
        self._blits += [
            (image, (round(at.x - left), round(at.y - top), width, height), whole, None) for at in centres
        ]

    def record(self, draw: Callable[[], None]) -> Recording:
        """What `draw` blits is kept out of this frame, to be replayed in any."""
        start = len(self._blits)
        draw()
        recording, self._blits[start:] = self._blits[start:], []
        return recording

    def replay(self, recording: Recording, opacity: float = 1) -> None:
        if opacity == 1:
            self._blits += recording
        elif recording:
            self._shows_backdrop = True
            self._blits += [(*blit[:3], _Faded(round(255 * opacity), blit[3])) for blit in recording]

    @contextmanager
    def clipped(self, area: pygame.Rect) -> Iterator[None]:
        outer, self._clip = self._clip, area.clip(self._clip or area)
        try:
            yield
        finally:
            self._clip = outer

    def forget(self) -> None:
        """The target no longer shows the last frame. Its images are still held, for caches to find."""
        self._spoilt = True

    def paint(self, target: pygame.Surface) -> list[pygame.Rect]:
        """Ends the frame. Returns the parts that may have changed."""
        blits, self._blits = [*self._backdrop_blits(), *self._blits], []
        now = set(blits)
        changed = {tuple(target.get_rect())} if self._spoilt else {blit[1] for blit in now ^ self._shown}
        patches = _patches(list(map(pygame.Rect, changed)), target.size)
        self._shown, self._spoilt, self._shows_backdrop = now, False, False
        bounds = list(map(pygame.Rect, map(itemgetter(1), blits))) if patches else []
        for patch in patches:
            target.set_clip(patch)
            for index in patch.collidelistall(bounds):
                image, box, part, order = blits[index]
                if type(order) is _Faded:
                    usual = image.get_alpha()
                    image.set_alpha(order.alpha)
                    target.blit(image, box, part)
                    image.set_alpha(usual)
                else:
                    target.blit(image, box, part)
        target.set_clip(None)
        return patches

    def _list(
        self, image: pygame.Surface, corner: tuple[int, int], part: pygame.Rect, order: Hashable
    ) -> None:
        """`part` is where, in the window, the image is wanted."""
        x, y, width, height = part if self._clip is None else part.clip(self._clip)
        if width and height:
            self._blits.append(
                (image, (x, y, width, height), (x - corner[0], y - corner[1], width, height), order)
            )

    def _backdrop_blits(self) -> Iterator[_Blit]:
        for image, top, opacity in self.backdrop.layers() if self._shows_backdrop else ():
            order = None if opacity == 1 else _Faded(round(255 * opacity), None)
            yield image, (0, top, *image.size), (0, 0, *image.size), order


def _patches(changed: list[pygame.Rect], size: Size) -> list[pygame.Rect]:
    """They cover what has changed, and do not overlap."""
    patches: list[pygame.Rect] = []
    for top in range(0, size[1], STRIP_ROWS):
        strip, merged = pygame.Rect(0, top, size[0], min(STRIP_ROWS, size[1] - top)), list[pygame.Rect]()
        for part in (strip.clip(changed[index]) for index in strip.collidelistall(changed)):
            while (index := part.collidelist(merged)) >= 0:
                part.union_ip(merged.pop(index))
            merged.append(part)
        patches += merged
    return patches
