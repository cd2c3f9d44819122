"""Synthesise every theme's effects into sprites/<theme>/sounds/, with further takes in its takes/.

python -m build.audio.make_sounds [--sprites FOLDER]
"""

import argparse
from pathlib import Path

import numpy as np
import soundfile

from build.audio.sounds import clear, heritage, neon
from build.audio.synth import RATE, Sound, amplitude, faded, filtered

SPRITES = Path(__file__).resolve().parents[2] / "sprites"
RECIPES = {"heritage": heritage.sounds, "neon": neon.sounds, "clear": clear.sounds}

LOUDNESS = {
    **dict.fromkeys(("focus", "scene"), -35),
    **dict.fromkeys(("deal", "slide", "pick", "tick", "count"), -29),
    **dict.fromkeys(("flip", "select", "back", "toggle", "undo", "shuffle"), -28),
    **dict.fromkeys(("place", "refuse", "over"), -27),
    **dict.fromkeys(("hint", "unlock", "lose"), -22),
    **dict.fromkeys(("home", "star"), -19),
    **dict.fromkeys(("suit", "medal"), -18),
    "footstep": -33,
    **dict.fromkeys(("coin", "oil", "door"), -26),
    **dict.fromkeys(("combo", "charm", "time", "table"), -21),
    **dict.fromkeys(("guardian", "roar"), -24),
    "win": -17.3,
}
"""In decibels, by the first word of the name: the more often a sound is heard, the quieter it is."""
TAKES = {
    **dict.fromkeys(("pick", "place", "deal", "flip", "focus", "count", "footstep"), 3),
    **dict.fromkeys(("slide", "shuffle", "refuse", "undo", "scene", "hint", "suit"), 2),
    **dict.fromkeys(("tick", "toggle", "select", "back"), 2),
}
"""The rest are heard once in a game, or at another pitch each time."""


def mastered(sound: Sound, decibels: float) -> Sound:
    """Free of any steady offset, silent at both ends, and this loud in its loudest tenth of a second."""
    clean = faded(filtered(sound, "highpass", 50), 0.001, 0.005)
    # The ear discounts the bass.
    energy = np.convolve(filtered(clean, "highpass", 150, order=1) ** 2, np.ones(RATE // 10))
    return clean * amplitude(decibels - 10 * np.log10(energy.max() / (RATE // 10)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sprites", type=Path, default=SPRITES, help="the folder that holds the themes")
    sprites = parser.parse_args().sprites
    for theme, recipe in RECIPES.items():
        folder = sprites / theme / "sounds"
        (folder / "takes").mkdir(parents=True, exist_ok=True)
        for take in range(max(TAKES.values())):
            for name, sound in recipe(take).items():
                if take < TAKES.get(name, 1):
                    path = folder / (f"takes/{name}-{take + 1}.wav" if take else f"{name}.wav")
                    soundfile.write(path, mastered(sound, LOUDNESS[name.partition("-")[0]]), RATE, "PCM_16")


if __name__ == "__main__":
    main()
