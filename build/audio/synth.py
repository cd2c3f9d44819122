"""The raw materials of make_sounds.py and make_music.py. A sound is an array of samples from -1 to 1."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray
from scipy import signal

Sound = NDArray[np.float64]
Mode = tuple[float, float, float]
"""One way in which a body rings: its hertz, its level, and the seconds in which it falls by 60 dB."""

RATE = 44100
HIGHEST_MODE = 13000
"""In hertz: well short of aliasing, and of harshness."""
_SIXTY_DECIBELS = float(np.log(1000))


def hertz(note: float) -> float:
    """Of a MIDI note number: 60 is middle C."""
    return float(440 * 2 ** ((note - 69) / 12))


def amplitude(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def times(seconds: float) -> Sound:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def dying(time: Sound, life: float) -> Sound:
    """Falls by 60 dB in `life` seconds."""
    return np.exp(-_SIXTY_DECIBELS / life * time)


def sine(turns: Sound) -> NDArray[np.float32]:
    """Single precision is several times quicker, and exact enough within one turn."""
    return np.asarray(np.sin((turns - np.floor(turns)).astype(np.float32) * np.float32(2 * np.pi)))


def faded(sound: Sound, attack: float, release: float) -> Sound:
    """Eased in and out over these many seconds, so that neither end clicks."""
    eased = sound.copy()
    for seconds, end in ((attack, eased), (release, eased[::-1])):
        count = min(len(eased), round(seconds * RATE))
        end[:count] *= np.sin(np.linspace(0, np.pi / 2, count)) ** 2
    return eased


def ringing(modes: Iterable[Mode], seconds: float, bend: Sound | None = None) -> Sound:
    """A body set ringing. `bend` moves all its modes, by so many semitones at each sample."""
    time = times(seconds)
    bent_time = time if bend is None else np.cumsum(2 ** (bend / 12)) / RATE
    sound = np.zeros(len(time))
    for frequency, level, life in modes:
        if frequency < HIGHEST_MODE:
            audible = slice(round(1.3 * life * RATE))
            sound[audible] += level * sine(frequency * bent_time[audible]) * dying(time[audible], life)
    return sound


def filtered(sound: Sound, kind: str, cutoff: float | tuple[float, float], order: int = 2) -> Sound:
    return np.asarray(signal.sosfilt(signal.butter(order, cutoff, kind, fs=RATE, output="sos"), sound))


def noise(low: float, high: float, seconds: float, chance: np.random.Generator) -> Sound:
    """Between these frequencies, and as strong whatever they are."""
    band = filtered(chance.standard_normal(round(seconds * RATE)), "bandpass", (low, high))
    return band / float(band.std())


def mix(*parts: tuple[float, float, Sound]) -> Sound:
    """Each part is a start in seconds, a level and a sound."""
    mixed = np.zeros(max(round(start * RATE) + len(sound) for start, _, sound in parts))
    for start, level, sound in parts:
        first = round(start * RATE)
        mixed[first : first + len(sound)] += level * sound
    return mixed


def run(gap: float, sounds: Iterable[Sound]) -> Sound:
    """One after another, starting `gap` seconds apart."""
    return mix(*((gap * i, 1, sound) for i, sound in enumerate(sounds)))
