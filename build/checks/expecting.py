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


def repeating(
    act: Callable[[], object], done: Callable[[], object], seconds: float = 1
) -> Callable[[], object]:
    """A condition that acts again every `seconds` until it holds, since the game may not have been ready."""
    due = 0.0

    def condition() -> object:
        nonlocal due
        if not (result := done()) and time.monotonic() >= due:
            act()
            due = time.monotonic() + seconds
        return result

    return condition
