"""Synthesise every theme's sounds into sprites/<theme>/sounds/.

    python build/make_sounds.py [--sprites FOLDER]

Everything tuneful is in C major, so sounds that overlap agree.
"""

import argparse
import struct
import wave
from collections.abc import Callable
from pathlib import Path

from synth import RATE, Sound, bell, chime, echoed, mastered, mix, pulse, run, rustle, saw, string, wood

SPRITES = Path(__file__).resolve().parent.parent / "sprites"
PENTATONIC = (67, 69, 72, 74, 76, 79, 81, 84, 86, 88)

LOUDNESS = {
    "focus": -38,
    **dict.fromkeys(("deal", "slide", "pick", "tick"), -32),
    **dict.fromkeys(("flip", "select", "back", "undo", "shuffle"), -30),
    **dict.fromkeys(("place", "refuse"), -28),
    **dict.fromkeys(("hint", "unlock", "lose"), -25),
    "home": -23,
    "suit": -21,
    "win": -19,
}
"""In decibels, the same in every theme: the more often a sound is heard, the quieter it is."""


def home_scale(play: Callable[[int], Sound]) -> dict[str, Sound]:
    return {f"home-{step}": play(note) for step, note in enumerate(PENTATONIC, 1)}


def heritage() -> dict[str, Sound]:
    """Card stock on cloth, wood, plucked strings and soft bells."""
    riffle = run(0.024, (rustle(1300 + 60 * i, 2200, 0.035, seed=i) for i in range(15)))
    harp = run(0.075, (string(note, 0.6) for note in (60, 64, 67, 72, 74, 76, 79)))
    strum = run(0.025, (string(note, 1.1) for note in (48, 55, 64, 72)))
    peal = run(0.14, (bell(note, 0.9) for note in (84, 79, 88)))
    return {
        "pick": mix((0, 1, rustle(1200, 2600, 0.07, swell=0.35)), (0.01, 0.1, wood(69, 0.04))),
        "place": mix((0, 0.8, rustle(1700, 700, 0.06, seed=1)), (0.004, 0.7, wood(53, 0.09))),
        "deal": mix((0, 1, rustle(2500, 1300, 0.06, swell=0.2, seed=2)), (0.025, 0.2, wood(57, 0.04))),
        "slide": rustle(800, 1500, 0.17, swell=0.45, seed=3),
        "flip": run(0.045, (rustle(1300, 2800, 0.06, swell=0.6, seed=4), rustle(1900, 1100, 0.04, seed=5))),
        "shuffle": mix((0, 1, riffle), (0.37, 0.8, rustle(1400, 700, 0.1, 0.4)), (0.45, 0.5, wood(55, 0.08))),
        "refuse": run(0.09, (wood(52, 0.1), wood(48, 0.13))),
        "undo": mix((0, 0.7, rustle(2000, 800, 0.12, swell=0.6, seed=6)), (0.06, 0.6, string(62, 0.12))),
        "hint": run(0.09, (bell(81, 0.22), bell(86, 0.32))),
        "unlock": mix((0, 0.9, wood(64, 0.05)), (0.05, 1, string(67, 0.25)), (0.12, 0.6, bell(79, 0.32))),
        "suit": mix(
            (0, 1, run(0.06, (string(note, 0.4) for note in (67, 72, 76, 79)))), (0.24, 0.6, bell(84, 0.65))
        ),
        "win": mix((0, 1, harp), (0.58, 0.8, strum), (0.6, 0.45, peal)),
        "lose": run(0.17, (string(64, 0.4), string(60, 0.4), string(57, 0.6))),
        "tick": wood(81, 0.05),
        "focus": wood(74, 0.035),
        "select": run(0.045, (wood(72, 0.06), wood(79, 0.09))),
        "back": run(0.045, (wood(72, 0.06), wood(67, 0.09))),
        **home_scale(lambda note: mix((0, 1, string(note, 0.38)), (0.004, 0.12, bell(note + 12, 0.37)))),
    }


def neon() -> dict[str, Sound]:
    """An arcade cabinet: square and sawtooth waves, sweeps and echoes."""
    climb = run(0.065, (pulse(note, 0.12) for note in (60, 64, 67, 72, 67, 72, 76, 79)))
    stab = run(0, (saw(note, 0.14) for note in (62, 67, 71, 79)))
    chord = run(0, (saw(note, 0.7) for note in (48, 64, 67, 72, 84)))
    return {
        "pick": pulse(67, 0.06, glide=7),
        "place": mix((0, 1, pulse(60, 0.09, glide=-12)), (0, 0.3, rustle(2400, 900, 0.03))),
        "deal": mix((0, 1, pulse(79, 0.045, glide=-10)), (0, 0.4, rustle(2800, 2000, 0.03))),
        "slide": mix((0, 0.5, saw(55, 0.15, glide=7)), (0, 1, rustle(600, 2400, 0.15, swell=0.5))),
        "flip": run(0.03, (pulse(64, 0.04, glide=12), pulse(79, 0.05, glide=-3))),
        "shuffle": run(0.035, (pulse(PENTATONIC[i * 3 % 7] - 12 * (i < 6), 0.05) for i in range(13))),
        "refuse": run(0.09, (saw(48, 0.08), saw(47, 0.13, glide=-1))),
        "undo": saw(76, 0.15, glide=-12),
        "hint": echoed(run(0.06, (pulse(81, 0.08), pulse(86, 0.12))), 0.1),
        "unlock": echoed(run(0.09, (saw(60, 0.11, glide=12), pulse(79, 0.16))), 0.09),
        "suit": echoed(run(0.055, (saw(note, 0.22) for note in (67, 72, 76, 79, 84))), 0.15),
        "win": echoed(mix((0, 1, climb), (0.54, 0.55, stab), (0.72, 0.6, chord)), 0.16),
        "lose": run(0.17, (saw(64, 0.22), saw(60, 0.22), saw(57, 0.55, glide=-5))),
        "tick": pulse(84, 0.04),
        "focus": pulse(76, 0.03),
        "select": run(0.045, (pulse(72, 0.055), pulse(84, 0.09))),
        "back": run(0.045, (pulse(72, 0.055), pulse(60, 0.09))),
        **home_scale(lambda note: echoed(mix((0, 1, pulse(note, 0.18)), (0, 0.4, saw(note, 0.18))), 0.085)),
    }


def clear() -> dict[str, Sound]:
    """Short soft tones, each with its own rhythm and direction."""
    chord = run(0.02, (chime(note, 0.7) for note in (72, 76, 84)))
    return {
        "pick": chime(72, 0.06, glide=4),
        "place": chime(62, 0.08, glide=-3),
        "deal": chime(67, 0.04),
        "slide": rustle(600, 1000, 0.12, swell=0.5),
        "flip": run(0.03, (rustle(1000, 1500, 0.04, swell=0.5), chime(76, 0.05))),
        "shuffle": run(0.06, (rustle(800 + 100 * i, 1200, 0.06, swell=0.3, seed=i) for i in range(6))),
        "refuse": run(0.11, (chime(55, 0.09), chime(55, 0.11))),
        "undo": chime(74, 0.14, glide=-7),
        "hint": run(0.1, (chime(84, 0.1), chime(84, 0.18))),
        "unlock": run(0.07, (chime(67, 0.1), chime(74, 0.1), chime(79, 0.18))),
        "suit": run(0.08, (chime(note, 0.26) for note in (72, 76, 79, 84))),
        "win": mix((0, 1, run(0.11, (chime(note, 0.24) for note in (67, 72, 76, 79)))), (0.5, 0.7, chord)),
        "lose": run(0.18, (chime(64, 0.24), chime(57, 0.4))),
        "tick": chime(86, 0.035),
        "focus": chime(79, 0.03),
        "select": run(0.05, (chime(74, 0.06), chime(81, 0.08))),
        "back": run(0.05, (chime(69, 0.06), chime(62, 0.08))),
        **home_scale(lambda note: chime(note, 0.22)),
    }


def write_wav(path: Path, sound: Sound) -> None:
    with wave.open(str(path), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(struct.pack(f"{len(sound)}h", *(round(32767 * sample) for sample in sound)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sprites", type=Path, default=SPRITES, help="the folder that holds the themes")
    sprites = parser.parse_args().sprites
    for theme, compose in {"heritage": heritage, "neon": neon, "clear": clear}.items():
        folder = sprites / theme / "sounds"
        folder.mkdir(parents=True, exist_ok=True)
        for name, sound in compose().items():
            write_wav(folder / f"{name}.wav", mastered(sound, LOUDNESS[name.partition("-")[0]]))


if __name__ == "__main__":
    main()
