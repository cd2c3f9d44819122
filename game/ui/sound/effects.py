"""Plays effects, each at its place between the speakers."""

from contextlib import suppress
from pathlib import Path

import pygame


class Effects:
    def __init__(self) -> None:
        self._sounds: dict[Path, pygame.mixer.Sound] = {}

    def play(self, path: Path, gain: float, pan: float) -> None:
        with suppress(pygame.error, OSError):
            if path not in self._sounds:
                self._sounds[path] = pygame.mixer.Sound(path)
            channel = pygame.mixer.find_channel(force=True)
            channel.play(self._sounds[path])
            channel.set_volume(gain * min(1, 1 - 0.6 * pan), gain * min(1, 1 + 0.6 * pan))

    def forget(self) -> None:
        self._sounds.clear()
