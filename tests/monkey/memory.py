"""What the process holds at rest, and whether that is level."""

import gc
import threading
from pathlib import Path
from statistics import median
from typing import NamedTuple

from tests.benchmarks.executable import megabytes

_FONTS = (".ttf", ".otf", ".ttc")


class Sample(NamedTuple):
    megabytes: int
    renewed: int
    """The megabytes after a change of theme has dropped its pictures. The rest are counted then too."""
    objects: int
    scenes: int
    threads: int
    files: int
    """Other than fonts, which a cache holds open by the dozen."""


ALLOWED_RISE = Sample(megabytes=15, renewed=5, objects=10_000, scenes=1, threads=1, files=2)
"""A theme's pictures differ by up to 50 MB from sample to sample, and every game played adds a record."""


def take_sample(monkey, scenes):
    monkey.rest_at_the_title()
    resident = round(megabytes())
    monkey.renew_the_theme()
    renewed, objects = round(megabytes()), len(gc.get_objects()) + gc.get_freeze_count()
    files = sum(each.resolve().suffix not in _FONTS for each in Path("/proc/self/fd").iterdir())
    return Sample(resident, renewed, objects, len(scenes), threading.active_count(), files)


def thirds(samples):
    """The median of each."""
    count = len(samples) // 3
    parts = samples[:count], samples[count:-count], samples[-count:]
    return [Sample(*map(median, zip(*part, strict=True))) for part in parts]


def climbing(samples):
    """Compares the last third with the middle one. The first is for the caches to fill."""
    _, middle, last = thirds(samples)
    for name, before, after, allowed in zip(Sample._fields, middle, last, ALLOWED_RISE, strict=True):
        if after - before > allowed:
            yield f"{name} rose from {before:g} to {after:g}"
