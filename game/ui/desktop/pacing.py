"""When the next frame is due."""

import time

import pygame

USUAL_RATE, HIGHEST_RATE = 60, 240
DOZE_SECONDS, DOZES_A_STEP = 1 / 30, 4
AWAY_SECONDS = 5.0
"""A frame this late by the wall clock means that the machine was asleep."""


class Pacer:
    """Keeps to the screen's rate. pygame's clock counts whole milliseconds, which makes 62.5 of 60."""

    def __init__(self) -> None:
        self.rate = USUAL_RATE
        self._began = self._due = time.perf_counter()
        self._wall_clock = time.time()

    def was_away(self) -> bool:
        """Since the last call. Only the wall clock runs on through a suspend."""
        before, self._wall_clock = self._wall_clock, time.time()
        return self._wall_clock - before > AWAY_SECONDS

    def follow(self, refresh_rate: int) -> None:
        self.rate = max(USUAL_RATE, min(HIGHEST_RATE, refresh_rate))

    def wait(self, moving: bool) -> float:
        """Until the next frame. Returns the seconds since the last. A still picture needs no high rate."""
        now = time.perf_counter()
        # Counted from when the last was due, so that oversleeping does not add up.
        self._due = max(now, self._due + 1 / (self.rate if moving else USUAL_RATE))
        time.sleep(self._due - now)
        return self._lap()

    def doze(self) -> float:
        """As `wait`, once nothing has happened for a while: only input is looked for at all often."""
        for _ in range(DOZES_A_STEP):
            time.sleep(DOZE_SECONDS)
            if pygame.event.peek():
                break
        self._due = time.perf_counter()
        return self._lap()

    def _lap(self) -> float:
        before, self._began = self._began, time.perf_counter()
        return self._began - before
