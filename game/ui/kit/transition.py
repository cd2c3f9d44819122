"""The change from one scene to the next. It only decorates: the new scene takes input at once."""

from dataclasses import replace

import pygame

from game.ui.draw.pen import Pen

SECONDS = 0.22
TRAVEL = 36
"""How far the new scene glides, in design units."""


class Transition:
    """The last picture of the old scene fades away while the new one glides into place."""

    def __init__(self) -> None:
        self._left = 0.0
        self._direction = (0, 0)
        self._old: pygame.Surface | None = None
        self._due = False

    @property
    def active(self) -> bool:
        return self._due or self._old is not None

    def begin(self, direction: tuple[int, int]) -> None:
        """`direction` is the side from which the new scene comes."""
        self._direction, self._due = direction, True

    def cancel(self) -> None:
        self._old, self._due, self._left = None, False, 0

    def advance(self, seconds: float) -> None:
        # The frame that makes a scene can be long, and would otherwise use up the whole transition.
        self._left = max(0, self._left - min(seconds, SECONDS / 4))

    def prepare(self, target: pygame.Surface) -> None:
        """Call before a frame is drawn, while the target still shows the last."""
        if self._due:
            self._old, self._due, self._left = target.copy(), False, SECONDS

    def shifted(self, pen: Pen) -> Pen:
        distance = pen.scale * TRAVEL * (self._left / SECONDS) ** 3
        x, y = (
            origin + round(way * distance) for origin, way in zip(pen.origin, self._direction, strict=True)
        )
        return replace(pen, origin=(x, y))

    def cover(self, target: pygame.Surface, reach: pygame.Rect | None, scale: float) -> pygame.Rect | None:
        """Call after the frame is drawn, with the new scene's reach. Returns the part that it covered."""
        if self._old is None or not self._left or self._old.size != target.size:
            self.cancel()
            return None
        area = (
            reach.inflate(0, 2 * TRAVEL * scale) if reach and self._direction == (0, 1) else target.get_rect()
        )
        self._old.set_alpha(round(225 * (self._left / SECONDS) ** 2))
        return target.blit(self._old, area, area)
