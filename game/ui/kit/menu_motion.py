"""The small movements of a menu. They follow its state, and so never hold up input."""

import math

from game.ui.draw.easing import ease_out

SCROLL_SECONDS, FOCUS_SECONDS, PRESS_SECONDS = 0.2, 0.22, 0.14
FOCUS_TRAVEL, PRESS_DEPTH = 7, 3


class Eased:
    """A number that slows into whatever it was last told to be."""

    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        self._start = self._end = 0.0
        self._since: float | None = None

    def moving(self, now: float) -> bool:
        return self._since is not None and self._start != self._end and now < self._since + self._seconds

    def jump(self, value: float) -> None:
        self._start = self._end = value
        self._since = -math.inf

    def follow(self, target: float, now: float, at_once: bool = False) -> float:
        """The first target is taken at once."""
        if at_once or self._since is None:
            self.jump(target)
        elif target != self._end:
            self._start, self._end, self._since = self._at(now), target, now
        return self._at(now)

    def _at(self, now: float) -> float:
        if self._since is None or not self.moving(now):
            return self._end
        return self._start + (self._end - self._start) * ease_out((now - self._since) / self._seconds)


class Jolt:
    """The focused widget gives way in the direction that it was pushed, and springs back."""

    def __init__(self) -> None:
        self._push = (0.0, 0.0)
        self._since, self._seconds = -math.inf, 1.0

    def moving(self, now: float) -> bool:
        return now < self._since + self._seconds

    def focus(self, direction: tuple[int, int], now: float) -> None:
        self._push = (direction[0] * FOCUS_TRAVEL, direction[1] * FOCUS_TRAVEL * 0.6)
        self._since, self._seconds = now, FOCUS_SECONDS

    def press(self, now: float) -> None:
        self._push, self._since, self._seconds = (0, PRESS_DEPTH), now, PRESS_SECONDS

    def offset(self, now: float) -> tuple[float, float]:
        if not self.moving(now):
            return (0, 0)
        done = (now - self._since) / self._seconds
        swing = math.cos(done * math.pi * 1.5) * (1 - done)
        return (self._push[0] * swing, self._push[1] * swing)
