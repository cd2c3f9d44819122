"""Short soft tones, each with its own rhythm and direction."""

from functools import partial

import numpy as np

from build.audio.sounds.common import dungeon, home_scale, run_cues, rustle
from build.audio.synth import Sound, faded, hertz, mix, ringing, run, times


def sounds(take: int) -> dict[str, Sound]:
    chance = np.random.default_rng(200 + take)
    brush = partial(rustle, chance)

    def chime(note: float, seconds: float, glide: float = 0) -> Sound:
        """Nearly a pure tone, struck with a soft mallet. `glide` is in semitones."""
        pitch, hardness = hertz(note), chance.uniform(0.6, 1.5)
        overtones = [(2 * pitch, 0.14 * hardness, 1.2 * seconds), (4 * pitch, 0.07 * hardness, 0.5 * seconds)]
        tone = ringing([(pitch, 1, 2 * seconds), *overtones], seconds, glide * times(seconds) / seconds)
        return faded(tone, 0.005, 0.4 * seconds)

    chord = run(0.02, (chime(note, 0.7) for note in (72, 76, 84)))
    return {
        "pick": chime(72, 0.06, 4 + take),
        "place": chime(63, 0.075, -4 - take),
        "deal": chime(68, 0.04, -2 - take),
        "slide": brush(600, 1100, 0.12, 0.5),
        "flip": run(0.03, (brush(1000, 1600, 0.04, 0.5), chime(75, 0.045, 2))),
        "shuffle": run(0.055, (brush(800 + 100 * i, 1300, 0.055, 0.3) for i in range(6))),
        "refuse": run(0.1, (chime(56, 0.08, -1), chime(56, 0.09, -2))),
        "undo": chime(74, 0.12, -7 - take),
        "scene": brush(400, 900, 0.2, 0.5),
        "hint": run(0.1, (chime((84, 79)[take % 2], 0.1), chime((84, 79)[take % 2], 0.16))),
        "unlock": run(0.07, (chime(67, 0.1), chime(72, 0.1), chime(79, 0.18))),
        "suit": run(0.07, (chime(note, 0.24) for note in ((72, 76, 79, 84), (67, 76, 79, 84))[take % 2])),
        "win": mix((0, 1, run(0.11, (chime(note, 0.24) for note in (67, 72, 76, 79)))), (0.5, 0.7, chord)),
        "lose": run(0.18, (chime(64, 0.24), chime(55, 0.38))),
        "star": mix((0, 1, chime(72, 0.24)), (0.02, 0.7, chime(84, 0.22))),
        "medal": run(0.1, (chime(79, 0.12), chime(76, 0.12), run(0.01, (chime(79, 0.35), chime(84, 0.35))))),
        "over-par": chime(60, 0.18),
        "count": chime(72, 0.035),
        "tick": chime((84, 79)[take % 2], 0.035),
        "focus": chime(79, 0.03),
        "toggle": run(0.03, (chime(72, 0.03), chime((76, 79)[take % 2], 0.045))),
        "select": run(0.05, (chime(72, 0.06), chime(79, 0.07))),
        "back": run(0.05, (chime(67, 0.06), chime(60, 0.07))),
        **home_scale(lambda note: chime(note, 0.24)),
        **run_cues(chime, chime(67, 0.3, -14)),
        **dungeon(chance, 130, 0.3),
    }
