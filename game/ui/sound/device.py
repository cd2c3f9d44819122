"""Opens the sound device, and knows when it is worth opening again."""

import math
import os
import sys
import time
from contextlib import suppress

import pygame

from game.ui.quiet_stderr import quiet_stderr

RATE = 44100
CHANNELS = 24
SETTLE_SECONDS = 0.5
"""One plug raises several events, and the system takes a moment to choose its new default."""
RETRY_SECONDS = 3.0
RETRY_SHARE = 0.001
"""The most of the game's time that looking for an absent device may take."""


class Device:
    """The system's default output. While there is none SDL sends no events, so it is tried now and then."""

    def __init__(self) -> None:
        self.is_open = False
        self._due_in = math.inf

    def open(self) -> None:
        if sys.platform == "win32":
            # The default, WASAPI, waits eight seconds for a device that is not there.
            os.environ.setdefault("SDL_AUDIODRIVER", "directsound")
        began = time.perf_counter()
        with quiet_stderr(), suppress(pygame.error):
            # With no changes allowed it is stereo even on a surround system, and so can be panned.
            pygame.mixer.init(RATE, -16, 2, buffer=1024, allowedchanges=0)
            pygame.mixer.set_num_channels(CHANNELS)
            self.is_open = True
        if pygame.display.get_init():
            # SDL announces every device that it finds on opening. Those are not changes.
            pygame.event.clear(pygame.AUDIODEVICEADDED, pump=False)
        took = time.perf_counter() - began
        self._due_in = math.inf if self.is_open else max(RETRY_SECONDS, took / RETRY_SHARE)

    def close(self) -> None:
        self.is_open, self._due_in = False, math.inf
        with quiet_stderr():
            pygame.mixer.quit()

    def changed(self) -> None:
        if self.is_open or self._due_in < math.inf:
            self._due_in = SETTLE_SECONDS

    def update(self, seconds: float) -> None:
        self._due_in -= seconds

    @property
    def wants_opening(self) -> bool:
        return self._due_in <= 0
