"""Turns a performance into a stereo loop. What rings past the end is heard at the start, so there is no seam.

Stereo sounds here have a row for each ear.
"""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from scipy import fft, signal

from build.audio.music.instruments import String
from build.audio.music.score import Score, Voice
from build.audio.synth import RATE, Sound, amplitude, dying, faded, filtered, hertz, noise, ringing, times

LOUDNESS = -20
"""In LUFS, the same for every piece."""
CEILING = 0.7
"""Peaks above half of this are rounded off below it, which leaves room for the effects."""
_PRESENCE = 1.3
"""How much of the treble is added again, as by a close microphone."""
_SPREAD = 0.012
"""The pan for each semitone, since an instrument's strings or bars lie side by side."""


class Room(NamedTuple):
    life: float
    """The seconds in which its middle register falls by 60 dB."""
    decibels: float
    """Against the direct sound."""
    sympathetic: Sequence[int] = ()
    """The notes of any strings that are not played, but ring along."""
    loudness: float = LOUDNESS


def recorded(score: Score, room: Room) -> Sound:
    length = round(score.seconds * RATE)
    chance = np.random.default_rng(1)
    dry = np.zeros((2, length))
    for voice in score.strokes:
        track = _track(score, voice, length)
        if isinstance(voice.instrument, String):
            track = _through(track, _soundboard(np.random.default_rng(2)))
        dry += track
    heard = dry + amplitude(room.decibels) * _through(dry.mean(axis=0), _walls(room.life, chance))
    if room.sympathetic:
        heard += _through(dry.mean(axis=0), _sympathy(room.sympathetic, chance))
    # Filtered with a run-up from the end, so that the filter too is seamless.
    heard = filtered(np.hstack([heard[:, -RATE:], heard]), "highpass", 45)
    heard = (heard + _PRESENCE * filtered(heard, "highpass", 4000, order=1))[:, RATE:]
    return _limited(heard * amplitude(room.loudness - loudness(heard)))


def _limited(sound: Sound) -> Sound:
    knee = CEILING / 2
    within = np.clip(sound, -knee, knee)
    return np.asarray(within + knee * np.tanh((sound - within) / knee))


def loudness(stereo: Sound) -> float:
    """Integrated and gated, in LUFS, as ITU-R BS.1770 has it. Its filters are given for 48 kHz."""
    shelf = (1.53512485958697, -2.69169618940638, 1.19839281085285, 1, -1.69065929318241, 0.73248077421585)
    low_cut = (1, -2, 1, 1, -1.99004745483398, 0.99007225036621)
    weighted = signal.sosfilt([shelf, low_cut], signal.resample_poly(stereo, 48000, RATE, axis=1))
    energy = np.cumsum((weighted**2).sum(axis=0))[::4800]
    blocks = (energy[4:] - energy[:-4]) / 19200
    return float(10 * np.log10(blocks[blocks > blocks.mean() / 10].mean()) - 0.691)


def _track(score: Score, voice: Voice, length: int) -> Sound:
    track = np.zeros((2, length))
    middle = np.mean([stroke.note for _, stroke in score.strokes[voice]])
    for start, stroke in score.strokes[voice]:
        sound = voice.instrument(stroke) * amplitude(voice.decibels)
        angle = np.pi / 4 * (1 + np.clip(voice.pan + _SPREAD * (stroke.note - middle), -0.8, 0.8))
        places = (round(start * RATE) + np.arange(len(sound))) % length
        track[:, places] += np.outer([np.cos(angle), np.sin(angle)], sound)
    return track


def _through(sound: Sound, response: Sound) -> Sound:
    """A convolution whose tail is brought round to the start."""
    whole = signal.oaconvolve(np.atleast_2d(sound), response, axes=1)
    loop, tail = np.hsplit(whole, [sound.shape[-1]])
    loop[:, : tail.shape[1]] += tail
    return np.asarray(loop)


def _soundboard(chance: np.random.Generator) -> Sound:
    """A wooden box: many broad resonances, which each ear hears a little differently."""
    time = times(0.3)
    response = np.zeros((2, len(time)))
    response[:, 0] = 0.6
    for frequency in np.geomspace(105, 4200, 34) * chance.uniform(0.95, 1.05, 34):
        loss = np.pi * frequency / chance.uniform(18, 35)
        mode = 2 * loss / RATE * np.exp(-loss * time) * np.cos(2 * np.pi * frequency * time)
        response += np.outer(chance.uniform(0.25, 0.7) * chance.uniform(0.7, 1.3, 2), mode)
    return response


def _walls(life: float, chance: np.random.Generator) -> Sound:
    """A few first echoes, then a wash whose treble dies soonest."""
    time = times(life * 1.3)
    edges = (90, 250, 500, 1000, 2000, 4000, 8000, 13000)
    bands = list(zip(pairwise(edges), (1.05, 1.05, 1, 0.85, 0.66, 0.46, 0.28), strict=True))
    ears = []
    for _ in range(2):
        wash = np.zeros(len(time))
        for (low, high), share in bands:
            wash += noise(low, high, life * 1.3, chance) * (high - low) ** 0.5 * dying(time, life * share)
        wash = faded(wash, 0.05, 0.1)
        wash /= np.abs(fft.rfft(wash)[round(200 * life * 1.3) : round(1500 * life * 1.3)]).mean() / 0.886
        wash[chance.integers(0, RATE // 18, 7)] += chance.uniform(-0.22, 0.22, 7)
        ears.append(np.concatenate([np.zeros(RATE // 60), wash]))
    return np.array(ears)


def _sympathy(notes: Sequence[int], chance: np.random.Generator) -> Sound:
    life = 4.0
    # At its own pitch, such a string answers with about a quarter of what it is given.
    level = 0.25 * 2 * np.log(1000) / life / RATE
    overtones = [k * hertz(note) for note in notes for k in (1, 2, 3)]
    ears = [[(each, level * chance.uniform(0.3, 1), life) for each in overtones] for _ in range(2)]
    return np.array([ringing(modes, 1.3 * life) for modes in ears])
