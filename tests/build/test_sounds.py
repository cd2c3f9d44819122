import os
import subprocess
import sys
import wave
from pathlib import Path

import numpy as np
import pytest

from game.ui.sound.takes import HOME_NOTES, UNTUNED

ROOT = Path(__file__).resolve().parents[2]
SPRITES = ROOT / "sprites"
THEMES = ("heritage", "neon", "clear")
RATE = 44100
HANDLING = ("pick", "place", "deal", "slide", "flip", "shuffle", "refuse", "undo")
MENUS = ("tick", "focus", "select", "back", "toggle", "scene", "count", "over-par")
HOMES = tuple(f"home-{step}" for step in range(1, 11))
SPRINT = ("combo-up", "combo-break", "time-gain", "table-clear")
DESCENT = ("footstep", "door", "roar", "guardian-act", "guardian-fall", "coin", "charm", "oil")
NAMES = (
    *HANDLING,
    *MENUS,
    *HOMES,
    *SPRINT,
    *DESCENT,
    "hint",
    "unlock",
    "suit",
    "win",
    "lose",
    "star",
    "medal",
)

every_theme = pytest.mark.parametrize("theme", THEMES)


def read(theme, name, sprites=SPRITES):
    with wave.open(str(sprites / theme / "sounds" / f"{name}.wav")) as file:
        assert (file.getnchannels(), file.getsampwidth(), file.getframerate()) == (1, 2, RATE)
        return np.frombuffer(file.readframes(file.getnframes()), "<i2").astype(float)


def recordings(theme, sprites=SPRITES):
    folder = sprites / theme / "sounds"
    return sorted(path.relative_to(folder).with_suffix("").as_posix() for path in folder.rglob("*.wav"))


def decibels(samples):
    """Of the loudest tenth of a second."""
    energy = np.cumsum(np.pad(samples**2, RATE // 10))
    return 10 * np.log10(max(energy[RATE // 10 :] - energy[: -RATE // 10]))


def strongest_note(samples):
    return 69 + 12 * np.log2(np.abs(np.fft.rfft(samples, 4 * RATE)).argmax() / 4 / 440)


@every_theme
def test_a_theme_has_every_sound_and_no_other(theme):
    assert {path.stem for path in (SPRITES / theme / "sounds").iterdir()} == {*NAMES, "takes"}


@every_theme
def test_every_routine_sound_has_another_take(theme):
    assert {f"takes/{name}-2" for name in {*HANDLING, *MENUS} - {"over-par"}} <= set(recordings(theme))


def test_all_sounds_differ_and_together_are_small():
    sounds = [read(theme, name).tobytes() for theme in THEMES for name in recordings(theme)]
    assert len(set(sounds)) == len(sounds)
    assert sum(path.stat().st_size for path in SPRITES.glob("*/sounds/**/*.wav")) < 4_800_000


@every_theme
def test_nothing_clicks_and_two_sounds_at_once_cannot_clip(theme):
    for name in recordings(theme):
        samples = read(theme, name)
        peak = max(abs(samples))
        assert 500 < peak < 2**14, name
        assert max(abs(samples[[0, 1, 2, -3, -2, -1]])) < peak / 100, name
        assert abs(samples.mean()) < peak / 100, name


def test_changing_theme_or_take_keeps_the_loudness():
    for name in NAMES:
        takes = [each for each in recordings("heritage") if each == name or each.startswith(f"takes/{name}-")]
        levels = [decibels(read(theme, take)) for theme in THEMES for take in takes]
        assert max(levels) - min(levels) < 3, name


@every_theme
def test_routine_sounds_are_quieter_than_rewards(theme):
    routine = max(decibels(read(theme, name)) for name in HANDLING + MENUS)
    homes = [decibels(read(theme, name)) for name in HOMES]
    assert routine < min(homes) <= max(homes) < decibels(read(theme, "win"))


@every_theme
def test_foundation_plays_are_at_the_pitches_that_the_game_retunes_from(theme):
    before_any_echo = [read(theme, name)[:3000] for name in HOMES]
    assert [strongest_note(samples) for samples in before_any_echo] == pytest.approx(HOME_NOTES, abs=0.06)


@every_theme
def test_other_tuned_sounds_are_on_the_chord_of_c(theme):
    for name in set(NAMES) - UNTUNED - set(HOMES):
        assert round(strongest_note(read(theme, name))) % 12 in (0, 4, 7), name


def test_the_script_makes_the_shipped_sounds(tmp_path):
    script = [sys.executable, "-m", "build.audio.make_sounds", "--sprites", tmp_path]
    subprocess.run(script, check=True, env={**os.environ, "PYTHONPATH": str(ROOT)})
    for theme in THEMES:
        assert recordings(theme, tmp_path) == recordings(theme)
        for name in recordings(theme):
            # Maths libraries may round the last bit differently.
            assert max(abs(read(theme, name, tmp_path) - read(theme, name))) <= 1, (theme, name)
