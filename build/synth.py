"""The instruments and mixing desk of make_sounds.py. A sound is a list of samples from -1 to 1."""

import math
import random
from collections.abc import Iterable, Sequence
from itertools import accumulate

Sound = list[float]

RATE = 22050
HIGHEST_PARTIAL = 7000
"""In hertz: well short of aliasing, and of harshness."""
LOUDNESS_WINDOW = RATE // 10


def hertz(note: float) -> float:
    """Of a MIDI note number: 60 is middle C."""
    return 440 * math.pow(2, (note - 69) / 12)


def faded(sound: Sound, attack: float, release: float) -> Sound:
    """Eased in and out over these many seconds, so that neither end clicks."""
    eased = sound.copy()
    for seconds, start, step in ((attack, 0, 1), (release, -1, -1)):
        count = min(len(eased), round(seconds * RATE))
        for i in range(count):
            eased[start + step * i] *= math.sin(math.pi / 2 * i / count) ** 2
    return eased


def tone(
    note: float,
    seconds: float,
    partials: Iterable[tuple[float, float, float]],
    attack: float = 0.003,
    glide: float = 0,
) -> Sound:
    """Dying sine waves, each a frequency ratio, a level and a rate of decay; `glide` is in semitones."""
    count = round(seconds * RATE)
    phases = list(accumulate(math.tau / RATE * hertz(note + glide * i / count) for i in range(count)))
    sound = [0.0] * count
    for ratio, level, decay in partials:
        if ratio * hertz(note + max(0, glide)) < HIGHEST_PARTIAL:
            fall = math.exp(-decay / count)
            for i, phase in enumerate(phases):
                sound[i] += level * math.sin(ratio * phase)
                level *= fall
    return faded(sound, attack, seconds * 0.35)


def string(note: float, seconds: float) -> Sound:
    """Gut, plucked a fifth of the way along: the higher harmonics die first."""
    return tone(note, seconds, [(k, math.sin(k * math.pi / 5) / k**1.5, 1.5 + 1.6 * k) for k in range(1, 10)])


def bell(note: float, seconds: float) -> Sound:
    """The two nearly equal partials beat, as a real bell's do."""
    return tone(note, seconds, [(1, 1, 3), (1.004, 0.3, 3), (2, 0.25, 5), (3.01, 0.1, 8), (4.2, 0.06, 13)])


def wood(note: float, seconds: float) -> Sound:
    return tone(note, seconds, [(1, 1, 6), (2.57, 0.4, 11), (4.3, 0.15, 18)], attack=0.002)


def pulse(note: float, seconds: float, glide: float = 0) -> Sound:
    """A square wave through a closing filter."""
    return tone(note, seconds, [(k, 1 / k, 1.4 + 0.8 * k) for k in range(1, 12, 2)], glide=glide)


def saw(note: float, seconds: float, glide: float = 0) -> Sound:
    """Two sawtooth waves, slightly out of tune with each other, through a closing filter."""
    partials = [(k * tuning, 0.6 / k, 1.5 + 0.7 * k) for k in range(1, 8) for tuning in (0.998, 1.002)]
    return tone(note, seconds, partials, attack=0.006, glide=glide)


def chime(note: float, seconds: float, glide: float = 0) -> Sound:
    """Nearly a pure tone, struck with a soft mallet."""
    return tone(note, seconds, [(1, 1, 3.5), (2, 0.12, 6), (4, 0.04, 14)], attack=0.006, glide=glide)


def rustle(start: float, end: float, seconds: float, swell: float = 0.1, seed: int = 0) -> Sound:
    """Noise in a band that sweeps from `start` to `end` hertz, loudest after the fraction `swell`."""
    noise = random.Random(seed)
    count = round(seconds * RATE)
    sound = []
    low = band = smooth = 0.0
    for i in range(count):
        tuning = 2 * math.sin(math.pi * (start + (end - start) * i / count) / RATE)
        low += tuning * band
        band += tuning * (2 * noise.random() - 1 - low - 0.8 * band)
        smooth += 0.6 * (band - smooth)
        sound.append(2 * smooth * math.exp(-2 * i / count))
    return faded(sound, max(0.002, seconds * swell), seconds * (1 - swell))


def mix(*parts: tuple[float, float, Sound]) -> Sound:
    """Each part is a start in seconds, a level and a sound."""
    mixed = [0.0] * max(round(start * RATE) + len(sound) for start, _, sound in parts)
    for start, level, sound in parts:
        for i, sample in enumerate(sound, round(start * RATE)):
            mixed[i] += level * sample
    return mixed


def run(gap: float, sounds: Iterable[Sound]) -> Sound:
    """One after another, starting `gap` seconds apart."""
    return mix(*((gap * i, 1, sound) for i, sound in enumerate(sounds)))


def echoed(sound: Sound, delay: float) -> Sound:
    return mix((0, 1, sound), (delay, 0.28, sound), (2 * delay, 0.08, sound))


def high_passed(sound: Sequence[float], cutoff: float) -> Sound:
    keep = math.exp(-math.tau * cutoff / RATE)
    steps = (now - before for before, now in zip([0.0, *sound], sound, strict=False))
    return list(accumulate(steps, lambda held, step: keep * held + step))


def loudness(sound: Sequence[float]) -> float:
    """Decibels of the loudest tenth of a second, discounting the bass as the ear does."""
    energy = [0.0, *accumulate(sample * sample for sample in high_passed(sound, 200))]
    loudest = max(total - energy[max(0, i - LOUDNESS_WINDOW)] for i, total in enumerate(energy))
    return 10 * math.log10(loudest / LOUDNESS_WINDOW)


def mastered(sound: Sound, decibels: float) -> Sound:
    """Free of any steady offset, silent at both ends, and at this loudness."""
    clean = faded(high_passed(sound, 40), 0.001, 0.005)
    gain = math.pow(10, (decibels - loudness(clean)) / 20)
    return [gain * sample for sample in clean]
