"""How checks wait and fail."""

import time
from collections.abc import Callable

PATIENCE_SECONDS = 60
"""Far more than anything needs, so that a busy machine fails nothing."""


class CheckError(Exception):
    pass


def expect(holds: object, what: str) -> None:
    if not holds:
        raise CheckError(f"expected {what}")


def wait_for(condition: Callable[[], object], what: str) -> None:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not condition():
        expect(time.monotonic() < deadline, f"{what} within {PATIENCE_SECONDS} s")
        time.sleep(0.05)


def passed(what: str) -> None:
    print(f"ok: {what}", flush=True)
