"""Every speed and memory figure beside its target: python -m tests.benchmarks [--beside OLD] [PART ...]

It needs Linux, Xvfb and xdotool.
"""

import argparse
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]


def report(rows):
    for row in rows:
        print("|", " | ".join(row), "|", flush=True)


def heading(*names):
    print()
    report([names, ["---"] * len(names)])


def release(old):
    from tests.benchmarks.release import rows

    subprocess.run([sys.executable, "-m", "build.package"], cwd=ROOT, stdout=2, check=True)
    heading("Figure", *["Older"] * bool(old), "Today", "Target")
    report(rows([old, ROOT] if old else [ROOT]))


def solver(old):
    from game.content.catalog import Catalog
    from game.player.supply.proved import read_shipped
    from tests.benchmarks.solver import process_memory

    subprocess.run(
        [sys.executable, "-m", "tests.benchmarks.par_beside", *filter(None, [old])], cwd=ROOT, check=True
    )
    heading("Figure", "Today", "Target")
    for building in ("after-talon", "always"):
        games = [
            level.rules for level in Catalog().levels() if getattr(level.rules, "building", "") == building
        ]
        hard = [deal for rules in games for deal in read_shipped(rules).values() if deal.difficulty == "hard"]
        proved = f"{sum(deal.par_proved for deal in hard)} of {len(hard)}"
        report(
            [
                (
                    f"Hard deals with a proved par, building {building}",
                    proved,
                    "none" if building == "always" else "all",
                )
            ]
        )
    report([("The solver's process", process_memory(), "150 MB")])


def window(old):
    from tests.benchmarks.frames import SIZE
    from tests.benchmarks.screen import screen

    heading("Figure", "Today", "Target")
    # Each in a process and a data folder of its own, since it times a first opening.
    for name in ("frames", "sprint", "descent", "maze"):
        with screen(SIZE):
            subprocess.run([sys.executable, "-m", f"tests.benchmarks.{name}"], cwd=ROOT, check=True)


def main():
    parts = {part.__name__: part for part in (release, solver, window)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"{', '.join(parts)}; else all of them")
    parser.add_argument(
        "--beside", type=Path, metavar="OLD", help="an older checkout, with its executable built"
    )
    args = parser.parse_args()
    if unknown := set(args.parts) - set(parts):
        parser.error(f"there is no part called {min(unknown)}")
    for name in args.parts or parts:
        parts[name](args.beside and args.beside.resolve())


if __name__ == "__main__":
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    main()
