"""The packaged game as a process, watched through the pixels of its X display."""

import os
import shutil
import subprocess
import sys
import time
from collections import defaultdict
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
AISLERIOT = shutil.which("sol", path=f"{os.environ['PATH']}:/usr/games")
TOAST = (930, 860, 60, 110)
"""Where the title shows one on a 1080p display."""


def home_of(program):
    """Each has its own data folder."""
    return Path(f"{os.environ['LABYRINTH_HOME']}-{abs(hash(program))}")


def command(checkout, *arguments):
    """It finds its data folder as it does for a player, which takes longer than being told."""
    environment = ["-u", "LABYRINTH_HOME", f"XDG_DATA_HOME={home_of(checkout)}"]
    return ["env", *environment, checkout / BUILD / "labyrinth", *arguments]


def wait_until(condition):
    limit = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < limit, "the screen did not change"
        time.sleep(0.001)


@contextmanager
def running(words, pixels):
    """Gives the process, and the seconds from starting it to its first picture."""
    wait_until(lambda: not pixels.lit())
    start = time.perf_counter()
    with subprocess.Popen(words, stdout=subprocess.DEVNULL) as process:
        try:
            wait_until(pixels.lit)
            yield process, time.perf_counter() - start
        finally:
            process.kill()


def first_picture(words, pixels):
    with running(words, pixels) as (_, seconds):
        return seconds


def to_picture(checkout, pixels, *arguments):
    with running(command(checkout, *arguments), pixels) as (_, seconds):
        # Killed sooner, it would take this start for one that had failed, and say so in the next.
        wait_until(lambda: not any(home_of(checkout).glob("*/.starting-*")))
        return seconds


def to_answer(checkout, pixels, keyboard):
    """Seconds to the toast that answers the mute key, which is pressed at the first picture."""
    with running(command(checkout), pixels) as (_, seconds):
        pressed = time.perf_counter()
        assert not pixels.has_writing(*TOAST)
        print("key m", file=keyboard, flush=True)
        wait_until(lambda: pixels.has_writing(*TOAST))
        return seconds + time.perf_counter() - pressed


def processor_seconds(process):
    threads = Path(f"/proc/{process.pid}/task").glob("*/schedstat")
    return sum(int(each.read_text().split()[0]) for each in threads) / 1e9


def megabytes(pid="self"):
    return int(Path(f"/proc/{pid}/status").read_text().split("VmRSS:")[1].split()[0]) / 1024


def start_times(checkouts, pixels):
    """Median seconds, all taken in turn: of "bare" and "aisleriot", and of (figure, checkout).

    An older title has a button where the toast appears, so only the last checkout's answer is timed.
    """
    others = {"bare": ["env", sys.executable, "-c", BARE_WINDOW]}
    if AISLERIOT:
        others["aisleriot"] = ["env", f"HOME={home_of(AISLERIOT)}", "GSETTINGS_BACKEND=memory", AISLERIOT]
    times = defaultdict(list)
    with subprocess.Popen(["xdotool", "-"], stdin=subprocess.PIPE, text=True) as xdotool:
        for _ in range(STARTS):
            for name, words in others.items():
                times[name].append(first_picture(words, pixels))
            for checkout in checkouts:
                times["picture", checkout].append(to_picture(checkout, pixels))
                times["table", checkout].append(to_picture(checkout, pixels, "play", "santali-plus"))
            times["answer", checkouts[-1]].append(to_answer(checkouts[-1], pixels, xdotool.stdin))
    return {name: median(each) for name, each in times.items()}


def at_rest(checkout, size, pixels):
    """The share of a core and the megabytes that a fully dealt table takes."""
    playing = command(checkout, "play", "santali-plus", "1", "--size", "{}x{}".format(*size))
    with running(playing, pixels) as (process, _):
        subprocess.run(["xdotool", "mousemove", "900", "1000", "sleep", "2", "key", *"ddddddd"], check=True)
        time.sleep(12)
        before = processor_seconds(process)
        time.sleep(IDLE_SECONDS)
        return (processor_seconds(process) - before) / IDLE_SECONDS, megabytes(process.pid)


def unpacked_megabytes(checkout):
    return sum(os.lstat(path).st_size for path in (checkout / BUILD).rglob("*") if not path.is_dir()) / 1e6
