"""Waiting for the solver's process, and tasks for it that the tests can steer."""

import os
import sys
import time
from pathlib import Path

PATIENCE_SECONDS = 60


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.002)


def result_of(job):
    wait_until(lambda: job.done)
    return job.result


def describe_process(budget):
    return {"pid": os.getpid(), "pygame": "pygame" in sys.modules, "nice": getattr(os, "nice", int)(0)}


def work_until_released(folder: Path, budget):
    """Notes each start in `started`, and ends when `released` exists."""
    with (folder / "started").open("a") as file:
        file.write("x")
    while not (folder / "released").exists():
        if budget.spent:
            return "cut short"
        time.sleep(0.002)
    return "released"


def starts(folder):
    return len((folder / "started").read_text()) if (folder / "started").exists() else 0


def die(budget):
    os._exit(1)
