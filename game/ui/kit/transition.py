"""The change from one scene to the next. It only decorates: the new scene takes input at once."""

from dataclasses import replace
from functools import partial

from game.ui.draw.canvas import Recording
from game.ui.draw.pen import Pen
from game.ui.kit.scene import Scene

SECONDS = 0.22
TRAVEL = 36
"""How far the new scene glides, in design units."""


class Transition:
    """What the old scenes last drew fades out, while the new ones fade in and glide into place.

    It keeps their lists of blits, since a copy of a large window takes several frames to make.
    """

    def __init__(self) -> None:
        self._left = 0.0
        self._direction = (0, 0)
        self._due = False
        self._drawn: list[tuple[Scene | None, Recording]] = []
        self._leaving: Recording = []
        self._coming: list[Scene] = []

    @property
    def active(self) -> bool:
        return self._due or bool(self._leaving or self._coming)

    def begin(self, direction: tuple[int, int]) -> None:
        """`direction` is the side from which the new scene comes."""
        self._direction, self._due = direction, True

    def renew(self, scene: Scene) -> None:
        """For a scene that stays, but with a wholly new picture."""
        self._drawn = [(None if each is scene else each, drawn) for each, drawn in self._drawn]
        self.begin((0, 0))

    def cancel(self) -> None:
        self._due, self._left, self._leaving, self._coming = False, 0, [], []

    def advance(self, seconds: float) -> None:
        # The frame that makes a scene can be long, and would otherwise use up the whole transition.
        self._left = SECONDS if self._due else max(0, self._left - min(seconds, SECONDS / 4))

    def draw(self, scenes: list[Scene], pen: Pen) -> None:
        """Draws the scenes that can be seen, from the bottom up, and what remains of earlier ones."""
        canvas, drawn = pen.canvas, {}
        for scene in scenes:
            glides = scene is scenes[-1] and scene.is_menu
            if recording := canvas.record(partial(scene.draw, self._shifted(pen) if glides else pen)):
                drawn[scene] = recording
        if self._due:
            before = [scene for scene, _ in self._drawn]
            self._due = False
            self._leaving = [blit for scene, blits in self._drawn if scene not in drawn for blit in blits]
            self._coming = [scene for scene in drawn if scene not in before]
        if not self._left:
            self.cancel()
        old = 0.88 * (self._left / SECONDS) ** 2
        for scene, recording in drawn.items():
            canvas.replay(recording, 1 - old if scene in self._coming else 1)
        canvas.replay(self._leaving, old)
        self._drawn = list(drawn.items())

    def _shifted(self, pen: Pen) -> Pen:
        distance = pen.scale * TRAVEL * (self._left / SECONDS) ** 3
        x, y = (
            origin + round(way * distance) for origin, way in zip(pen.origin, self._direction, strict=True)
        )
        return replace(pen, origin=(x, y))
