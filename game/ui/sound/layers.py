"""Plays a piece that comes in layers, which fade in and out on channels of their own."""

from collections.abc import Sequence
from pathlib import Path
from threading import Thread

import pygame

from game.ui.sound.device import CHANNELS

FADE_SECONDS = 0.35


class Layers:
    """SDL has one stream, so the layers are decoded whole. That is done off the thread that draws."""

    def __init__(self, paths: Sequence[Path]) -> None:
        self._sounds: list[pygame.mixer.Sound] = []
        self._shares = [0.0] * len(paths)
        self._started = False
        self._loader = Thread(target=self._load, args=(paths,), name="music")
        self._loader.start()

    @property
    def failed(self) -> bool:
        return not self._loader.is_alive() and len(self._sounds) < len(self._shares)

    def update(self, seconds: float, level: float, wanted: int) -> None:
        if len(self._sounds) < len(self._shares):
            return
        for index, sound in enumerate(self._sounds):
            step = seconds / FADE_SECONDS * (1 if index < wanted else -1)
            self._shares[index] = max(0, min(1, self._shares[index] + step))
            sound.set_volume(level * self._shares[index])
        if not self._started:
            self._started = True
            for index, sound in enumerate(self._sounds):
                pygame.mixer.Channel(CHANNELS + index).play(sound, loops=-1)

    def stop(self) -> None:
        self._loader.join()
        for sound in self._sounds:
            sound.stop()

    def _load(self, paths: Sequence[Path]) -> None:
        try:
            for path in paths:
                self._sounds.append(pygame.mixer.Sound(path))
        except (pygame.error, OSError):
            return
