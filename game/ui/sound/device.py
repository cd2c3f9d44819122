"""Opens the sound device, and knows when it is worth opening again."""

import math
import os
import sys
import time
from contextlib import suppress
from pathlib import Path

import pygame

from game.ui.art.quiet_stderr import quiet_stderr
from game.ui.sound.pieces import PIECES

RATE = 44100
CHANNELS = 24
"""For effects. The layers of music have those that follow."""
SETTLE_SECONDS = 0.5
"""One plug raises several events, and the system takes a moment to choose its new default."""
LOOK_SECONDS = 2.0
RETRY_SHARE = 0.001
"""The most of the game's time that trying for an absent device may take."""


class Device:
    """The system's default output. While there is none SDL sends no events, so it is looked for."""

    def __init__(self) -> None:
        self.is_open = False
        self._open_in = self._look_in = math.inf
        self._signs: list[int] = []

    def open(self) -> None:
        if sys.platform == "win32":
            # The default, WASAPI, waits eight seconds for a device that is not there.
            os.environ.setdefault("SDL_AUDIODRIVER", "directsound")
        self._signs = _signs_of_devices()
        began = time.perf_counter()
        with quiet_stderr(), suppress(pygame.error):
            # With no changes allowed it is stereo even on a surround system, and so can be panned.
            pygame.mixer.init(RATE, -16, 2, buffer=1024, allowedchanges=0)
            pygame.mixer.set_num_channels(CHANNELS + max(piece.layers for piece in PIECES))
            self.is_open = True
        if pygame.display.get_init():
            # SDL announces every device that it finds on opening. Those are not changes.
            pygame.event.clear(pygame.AUDIODEVICEADDED, pump=False)
        self._open_in = math.inf
        if self.is_open:
            return
        if sys.platform == "linux":
            # ALSA takes a tenth of a second to fail, so it is not tried again without a reason.
            self._look_in = LOOK_SECONDS
        else:
            self._open_in = max(LOOK_SECONDS, (time.perf_counter() - began) / RETRY_SHARE)

    def close(self) -> None:
        if pygame.mixer.get_init():
            # Quitting frees what the mixer's thread reads as an effect ends, so they are ended first.
            pygame.mixer.stop()
        self.is_open, self._open_in, self._look_in = False, math.inf, math.inf
        with quiet_stderr():
            pygame.mixer.quit()

    def changed(self) -> None:
        started = self.is_open or min(self._open_in, self._look_in) < math.inf
        if started:
            self._open_in = SETTLE_SECONDS

    def update(self, seconds: float) -> None:
        self._open_in -= seconds
        self._look_in -= seconds
        if self._look_in <= 0:
            self._look_in = LOOK_SECONDS
            if _signs_of_devices() != self._signs:
                self._open_in = min(self._open_in, SETTLE_SECONDS)

    @property
    def wants_opening(self) -> bool:
        return self._open_in <= 0


def _signs_of_devices() -> list[int]:
    """On Linux, these change when a sound card is plugged in or a sound server starts."""
    signs = []
    if sys.platform == "linux":
        running = Path(os.environ.get("XDG_RUNTIME_DIR", "/run"))
        for path in (Path("/dev/snd"), running / "pulse" / "native", running / "pipewire-0"):
            with suppress(OSError):
                signs.append(path.stat().st_ctime_ns)
    return signs
