"""Modal models of strings, bars and glasses. No two strokes come out quite alike."""

from dataclasses import dataclass
from typing import NamedTuple, Protocol

import numpy as np

from build.audio.synth import Mode, Sound, dying, faded, hertz, mix, noise, ringing, sine, times

DAMPING_SECONDS = 0.22


class Stroke(NamedTuple):
    note: float
    seconds: float
    """Until it has been damped to silence."""
    force: float
    """From 0 to 1. A harder stroke is brighter as well as louder."""
    chance: np.random.Generator
    bend: Sound | None = None


class Instrument(Protocol):
    def __call__(self, stroke: Stroke, /) -> Sound: ...


@dataclass(frozen=True)
class String:
    """A stiff string, plucked. It swings in two planes: one speaks and dies, the other sings on."""

    place: float
    """Where it is plucked, as a share of its length."""
    brightness: float
    """The hertz above which the finger or plectrum is too soft to excite it."""
    life: float
    """The seconds that middle C rings for."""
    treble_life: float
    """The seconds that an overtone of 3 kHz rings for."""
    stiffness: float = 4e-5
    course: float = 0.8
    """The cents between its planes, or between the two strings of a pair."""
    knock: float = 0.05

    def __call__(self, stroke: Stroke, /) -> Sound:
        chance = stroke.chance
        pitch = hertz(stroke.note + chance.normal(0, 0.012))
        place = self.place * chance.uniform(0.9, 1.1)
        cutoff = self.brightness * (0.45 + 0.9 * stroke.force) * (pitch / 262) ** 0.4
        apart = 2 ** (self.course * chance.uniform(0.6, 1.4) / 1200)
        modes: list[Mode] = []
        for k in range(1, 49):
            frequency = k * pitch * (1 + self.stiffness * (k * k - 1)) ** 0.5
            level = np.sin(k * np.pi * place) / k / (1 + (frequency / cutoff) ** 2)
            loss = (pitch / 262) ** 0.55 / self.life + (frequency / 3000) ** 1.4 / self.treble_life
            life = chance.uniform(0.85, 1.15) / loss
            modes += [(frequency, 0.58 * level, 0.4 * life), (frequency * apart, 0.42 * level, life)]
        scale = float(np.linalg.norm([level for _, level, _ in modes]))
        heard = [(frequency, level / scale, life) for frequency, level, life in modes if abs(level) > 4e-4]
        # A string is tighter, and so a little sharp, while its swing is wide.
        bend = 0.06 * stroke.force**2 * dying(times(stroke.seconds), 0.6)
        tone = ringing(heard, stroke.seconds, bend if stroke.bend is None else bend + stroke.bend)
        return _struck(tone, stroke, 0.0025, self.knock, cutoff)


@dataclass(frozen=True)
class Bar:
    """Wood, steel or glass, struck with a soft mallet."""

    modes: tuple[Mode, ...]
    """Each frequency is a ratio to the note, and each life is that of the C above middle C."""
    beat: float = 0
    """The hertz by which an imperfect shape splits each mode in two."""
    knock: float = 0.03
    attack: float = 0.002

    def __call__(self, stroke: Stroke, /) -> Sound:
        pitch, chance = hertz(stroke.note), stroke.chance
        modes: list[Mode] = []
        for ratio, level, life in self.modes:
            level *= (stroke.force * chance.uniform(0.8, 1.2)) ** min(1, ratio - 1)
            life *= (523 / pitch) ** 0.5
            split = self.beat * ratio**0.5 * chance.uniform(0.6, 1.4)
            modes += [(pitch * ratio, level, life), (pitch * ratio + split, 0.28 * level, life)]
        tone = ringing(modes, stroke.seconds, stroke.bend)
        return _struck(tone, stroke, self.attack, self.knock, 1800)


def _struck(tone: Sound, stroke: Stroke, attack: float, knock: float, cutoff: float) -> Sound:
    """Adds the noise of the stroke itself, and the hand that damps it."""
    thud = noise(110, cutoff, 0.08, stroke.chance) * dying(times(0.08), 0.07)
    release = max(min(DAMPING_SECONDS, stroke.seconds / 2), stroke.seconds / 4)
    sound = mix((0, 1, faded(tone, attack, release)), (0, knock, faded(thud, 0.001, 0.01)))
    return sound * float(stroke.force**1.5)


def tanpura(stroke: Stroke, /) -> Sound:
    """The string grazes its wide bridge, so a band of bright overtones blooms and slowly sinks."""
    time, pitch, chance = times(stroke.seconds), hertz(stroke.note), stroke.chance
    bloom = np.log(750 + chance.uniform(1700, 2300) * np.exp(-time / 1.7))
    swell = 1 - np.exp(-time / 0.35)
    sound = np.zeros(len(time))
    for k in range(1, round(4600 / pitch)):
        grazing = chance.uniform(0.5, 1) * swell * np.exp(-(((np.log(k * pitch) - bloom) / 0.3) ** 2))
        turns = (k * pitch + chance.normal(0, 0.12)) * time + chance.random()
        sound += (0.6 / k**1.3 + 0.6 * grazing / k**0.7) * sine(turns)
    return faded(sound * dying(time, 17), 0.03, 0.6) * float(stroke.force**1.5)


def rubbed_glass(stroke: Stroke, /) -> Sound:
    """A wet finger on a rim: it swells slowly, and throbs a little as the finger goes round."""
    chance, pitch = stroke.chance, hertz(stroke.note)
    modes = [(pitch, 1, 40), (pitch + chance.uniform(0.5, 1.3), 0.16, 40), (2 * pitch, 0.1, 25)]
    tone = ringing([*modes, (3 * pitch, 0.035, 15)], stroke.seconds)
    return faded(tone, stroke.seconds * 0.35, stroke.seconds * 0.5) * float(stroke.force**1.5)


HARP = String(place=0.3, brightness=3800, life=10, treble_life=2.6, knock=0.03)
LUTE = String(place=0.17, brightness=3500, life=9, treble_life=2.4, course=1.1, knock=0.06)
ZITHER = String(place=0.14, brightness=3600, life=11, treble_life=3.2, stiffness=7e-5)
VEENA = String(place=0.12, brightness=3400, life=16, treble_life=4, stiffness=3e-5, course=0.5)
KOTO = String(place=0.09, brightness=2600, life=10, treble_life=1.4, stiffness=8e-5, knock=0.13)
BASS_KOTO = String(place=0.16, brightness=1500, life=8, treble_life=1, stiffness=8e-5, knock=0.07)
LYRE = String(place=0.2, brightness=3600, life=7, treble_life=2, stiffness=6e-5, knock=0.08)
_TINGLE = ((5.4, 0.1, 0.6), (8.93, 0.11, 0.6), (13.3, 0.06, 0.3))
CELESTA = Bar(((1, 0.8, 4.6), (2, 0.12, 2.2), (2.76, 0.09, 0.6), (4, 0.08, 0.9), *_TINGLE), beat=0.2)
MARIMBA = Bar(
    ((1, 0.8, 1.6), (3.98, 0.34, 0.45), (9.9, 0.16, 0.18), (17.2, 0.08, 0.1)), knock=0.04, attack=0.003
)
BOWL = Bar(
    ((1, 0.8, 8), (2.32, 0.2, 2.6), (4.25, 0.14, 1.2), (6.63, 0.1, 0.9), (9.4, 0.06, 0.6)),
    beat=1.4,
    knock=0.012,
)
