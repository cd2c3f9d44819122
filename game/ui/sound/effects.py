"""Plays effects, each at its pitch and at its place between the speakers."""

import struct
from contextlib import suppress
from functools import lru_cache
from io import BytesIO

import pygame

from game.ui.sound.device import CHANNELS, RATE
from game.ui.sound.takes import Take

KEPT_SOUNDS = 64
MOST_OF_A_KIND = 10
"""Sounding at once. More would only be louder."""
WIDTH = 0.65
"""How much of a sound at the window's edge the far speaker loses. All of it is tiring on headphones."""
_RATES_IN_HEADER = 24


class Effects:
    """Only while the device is open."""

    def __init__(self) -> None:
        self._load = lru_cache(KEPT_SOUNDS)(_load)
        self._kinds: dict[int, str] = {}
        """What each channel was last given, the oldest first."""
        self._gain = 0.0

    def play(self, take: Take, kind: str, pan: float) -> None:
        with suppress(pygame.error, OSError, struct.error):
            sound = self._load(take)
            sound.set_volume(self._gain)
            busy = [number for number in self._kinds if pygame.mixer.Channel(number).get_busy()]
            alike = [number for number in busy if self._kinds[number] == kind]
            free = [number for number in range(CHANNELS) if number not in busy]
            number = (alike if len(alike) >= MOST_OF_A_KIND else free or busy)[0]
            self._kinds.pop(number, None)
            self._kinds[number] = kind
            channel = pygame.mixer.Channel(number)
            channel.play(sound)
            # A quick run would otherwise pile up far louder than its single notes.
            level = (1 + len(alike) / 4) ** -0.5
            channel.set_volume(level * min(1, 1 - WIDTH * pan), level * min(1, 1 + WIDTH * pan))

    def set_gain(self, gain: float) -> None:
        """Also for what is already sounding."""
        if gain != self._gain:
            self._gain = gain
            for number in self._kinds:
                if sound := pygame.mixer.Channel(number).get_sound():
                    sound.set_volume(gain)

    def forget(self) -> None:
        self._load.cache_clear()
        self._kinds.clear()


def _load(take: Take) -> pygame.mixer.Sound:
    if not take.semitones:
        return pygame.mixer.Sound(take.path)
    # SDL cannot change a pitch, but it resamples well: tell it that the file was made at another rate.
    wav = bytearray(take.path.read_bytes())
    rate = round(RATE * 2 ** (take.semitones / 12))
    struct.pack_into("<II", wav, _RATES_IN_HEADER, rate, 2 * rate)
    return pygame.mixer.Sound(BytesIO(wav))
