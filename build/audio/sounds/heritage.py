"""Card stock on cloth, wood, a harp and soft bells."""

from functools import partial

import numpy as np

from build.audio.music.instruments import CELESTA, HARP, LUTE, Bar, Instrument, Stroke
from build.audio.sounds.common import dungeon, home_scale, run_cues, rustle
from build.audio.synth import Sound, faded, mix, run

WOOD = Bar(((1, 1, 0.09), (2.57, 0.55, 0.05), (4.3, 0.25, 0.03)), knock=0.15, attack=0.001)
TABLE = Bar(((1, 1, 0.05), (1.58, 0.8, 0.04), (2.3, 0.6, 0.035), (3.4, 0.4, 0.025)), knock=0.4)


def sounds(take: int) -> dict[str, Sound]:
    chance = np.random.default_rng(take)
    paper = partial(rustle, chance)

    def play(instrument: Instrument, note: float, seconds: float, force: float = 0.8) -> Sound:
        return faded(instrument(Stroke(note, seconds, force, chance)), 0, 0.6 * seconds)

    harp, lute, bell, wood = (partial(play, each) for each in (HARP, LUTE, CELESTA, WOOD))

    def thud(note: float) -> Sound:
        return play(TABLE, note + chance.uniform(-1, 1), 0.085)

    # The halves of the pack fall faster and faster, and are then squared up.
    flicks = [
        (0.32 * (i / 21) ** 0.8, chance.uniform(0.5, 1), paper(2200 + 70 * i, 3200, 0.025)) for i in range(22)
    ]
    rising = ((67, 72, 76, 79), (64, 67, 76, 72))[take % 2]
    sweep = run(0.07, (harp(note, 0.6, 0.6 + i / 25) for i, note in enumerate((55, 60, 64, 67, 72, 76, 79))))
    strum = run(0.025, (lute(note, 1.2) for note in (48, 55, 64, 72)))
    peal = run(0.13, (bell(note, 0.9) for note in (84, 79, 88)))
    return {
        "pick": mix((0, 1, paper(1800, 4200, 0.07, 0.35)), (0.035, 0.4, paper(4200, 3000, 0.015))),
        "place": mix((0, 1, paper(3000, 1000, 0.055)), (0.006, 0.55, thud(53))),
        "deal": mix((0, 1, paper(4200, 1900, 0.06, 0.2)), (0.025, 0.25, thud(57))),
        "slide": paper(1000, 2200, 0.16, 0.45),
        "flip": mix((0, 0.7, paper(1800, 4200, 0.055, 0.6)), (0.045, 1, paper(3000, 1400, 0.035))),
        "shuffle": mix(*flicks, (0.34, 0.7, paper(1800, 900, 0.08, 0.4)), (0.4, 0.5, thud(55))),
        "refuse": run(0.09, (thud(55), thud(50))),
        "undo": mix((0, 1, paper(3200, 1000, 0.11, 0.6)), (0.07, 0.3, thud(60))),
        "scene": paper(450, 1300, 0.24, 0.5),
        "hint": run(0.08, (bell((79, 76)[take % 2], 0.2), bell(84, 0.28))),
        "unlock": mix((0, 0.9, wood(60, 0.05)), (0.05, 1, harp(67, 0.25)), (0.12, 0.6, bell(79, 0.33))),
        "suit": mix((0, 1, run(0.055, (harp(note, 0.4) for note in rising))), (0.22, 0.7, bell(84, 0.5))),
        "win": mix((0, 1, sweep), (0.54, 0.8, strum), (0.56, 0.55, peal)),
        "lose": run(0.2, (lute(67, 0.35, 0.6), lute(60, 0.35, 0.55), lute(55, 0.5, 0.5))),
        "star": mix((0, 1, bell(72, 0.4, 1)), (0.012, 0.6, bell(84, 0.36))),
        "medal": mix(
            (0, 0.8, run(0.02, (lute(note, 0.7) for note in (60, 67, 76)))),
            (0.1, 0.7, run(0.09, (bell(note, 0.5) for note in (79, 84, 88)))),
        ),
        "over-par": lute(60, 0.24, 0.25),
        "count": wood(72, 0.045, 1),
        "tick": wood((84, 79)[take % 2], 0.05),
        "focus": wood(76, 0.035, 0.6),
        "toggle": mix((0, 0.8, paper(3500, 2500, 0.012)), (0.018, 1, wood((79, 76)[take % 2], 0.05))),
        "select": run(0.045, (wood(72, 0.06), wood(79, 0.07))),
        "back": run(0.045, (wood(72, 0.06), wood(67, 0.07))),
        **home_scale(lambda note: mix((0, 1, harp(note, 0.42)), (0.004, 0.2, bell(note + 12, 0.4)))),
        **run_cues(
            lambda note, seconds: harp(note, 1.5 * seconds),
            run(0.05, (lute(note, 0.2) for note in (66, 61, 55, 49))),
        ),
        **dungeon(chance, 105, 0.7),
    }
