"""Steam Input and other remappers repeat a pad's presses on a virtual pad or keyboard beside the real one."""

from typing import NamedTuple

ECHO_SECONDS = 0.15


class Press(NamedTuple):
    source: object
    """A pad's instance id, or the keyboard."""
    control: object
    time: float


class Echoes:
    """A press is an echo if it comes from another source in the same frame as the last, or just after it.

    The controls need not match, since a remapper may turn any button into any other.
    """

    def __init__(self) -> None:
        self.last: Press | None = None
        """The latest press that counted."""
        self._now = 0.0
        self._down = False

    def advance(self, seconds: float) -> None:
        self._now += seconds

    def counts(self, source: object, control: object) -> bool:
        """Notes a press. False for an echo."""
        last = self.last
        if last and last.source != source and self._now - last.time <= ECHO_SECONDS * self._down:
            return False
        self.last, self._down = Press(source, control, self._now), True
        return True

    def release(self, source: object, control: object) -> None:
        if self.last and (source, control) == self.last[:2]:
            self._down = False
