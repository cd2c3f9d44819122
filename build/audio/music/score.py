"""Reads written music and performs it, with the give and take of a player.

Everything is written in C and moved to the piece's key. A line is notes between spaces and `|` bar lines:

    E5:1.5     a note of a beat and a half; the length holds until another is given
    -          a rest
    C3+G3+E4   a chord, rolled in that order
    D5/E5      a grace note or several, just ahead of the beat
    D5>E5>D5   one stroke, bent to each pitch in turn
    E5~  E5?   with vibrato; played lightly
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal

import numpy as np

from build.audio.music.instruments import DAMPING_SECONDS, Instrument, Stroke
from build.audio.synth import Sound, times

LAST_NOTE_SECONDS = 1.1
"""The first note follows the last after this long, while that one still rings."""
_LETTERS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
_GRACE_SECONDS = 0.085


@dataclass(frozen=True)
class Voice:
    """One line of the music, on an instrument at a place in the room."""

    instrument: Instrument
    decibels: float
    pan: float
    damped: Literal["note", "bar", "never"] = "note"
    """At the end of what."""
    ring: float = 0
    """Seconds that it sounds beyond that."""
    roll: float = 0.03
    """Seconds between the notes of a chord."""


class Score:
    """The strokes of a performance, added passage by passage."""

    def __init__(self, tonic: int, seed: int, tempo: float, beats: int | None) -> None:
        """With no `beats` to a bar, the time is free and bar lines only mark the breaths."""
        self.strokes: dict[Voice, list[tuple[float, Stroke]]] = {}
        self.seconds = 0.0
        self.transposition = tonic - 60
        self.chance = np.random.default_rng(seed)
        self._tempo, self._beats = tempo, beats

    def passage(
        self, lines: Mapping[Voice, str], force: float, pace: float = 1, ease: float = 0.15, rest: float = 0
    ) -> None:
        """It swells and presses on towards its middle, slows by the share `ease` to its end, then rests."""
        read = {voice: self._read(line) for voice, line in lines.items()}
        total = max(beat + length for notes in read.values() for beat, length, _ in notes)
        along = np.linspace(0, 1, 400)
        drift = np.interp(along, np.linspace(0, 1, 9), self.chance.normal(0, 0.012, 9))
        slowness = 1.02 - 0.05 * np.sin(np.pi * along) + ease * along**10 + drift
        clock = self.seconds + (np.cumsum(slowness) - slowness[0]) * total / 399 * 60 / (self._tempo * pace)
        for voice, notes in read.items():
            for beat, length, written in notes:
                end = beat + length
                if voice.damped == "bar" and self._beats:
                    end = (beat // self._beats + 1) * self._beats
                start, stop = np.interp([beat / total, end / total], along, clock)
                arch = 0.86 + 0.2 * np.sin(np.pi * (beat / total) ** 1.3)
                if written != "-":
                    self._play(voice, written, start, stop - start, force * arch * self._stress(beat))
        self.seconds = clock[-1] + rest

    def in_strict_time(self, lines: Mapping[Voice, str], force: float) -> None:
        """The whole score, with no give and take."""
        beat_seconds = 60 / self._tempo
        for voice, line in lines.items():
            for beat, length, written in self._read(line):
                self.seconds = max(self.seconds, (beat + length) * beat_seconds)
                if written != "-":
                    self._play(voice, written, beat * beat_seconds, length * beat_seconds, force, slack=0)

    def close_loop(self) -> None:
        """Cuts the last note's time short, so that the piece does not die away before it begins again."""
        last = max(start for strokes in self.strokes.values() for start, _ in strokes)
        self.seconds = min(self.seconds, last + LAST_NOTE_SECONDS)

    def add(self, voice: Voice, start: float, stroke: Stroke) -> None:
        self.strokes.setdefault(voice, []).append((start, stroke))

    def pitch(self, name: str) -> int:
        if not (found := re.fullmatch(r"([A-G])([#b]?)(\d)", name)):
            raise ValueError(f"{name!r} is not a note")
        letter, sign, octave = found.groups()
        return 12 * int(octave) + 12 + _LETTERS[letter] + (sign == "#") - (sign == "b") + self.transposition

    def _read(self, line: str) -> list[tuple[float, float, str]]:
        notes, beat, length = [], 0.0, 1.0
        for number, bar in enumerate(line.split("|"), 1):
            for word in bar.split():
                written, _, given = word.partition(":")
                length = float(given or length)
                notes.append((beat, length, written))
                beat += length
            if self._beats and beat != number * self._beats:
                raise ValueError(f"{bar.strip()!r} is not a bar of {self._beats} beats")
        return notes

    def _stress(self, beat: float) -> float:
        if self._beats and beat % self._beats == 0:
            return 1.0
        return 0.86 if beat % 1 else 0.93

    def _play(
        self, voice: Voice, written: str, start: float, length: float, force: float, slack: float = 0.008
    ) -> None:
        chance = self.chance
        start += chance.normal(0, slack)
        force *= chance.normal(1, 0.04) * (0.65 if "?" in written else 1)
        *graces, chord = written.rstrip("~?").split("/")
        for ahead, grace in enumerate(reversed(graces), 1):
            held = voice.ring if voice.damped == "never" else 2 * _GRACE_SECONDS
            stroke = Stroke(self.pitch(grace), held, 0.62 * force, chance)
            self.add(voice, start - ahead * _GRACE_SECONDS, stroke)
        seconds = length + voice.ring + DAMPING_SECONDS
        strings = chord.split("+")
        for place, string in enumerate(strings):
            path = [self.pitch(name) for name in string.split(">")]
            bend = _bend(path, length, seconds, vibrato="~" in written)
            # The last note of a chord carries the tune.
            weight = 1 if place == len(strings) - 1 else 0.8
            delay = place * voice.roll * chance.uniform(0.8, 1.2)
            self.add(voice, start + delay, Stroke(path[0], seconds, force * weight, chance, bend))


def bars(figures: Mapping[str, str], chords: str) -> str:
    """An accompaniment: the figure for each of these chords in turn."""
    return " | ".join(figures[chord] for chord in chords.split())


def _bend(path: list[int], length: float, seconds: float, vibrato: bool) -> Sound:
    """Each slide is made early in the note, while the string is still loud."""
    time = times(seconds)
    bend = np.zeros(len(time))
    step = min(0.55, length / len(path))
    for index, (low, high) in enumerate(pairwise(path)):
        progress = np.clip((time / step - index - 0.45) / 0.6, 0, 1)
        bend += (high - low) * np.sin(np.pi / 2 * progress) ** 2
    if vibrato:
        bend += 0.11 * np.clip((time - step * (len(path) - 0.6)) / 0.5, 0, 1) * np.sin(2 * np.pi * 4.8 * time)
    return bend
