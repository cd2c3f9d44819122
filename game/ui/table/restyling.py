"""Gives a table its new theme a part at a time, since drawing it all again takes several frames."""

from collections.abc import Callable, Sequence
from functools import partial

from game.ui.draw.canvas import Recording
from game.ui.draw.pen import Pen


class Restyling:
    """Until its turn comes, a part shows what it drew last."""

    def __init__(self) -> None:
        self._pen: Pen | None = None
        self._drawn: list[Recording] = []
        self._waiting = 0

    @property
    def active(self) -> bool:
        return self._waiting > 0

    def forget(self) -> None:
        self._pen, self._drawn, self._waiting = None, [], 0

    def draw(self, pen: Pen, parts: Sequence[Callable[[Pen], None]], at_once: bool) -> None:
        if at_once or self._pen is None or pen.screen != self._pen.screen:
            self._waiting = 0
        elif pen.art is not self._pen.art:
            # This frame has already had to read the theme's files.
            self._waiting = len(parts)
        else:
            self._waiting = max(0, self._waiting - 1)
        ready, self._pen = len(parts) - self._waiting, pen
        self._drawn[:ready] = [pen.canvas.record(partial(part, pen)) for part in parts[:ready]]
        for recording in self._drawn:
            pen.canvas.replay(recording)
