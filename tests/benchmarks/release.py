"""The figures that a release is judged by, for today's checkout and for an older one beside it."""

import json
import subprocess
import sys
from statistics import median

from tests.benchmarks import executable
from tests.benchmarks.screen import screen

HD, UHD = (1920, 1080), (3840, 2160)
PLAYS = 3


def rows(checkouts):
    """Each is a name, a figure for every checkout, and a target."""
    yield from _starts(checkouts)
    yield from _frames(checkouts)
    yield from _at_rest(checkouts)
    sizes = (f"{executable.unpacked_megabytes(each):.1f} MB" for each in checkouts)
    yield "Linux build, unpacked", *sizes, "65 MB"


def _starts(checkouts):
    with screen(HD) as pixels:
        times = executable.start_times(checkouts, pixels)
    bare = f"a bare window's {times['bare'] * 1000:.0f} ms"

    def timed(name):
        if name not in times:
            return "-"
        return f"{times[name] * 1000:.0f} ms = {times[name] / times['bare']:.2f} ×"

    rival = f"; AisleRiot takes {timed('aisleriot')}" if "aisleriot" in times else ""
    for figure, name, target in (
        ("picture", "its first picture", f"1.5 × {bare}{rival}"),
        ("answer", "its answer to a key pressed at that picture", "-"),
        ("table", "a Santali Plus table", f"3 × {bare}"),
    ):
        yield f"Executable to {name}", *(timed((figure, each)) for each in checkouts), target


def _frames(checkouts):
    for label, size in (("1080p", HD), ("4K", UHD)):
        plays = [[_play(each, size) for each in checkouts] for _ in range(PLAYS)]
        results = [
            {key: median(run[key] for run in runs) for key in runs[0]} for runs in zip(*plays, strict=True)
        ]
        blit = median(each["blit"] for each in results)
        limit = 8 * blit if size == UHD else 1000 / 60
        yield (
            f"99th-percentile frame at {label}: deal, combo, win",
            *("{deal:.0f}, {combo:.0f}, {win:.0f} ms".format(**each) for each in results),
            f"8 × a blit = {limit:.0f} ms" if size == UHD else f"{limit:.1f} ms",
        )
        yield (
            f"Longest frame at {label}: theme switch, resize",
            *("{theme:.0f}, {resize:.0f} ms".format(**each) for each in results),
            f"20 × a blit = {20 * blit:.0f} ms" if size == UHD else "33 ms",
        )
        modes = (
            "{sprint:.0f}, {guardian:.0f} ms".format(**each) if "sprint" in each else "-" for each in results
        )
        yield f"99th-percentile frame at {label}: Sprint, guardian", *modes, f"{limit:.0f} ms"
    peaks = (f"{each['peak memory']:.0f} MB" for each in results)
    yield "Peak memory at 4K through a game, switches and resizes, from source", *peaks, "250 MB"
    later = (each.get("peak memory after the modes") for each in results)
    yield (
        "The same after a Sprint and a guardian",
        *(f"{each:.0f} MB" if each else "-" for each in later),
        "250 MB",
    )


def _play(checkout, size):
    words = [sys.executable, "-m", "tests.benchmarks.smoothness", *map(str, size)]
    with screen(size):
        return json.loads(subprocess.check_output(words, cwd=checkout))


def _at_rest(checkouts):
    for label, size, most in (("1080p", HD, 120), ("4K", UHD, 200)):
        with screen(size) as pixels:
            rests = [executable.at_rest(each, size, pixels) for each in checkouts]
        shares, megabytes = zip(*rests, strict=True)
        if size == HD:
            yield "Idle table, clock running", *(f"{each:.1%} of a core" for each in shares), "2%"
        yield (
            f"Memory at {label}, full Santali Plus table",
            *(f"{each:.0f} MB" for each in megabytes),
            f"{most} MB",
        )
