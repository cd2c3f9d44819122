"""What runs in the solver's process: one task at a time, until the game's end of the pipe closes."""

import os
import signal
import sys
from contextlib import suppress
from typing import Protocol

from game.solver.search.budget import Budget

_NICENESS = 10
_BELOW_NORMAL_PRIORITY_CLASS = 0x4000


class Pipe(Protocol):
    def send(self, obj: object, /) -> None: ...
    def recv(self) -> object: ...
    def poll(self, timeout: float = ..., /) -> bool: ...
    def close(self) -> None: ...


def serve(pipe: Pipe) -> None:
    """Each task gets one answer. Another message, or the end of the pipe, cuts a task short."""
    # Ctrl+C in a terminal reaches this process too, but is the game's to handle.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _lower_priority()
    with suppress(EOFError, OSError):
        while True:
            task = pipe.recv()
            if isinstance(task, tuple):
                function, arguments, seconds = task
                pipe.send(function(*arguments, Budget(seconds, pipe.poll)))


def _lower_priority() -> None:
    with suppress(OSError):
        if sys.platform == "win32":
            import ctypes

            this_process = ctypes.c_void_p(-1)
            ctypes.windll.kernel32.SetPriorityClass(this_process, _BELOW_NORMAL_PRIORITY_CLASS)
        else:
            os.nice(_NICENESS)
