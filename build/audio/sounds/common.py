"""What the three themes' recipes share."""

from collections.abc import Callable

import numpy as np

from build.audio.synth import Sound, dying, faded, noise, times
from game.ui.sound.takes import HOME_NOTES


def home_scale(play: Callable[[int], Sound]) -> dict[str, Sound]:
    return {f"home-{step}": play(note) for step, note in enumerate(HOME_NOTES, 1)}


def rustle(
    chance: np.random.Generator, start: float, end: float, seconds: float, swell: float = 0.1
) -> Sound:
    """Noise in a band that moves from about `start` to `end` hertz, loudest after the share `swell`."""
    time = times(seconds)
    sound = np.zeros(len(time))
    for moment, middle in enumerate(np.geomspace(start, end, 4) * chance.uniform(0.9, 1.1)):
        presence = np.exp(-((3 * time / seconds - moment) ** 2))
        sound += presence * noise(middle / 1.7, middle * 1.7, seconds, chance)
    return faded(0.3 * sound * dying(time, 3.5 * seconds), max(0.002, seconds * swell), seconds * (1 - swell))
