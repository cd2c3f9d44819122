"""The packaged game as a process, watched through the pixels of its X display."""

import os
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path
from statistics import median

BUILD = Path("dist", "labyrinth")
STARTS = 25
IDLE_SECONDS = 20
BARE_WINDOW = """
import sys, time
sys.modules["numpy"] = None  # pygame would spend longer importing it than on all the rest.
import pygame
pygame.display.init()
window = pygame.Window(size=(1280, 720))
window.get_surface().fill("red")
window.flip()
time.sleep(60)
"""


def command(checkout, *arguments):
    """Each build has its own data folder."""
    home = f"{os.environ['LABYRINTH_HOME']}-{abs(hash(checkout))}"
    return ["env", f"LABYRINTH_HOME={home}", checkout / BUILD / "labyrinth", *arguments]


def wait_until(condition):
    limit = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < limit, "the screen did not change"
        time.sleep(0.001)


@contextmanager
def running(words, lit):
    """Gives the process, and the seconds from starting it to its first picture."""
    wait_until(lambda: not lit())
    start = time.perf_counter()
    with subprocess.Popen(words, stdout=subprocess.DEVNULL) as process:
        try:
            wait_until(lit)
            yield process, time.perf_counter() - start
        finally:
            process.kill()


def first_picture(words, lit):
    with running(words, lit) as (_, seconds):
        return seconds


def processor_seconds(process):
    threads = Path(f"/proc/{process.pid}/task").glob("*/schedstat")
    return sum(int(each.read_text().split()[0]) for each in threads) / 1e9


def megabytes(pid="self"):
    return int(Path(f"/proc/{pid}/status").read_text().split("VmRSS:")[1].split()[0]) / 1024


def start_times(checkouts, lit):
    """Seconds to the first picture of a bare window, then to each build's title and table, taken in turn."""
    commands = [["env", sys.executable, "-c", BARE_WINDOW]]
    for checkout in checkouts:
        commands += [command(checkout), command(checkout, "play", "santali-plus")]
    rounds = [[first_picture(each, lit) for each in commands] for _ in range(STARTS)]
    return list(map(median, zip(*rounds, strict=True)))


def at_rest(checkout, size, lit):
    """The share of a core and the megabytes that a fully dealt table takes."""
    playing = command(checkout, "play", "santali-plus", "1", "--size", "{}x{}".format(*size))
    with running(playing, lit) as (process, _):
        subprocess.run(["xdotool", "mousemove", "900", "1000", "sleep", "2", "key", *"ddddddd"], check=True)
        time.sleep(12)
        before = processor_seconds(process)
        time.sleep(IDLE_SECONDS)
        return (processor_seconds(process) - before) / IDLE_SECONDS, megabytes(process.pid)


def unpacked_megabytes(checkout):
    return sum(os.lstat(path).st_size for path in (checkout / BUILD).rglob("*") if not path.is_dir()) / 1e6
