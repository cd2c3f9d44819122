"""Every speed and memory figure beside its target: python -m tests.benchmarks

It needs Linux, Xvfb and xdotool, and builds the executable first. The solver has its own benchmark.
"""

import mmap
import os
import subprocess
import sys
import tempfile
from pathlib import Path

WIDTH, HEIGHT = 1920, 1080


def report(rows):
    for name, figure, target in rows:
        print(f"| {name} | {figure} | {target} |", flush=True)


def main():
    from tests.benchmarks import executable, frames, storage

    subprocess.run([sys.executable, Path(__file__).parents[2] / "build" / "package.py"], stdout=2, check=True)
    with tempfile.TemporaryDirectory() as folder:
        screen = ["-screen", "0", f"{WIDTH}x{HEIGHT}x24", "-fbdir", folder, "-br", "-nocursor", "-noreset"]
        with subprocess.Popen(["Xvfb", "-displayfd", "1", *screen], stdout=subprocess.PIPE) as server:
            try:
                os.environ.update(
                    DISPLAY=f":{int(server.stdout.readline())}",
                    LABYRINTH_HOME=f"{folder}/home",
                    SDL_AUDIODRIVER="dummy",
                    SDL_FRAMEBUFFER_ACCELERATION="0",
                    SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS="1",
                )
                with Path(folder, "Xvfb_screen0").open("rb") as file:
                    pixels = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
                middle = len(pixels) - 4 * WIDTH * (HEIGHT // 2) + 2 * WIDTH
                print("| Figure | Measured | Target |\n|---|---|---|")
                report(executable.measure(lambda: any(pixels[middle : middle + 3])))
                report(frames.measure())
            finally:
                server.terminate()
    storage.main()


if __name__ == "__main__":
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    main()
