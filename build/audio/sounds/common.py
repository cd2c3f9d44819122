"""What the three themes' recipes share."""

from collections.abc import Callable

import numpy as np

from build.audio.synth import Sound, dying, faded, filtered, mix, noise, ringing, run, times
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


def run_cues(play: Callable[[float, float], Sound], fall: Sound) -> dict[str, Sound]:
    """The tuned cues of the Sprint and the Descent. `play` takes a note and its seconds."""
    return {
        "combo-up": mix((0, 1, play(72, 0.16)), (0.03, 0.5, play(84, 0.13))),
        "combo-break": fall,
        "time-gain": run(0.04, (play(note, 0.15) for note in (72, 76, 79, 84, 88, 91))),
        "table-clear": run(0.045, (play(note, 0.18) for note in (60, 67, 72, 79))),
        "coin": run(0.05, (play(79, 0.06), play(84, 0.16))),
        "charm": mix((0, 1, play(72, 0.15)), (0.015, 0.6, play(79, 0.15))),
    }


def dungeon(chance: np.random.Generator, pitch: float, grit: float) -> dict[str, Sound]:
    """Stone, oil and beasts. A theme chooses how high they are, in hertz, and how rough."""

    def thump(height: float, seconds: float) -> Sound:
        modes = [(pitch * height * ratio, 1 / ratio, seconds / ratio) for ratio in (1, 1.7, 2.6, 3.9)]
        body = ringing(modes, seconds, 7 * dying(times(seconds), 0.12))
        return faded(mix((0, 1, body), (0, grit, rustle(chance, 1500, 500, seconds / 2))), 0.002, seconds / 3)

    def growl(seconds: float, fall: float) -> Sound:
        """A rough throat, through a mouth that is open as for "ah"."""
        time = times(seconds)
        bend = 5 * np.sin(np.pi * (time / seconds) ** 0.6) - fall * time / seconds
        throat = ringing([(k * pitch * 0.7, k**-0.5, 30) for k in range(1, 36)], seconds, bend)
        throat = throat * (1 + grit * np.sin(2 * np.pi * 27 * time)) + grit * noise(
            200, 2500, seconds, chance
        )
        mouth = filtered(throat, "bandpass", (380, 720)) + 0.5 * filtered(throat, "bandpass", (950, 1400))
        return faded(mouth, seconds * 0.12, seconds * 0.5)

    drop = ringing([(7 * pitch, 1, 0.16)], 0.09, times(0.09) * 130)
    rubble = [(0.45 + 0.07 * each, 0.4 / (1 + each), thump(2 + each % 3, 0.1)) for each in range(4)]
    return {
        "footstep": thump(chance.uniform(1.5, 1.9), 0.08),
        "door": mix((0, 1, rustle(chance, 260, 520, 0.32, 0.5)), (0.26, 0.7, thump(1, 0.22))),
        "oil": faded(drop, 0.004, 0.04),
        "roar": growl(0.95, 5),
        "guardian-act": mix((0, 0.8, rustle(chance, 500, 2200, 0.14, 0.8)), (0.12, 1, thump(1.2, 0.3))),
        "guardian-fall": mix((0, 0.7, growl(0.5, 14)), (0.38, 0.7, thump(0.9, 0.45)), *rubble),
    }
