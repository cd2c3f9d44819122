"""Plays the theme's sounds, or nothing where there is no audio device."""

import os
import sys
from contextlib import suppress
from pathlib import Path

import pygame

from game.content.theme import Theme
from game.player.settings import Settings
from game.ui.quiet_stderr import quiet_stderr


class Audio:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._sounds: dict[Path, pygame.mixer.Sound] = {}

    def start(self) -> None:
        if sys.platform == "win32":
            # The default, WASAPI, waits eight seconds for a device that is not there.
            os.environ.setdefault("SDL_AUDIODRIVER", "directsound")
        with quiet_stderr(), suppress(pygame.error):
            pygame.mixer.init(buffer=1024)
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
