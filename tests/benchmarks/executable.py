"""The packaged game as a process, watched through the pixels of its X display."""

import os
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path
from statistics import median

BUILD = Path(__file__).parents[2] / "dist" / "labyrinth"
STARTS = 25
IDLE_SECONDS = 20
BARE_WINDOW = """
import pygame, time
pygame.display.init()
window = pygame.Window(size=(1280, 720))
window.get_surface().fill("red")
window.flip()
time.sleep(60)
"""


def wait_until(condition):
    limit = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < limit, "the screen did not change"
        time.sleep(0.001)


@contextmanager
def running(command, lit):
    """Gives the process, and the seconds from starting it to its first picture."""
    wait_until(lambda: not lit())
    start = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        try:
            wait_until(lit)
            yield process, time.perf_counter() - start
        finally:
            process.kill()


def first_picture(command, lit):
    with running(command, lit) as (_, seconds):
        return seconds


def processor_seconds(process):
    threads = Path(f"/proc/{process.pid}/task").glob("*/schedstat")
    return sum(int(each.read_text().split()[0]) for each in threads) / 1e9


def megabytes(pid="self"):
    return int(Path(f"/proc/{pid}/status").read_text().split("VmRSS:")[1].split()[0]) / 1024


def measure(lit):
    game = str(BUILD / "labyrinth")
    commands = ([game], [game, "play", "santali-plus"], [sys.executable, "-c", BARE_WINDOW])
    rounds = [[first_picture(command, lit) for command in commands] for _ in range(STARTS)]
    title, table, bare = map(median, zip(*rounds, strict=True))
    for name, seconds in (("first picture", title), ("a Santali Plus table", table)):
        figure = f"{seconds:.3f} s = {seconds / bare:.2f} × a bare window's {bare:.3f} s"
        yield f"Executable, start to {name}", figure, "2 ×" if seconds is title else "none"

    with running([game, "play", "santali-plus", "1", "--size", "1920x1080"], lit) as (process, _):
        subprocess.run(["xdotool", "mousemove", "900", "1000", "sleep", "1", "key", *"ddddddd"], check=True)
        time.sleep(12)
        before = processor_seconds(process)
        time.sleep(IDLE_SECONDS)
        share = (processor_seconds(process) - before) / IDLE_SECONDS
        yield "Idle table, clock running", f"{share:.1%} of a core", "2%"
        yield "Window's memory, full Santali Plus table", f"{megabytes(process.pid):.0f} MB", "120 MB"

    size = sum(os.lstat(path).st_size for path in BUILD.rglob("*") if not path.is_dir())
    yield "Linux build, unpacked", f"{size / 1e6:.1f} MB", "45 MB"
