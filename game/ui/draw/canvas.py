"""Records a frame as a list of blits, then repaints only what differs from the frame before."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import contextmanager
from operator import itemgetter

import pygame

from game.ui.draw.backdrop import Backdrop
from game.ui.units import Point

_Box = tuple[int, int, int, int]
_Blit = tuple[pygame.Surface, _Box, _Box, Hashable]
"""An image, where it lands, the part of it that is drawn, and its place in the order."""
Recording = list[_Blit]

MOST_PATCHES = 120
"""With more changes than this, one patch round them all is cheaper than sorting them out."""
_EVERYWHERE = pygame.Rect(0, 0, 1 << 20, 1 << 20)


class Canvas:
    """Surfaces are told apart by identity: cache them, and never draw on one that has been blitted."""

    def __init__(self) -> None:
        self.backdrop = Backdrop()
        self.skips_detail = False
        """The next frame does without cloth and faces, so that a new window shows something sooner."""
        self._blits: list[_Blit] = []
        self._shown: set[_Blit] = set()
        self._spoilt: list[pygame.Rect] = []
        self._clip: pygame.Rect | None = None

    def blit(self, image: pygame.Surface, position: Point, order: Hashable = None) -> None:
        """`order` must change whenever the image changes places with another that it overlaps."""
        x, y = round(position[0]), round(position[1])
        if self._clip is None:
            width, height = image.size
            self._blits.append((image, (x, y, width, height), (0, 0, width, height), order))
        elif seen := self._clip.clip(x, y, *image.size):
            self._blits.append(
                (image, (*seen.topleft, *seen.size), (seen.x - x, seen.y - y, *seen.size), order)
            )

    def centre(self, image: pygame.Surface, position: Point, order: Hashable = None) -> None:
        self.blit(image, (position[0] - image.width / 2, position[1] - image.height / 2), order)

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

    def replay(self, recording: Recording) -> None:
        self._blits += recording

    @contextmanager
    def clipped(self, area: pygame.Rect) -> Iterator[None]:
        outer, self._clip = self._clip, area.clip(self._clip or area)
        try:
            yield
        finally:
            self._clip = outer

    def forget(self, area: pygame.Rect = _EVERYWHERE) -> None:
        """The target no longer shows the last frame there. Its images are still held, for caches to find."""
        self._spoilt = _merged([*self._spoilt, area])

    def paint(self, target: pygame.Surface) -> list[pygame.Rect]:
        """Ends the frame. Returns the parts that may have changed."""
        blits, self._blits = self._blits, []
        now = set(blits)
        patches = [area.clip(target.get_rect()) for area in self._spoilt]
        if patches != [target.get_rect()]:
            patches = _merged([*patches, *map(pygame.Rect, {blit[1] for blit in now ^ self._shown})])
        self._shown, self._spoilt = now, []
        bounds = list(map(pygame.Rect, map(itemgetter(1), blits))) if patches else []
        for patch in patches:
            target.set_clip(patch)
            target.blits([blits[index][:3] for index in patch.collidelistall(bounds)], False)
        target.set_clip(None)
        return patches


def _merged(rects: list[pygame.Rect]) -> list[pygame.Rect]:
    patches: list[pygame.Rect] = []
    for rect in rects:
        while (index := rect.collidelist(patches)) >= 0:
            rect = rect.union(patches.pop(index))
        patches.append(rect)
        if len(patches) > MOST_PATCHES:
            return [rect.unionall(rects)]
    return patches
