import cmath
import math
import struct
import subprocess
import sys
import wave
from itertools import accumulate, pairwise
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
SPRITES = ROOT / "sprites"
THEMES = ("heritage", "neon", "clear")
RATE = 22050
HANDLING = ("pick", "place", "deal", "slide", "flip", "shuffle", "refuse", "undo")
MENUS = ("tick", "focus", "select", "back")
HOMES = tuple(f"home-{step}" for step in range(1, 11))
NAMES = (*HANDLING, *MENUS, *HOMES, "hint", "unlock", "suit", "win", "lose")

every_theme = pytest.mark.parametrize("theme", THEMES)


def read(theme, name, sprites=SPRITES):
    with wave.open(str(sprites / theme / "sounds" / f"{name}.wav")) as file:
        assert (file.getnchannels(), file.getsampwidth(), file.getframerate()) == (1, 2, RATE)
        return struct.unpack(f"{file.getnframes()}h", file.readframes(file.getnframes()))


def decibels(samples):
    """Of the loudest tenth of a second."""
    energy = [0, *accumulate(sample * sample for sample in samples)]
    return 10 * math.log10(max(total - energy[max(0, i - RATE // 10)] for i, total in enumerate(energy)))


def strongest_note(samples):
    def strength(note):
        turn = math.tau * 440 * 2 ** ((note - 69) / 12) / RATE
        return abs(sum(cmath.rect(sample, turn * i) for i, sample in enumerate(samples[:1200])))

    return max(range(60, 97), key=strength)


@every_theme
def test_a_theme_has_every_sound_and_no_other(theme):
    assert {path.stem for path in (SPRITES / theme / "sounds").iterdir()} == set(NAMES)


def test_all_sounds_differ_and_together_are_small():
    sounds = {read(theme, name) for theme in THEMES for name in NAMES}
    assert len(sounds) == len(THEMES) * len(NAMES)
    assert sum(path.stat().st_size for path in SPRITES.glob("*/sounds/*.wav")) < 1_200_000


@every_theme
def test_nothing_clicks_and_two_sounds_at_once_cannot_clip(theme):
    for name in NAMES:
        samples = read(theme, name)
        peak = max(map(abs, samples))
        assert 500 < peak < 2**14, name
        assert max(map(abs, samples[:3] + samples[-3:])) < peak / 100, name
        assert abs(sum(samples) / len(samples)) < peak / 100, name


def test_changing_theme_keeps_the_loudness():
    for name in NAMES:
        levels = [decibels(read(theme, name)) for theme in THEMES]
        assert max(levels) - min(levels) < 3, name


@every_theme
def test_routine_sounds_are_quieter_than_rewards(theme):
    routine = max(decibels(read(theme, name)) for name in HANDLING + MENUS)
    homes = [decibels(read(theme, name)) for name in HOMES]
    assert routine < min(homes) <= max(homes) < decibels(read(theme, "win"))


@every_theme
def test_foundation_plays_climb_a_pentatonic_scale(theme):
    notes = [strongest_note(read(theme, name)) for name in HOMES]
    assert {high - low for low, high in pairwise(notes)} == {2, 3}
    assert len({note % 12 for note in notes}) == 5


def test_the_script_makes_the_shipped_sounds(tmp_path):
    subprocess.run([sys.executable, ROOT / "build" / "make_sounds.py", "--sprites", tmp_path], check=True)
    for theme in THEMES:
        for name in NAMES:
            pairs = zip(read(theme, name, tmp_path), read(theme, name), strict=True)
            # Maths libraries may round the last bit differently.
            assert max(abs(made - shipped) for made, shipped in pairs) <= 1, (theme, name)
