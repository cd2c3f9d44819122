"""An arcade cabinet: square and sawtooth waves, sweeps and echoes."""

from functools import partial

import numpy as np

from build.audio.sounds.common import dungeon, home_scale, run_cues, rustle
from build.audio.synth import Sound, faded, hertz, mix, ringing, run, times


def _echoed(sound: Sound, delay: float) -> Sound:
    return mix((0, 1, sound), (delay, 0.28, sound), (2 * delay, 0.08, sound))


def sounds(take: int) -> dict[str, Sound]:
    chance = np.random.default_rng(100 + take)
    hiss = partial(rustle, chance)

    def wave(
        overtones: range, tunings: tuple[float, ...], note: float, seconds: float, glide: float = 0
    ) -> Sound:
        """Through a filter that closes, a little sooner or later each time. `glide` is in semitones."""
        closing = chance.uniform(0.5, 0.9)
        modes = [
            (k * tuning * hertz(note), 1 / k / len(tunings), 7 * seconds / (1.5 + closing * k))
            for k in overtones
            for tuning in tunings
            if k * hertz(note + max(0, glide)) < 9000
        ]
        return faded(ringing(modes, seconds, glide * times(seconds) / seconds), 0.003, 0.4 * seconds)

    pulse, saw = partial(wave, range(1, 14, 2), (1,)), partial(wave, range(1, 12), (0.998, 1.002))
    climb = run(0.065, (pulse(note, 0.12) for note in (60, 64, 67, 72, 67, 72, 76, 79)))
    stab = run(0.013, (saw(note, 0.14) for note in (55, 64, 67, 79)))
    chord = run(0.021, (saw(note, 0.6) for note in (48, 64, 67, 72, 84)))
    rising = ((67, 72, 76, 79, 84), (72, 67, 79, 76, 84))[take % 2]
    return {
        "pick": pulse(67, 0.06, 7 + take),
        "place": mix((0, 1, pulse(60, 0.085, -12 - take)), (0, 0.4, hiss(3400, 1200, 0.03))),
        "deal": mix((0, 1, pulse(79, 0.045, -10 - take)), (0, 0.5, hiss(4200, 2600, 0.03))),
        "slide": mix((0, 0.4, saw(55, 0.14, 7)), (0, 1, hiss(700, 3200, 0.14, 0.5))),
        "flip": run(0.03, (pulse(64, 0.04, 12), pulse(79, 0.045, -4 - take))),
        "shuffle": run(0.032, (pulse(60 + i + chance.uniform(0, 9), 0.04, -9) for i in range(12))),
        "refuse": run(0.08, (saw(49, 0.07, -1), saw(47, 0.1, -2))),
        "undo": saw(76, 0.13, -12 - take),
        "scene": mix((0, 1, hiss(400, 2400, 0.22, 0.55)), (0, 0.1, faded(saw(48, 0.22, 12), 0.1, 0))),
        "hint": _echoed(run(0.055, (pulse((79, 76)[take % 2], 0.07), pulse(84, 0.1))), 0.08),
        "unlock": _echoed(run(0.09, (saw(60, 0.11, 12), pulse(79, 0.14))), 0.09),
        "suit": _echoed(run(0.05, (saw(note, 0.18) for note in rising)), 0.11),
        "win": _echoed(mix((0, 1, climb), (0.54, 0.55, stab), (0.72, 0.6, chord)), 0.14),
        "lose": run(0.17, (saw(67, 0.2), saw(60, 0.2), saw(55, 0.42))),
        "star": _echoed(run(0.035, (pulse(72, 0.06), saw(84, 0.14))), 0.07),
        "medal": _echoed(
            mix(
                (0, 1, run(0.07, (pulse(note, 0.07) for note in (79, 79, 79)))),
                (0.21, 0.6, run(0.025, (saw(note, 0.26) for note in (72, 76, 84)))),
            ),
            0.1,
        ),
        "over-par": wave(range(1, 4, 2), (0.997, 1.003), 60, 0.18),
        "count": pulse(72, 0.035),
        "tick": pulse((84, 79)[take % 2], 0.04),
        "focus": pulse(76, 0.03),
        "toggle": run(0.025, (pulse(67, 0.025), pulse((79, 76)[take % 2], 0.045))),
        "select": run(0.045, (pulse(72, 0.055), pulse(84, 0.07))),
        "back": run(0.045, (pulse(72, 0.055), pulse(60, 0.07))),
        **home_scale(lambda note: _echoed(mix((0, 1, pulse(note, 0.16)), (0, 0.5, saw(note, 0.16))), 0.075)),
        **run_cues(pulse, saw(66, 0.35, -26)),
        **dungeon(chance, 90, 1),
    }
