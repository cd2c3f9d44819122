"""Drums, a reed pipe and synthesisers, for the Sprint and the Descent."""

from dataclasses import dataclass

import numpy as np

from build.audio.music.instruments import DAMPING_SECONDS, Stroke
from build.audio.synth import Sound, dying, faded, hertz, mix, noise, ringing, sine, times


@dataclass(frozen=True)
class Drum:
    """A skin, whose pitch drops as it slackens."""

    ratios: tuple[float, ...]
    life: float
    drop: float
    """In semitones."""
    slap: float

    def __call__(self, stroke: Stroke, /) -> Sound:
        modes = [(hertz(stroke.note) * ratio, ratio**-1.5, self.life / ratio) for ratio in self.ratios]
        skin = ringing(modes, self.life, self.drop * dying(times(self.life), 0.15))
        slap = noise(700, 5000, 0.04, stroke.chance) * dying(times(0.04), 0.035)
        return faded(mix((0, 1, skin), (0, self.slap, slap)), 0.001, 0.03) * float(stroke.force**1.5)


@dataclass(frozen=True)
class Shaker:
    """Bursts of noise between two frequencies."""

    low: float
    high: float
    life: float
    bursts: tuple[float, ...] = (0,)

    def __call__(self, stroke: Stroke, /) -> Sound:
        def burst(life: float) -> Sound:
            return faded(noise(self.low, self.high, life, stroke.chance) * dying(times(life), life), 0.001, 0)

        parts = [
            (start, 0.5, burst(self.life if start == self.bursts[-1] else 0.03)) for start in self.bursts
        ]
        return mix(*parts) * float(stroke.force**1.5)


@dataclass(frozen=True)
class Synth:
    """Two slightly detuned waves, through a filter that closes."""

    overtones: range
    life: float
    closing: float
    """How much sooner each higher overtone dies."""

    def __call__(self, stroke: Stroke, /) -> Sound:
        seconds = stroke.seconds - DAMPING_SECONDS + 0.03
        modes = [
            (k * tuning * hertz(stroke.note), 0.5 / k, self.life / (1 + self.closing * (k - 1)))
            for k in self.overtones
            for tuning in (0.998, 1.002)
        ]
        return faded(ringing(modes, seconds), 0.004, 0.04) * float(stroke.force**1.5)


def aulos(stroke: Stroke, /) -> Sound:
    """A reed pipe: odd overtones, a nasal band near 1.4 kHz, and breath."""
    pitch, time = hertz(stroke.note), times(stroke.seconds)
    bend = -0.5 * dying(time, 0.25) + (0 if stroke.bend is None else 1.6 * stroke.bend)
    turns = np.cumsum(pitch * 2 ** (bend / 12)) * time[1]
    sound = 0.035 * noise(1800, 7000, stroke.seconds, stroke.chance)
    for k in range(1, round(7000 / pitch)):
        nasal = 1 + 2 * np.exp(-((np.log(k * pitch / 1400) / 0.35) ** 2))
        sound += (1 if k % 2 else 0.35) * nasal / k**1.25 * sine(k * turns)
    return faded(0.6 * sound, 0.07, min(0.3, stroke.seconds / 2)) * float(stroke.force**1.5)


KICK = Drum((1,), 0.35, 20, 0.08)
FRAME_DRUM = Drum((1, 1.59, 2.14, 2.65, 3.16), 1.1, 3, 0.06)
HAT = Shaker(6500, 12000, 0.07)
OPEN_HAT = Shaker(6000, 12000, 0.35)
CLAP = Shaker(900, 5000, 0.22, (0, 0.009, 0.02))
RATTLE = Shaker(4000, 10000, 0.18, (0, 0.03, 0.055))
SYNTH_BASS = Synth(range(1, 18), 2.5, 0.6)
SYNTH_PLUCK = Synth(range(1, 14), 0.7, 0.3)
SYNTH_LEAD = Synth(range(1, 14, 2), 7, 0.25)
