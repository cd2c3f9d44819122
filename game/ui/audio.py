"""Plays the theme's sounds, or nothing where there is no audio device."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import pygame

from game.content.theme import Theme
from game.player.settings import Settings


@contextmanager
def _muffled_errors() -> Iterator[None]:
    """ALSA complains at length on standard error when there is no sound card."""
    if sys.platform != "linux" or sys.stderr is None:
        yield
        return
    kept = os.dup(2)
    try:
        with Path(os.devnull).open("wb") as nowhere:
            os.dup2(nowhere.fileno(), 2)
        yield
    finally:
        os.dup2(kept, 2)
        os.close(kept)


class Audio:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._sounds: dict[Path, pygame.mixer.Sound] = {}

    def start(self) -> None:
        with _muffled_errors(), suppress(pygame.error):
            pygame.mixer.init(buffer=512)
            pygame.mixer.set_num_channels(16)

    def play(self, theme: Theme, name: str) -> None:
        if self._settings.muted or not pygame.mixer.get_init() or not (path := theme.sound(name)):
            return
        with suppress(pygame.error, OSError):
            if path not in self._sounds:
                self._sounds[path] = pygame.mixer.Sound(path)
            # Loudness is heard roughly as the square root of amplitude.
            self._sounds[path].set_volume(self._settings.volume**2)
            self._sounds[path].play()
