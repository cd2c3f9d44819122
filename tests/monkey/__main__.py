"""Plays all over the game by input alone, on Linux: python -m tests.monkey [INPUTS] [SEED]

It fails on a traceback or a crash log, if a scene is missed, or if memory still climbs after the first third.
The seed fixes the monkey's choices, but not the deals or the solver's timing.
"""

import os
import sys
import tempfile
import time
from pathlib import Path
from random import Random

SAMPLES = 60


def play(folder, inputs, seed):
    """Returns the faults that raise nothing."""
    from tests.monkey.belongings import add_own_maps, things_to_drop
    from tests.monkey.hands import Hands, WatchedWindow
    from tests.monkey.memory import Sample, climbing, take_sample, thirds
    from tests.monkey.monkey import SIZES, Monkey
    from tests.monkey.scenes import every_scene, name_of

    add_own_maps(folder / "home")
    scenes, chance, window, samples = every_scene(), Random(seed), WatchedWindow(SIZES[0]), []
    hands, began = Hands(window, chance), time.monotonic()
    monkey = Monkey(hands, chance, things_to_drop(folder / "dropped"))
    print(*(f"{each:>10}" for each in ("inputs", "seconds", "reached", *Sample._fields)))
    try:
        for part in range(1, SAMPLES + 1):
            while window.inputs < inputs * part / SAMPLES:
                monkey.act()
            samples.append(take_sample(monkey, window.living_scenes))
            row = (window.inputs, round(time.monotonic() - began), len(window.first_seen), *samples[-1])
            print(*(f"{each:>10}" for each in row), flush=True)
    except BaseException:
        print("The last inputs:", *hands.latest, sep="\n")
        raise
    finally:
        hands.close()
        window.close()
    for name, medians in zip(("first", "middle", "last"), thirds(samples), strict=True):
        print(f"{f'median of the {name} third':>32}", *(f"{each:>10g}" for each in medians))
    seen = window.first_seen
    print(f"Reached {len(scenes & seen.keys())} of {len(scenes)} scenes. The last, and at which input:")
    print(*(f"{name_of(kind)} {at}" for kind, at in list(seen.items())[-6:]), sep=", ")
    return [*sorted(f"{name_of(kind)} was not reached" for kind in scenes - seen.keys()), *climbing(samples)]


def main(inputs=50_000, seed=1):
    from tests.monkey.complaints import complaints_in

    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as name:
        folder = Path(name)
        os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", LABYRINTH_HOME=f"{folder}/home")
        os.environ["SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS"] = "1"
        with complaints_in(folder / "home") as complaints:
            faults = play(folder, inputs, seed)
    print(*(faults + complaints) or ["No faults"], sep="\n")
    return bool(faults or complaints)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
