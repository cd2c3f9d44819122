"""The errors that do not reach the main loop: those of threads, of other processes, and in crash logs."""

import faulthandler
import os
import sys
import tempfile
from contextlib import contextmanager


@contextmanager
def complaints_in(home):
    """Gives a list, which is filled at the end."""
    complaints, terminal, was_enabled = [], os.dup(2), faulthandler.is_enabled()
    if not was_enabled:
        faulthandler.enable(terminal)
    with tempfile.TemporaryFile("a+", errors="replace") as errors:
        os.dup2(errors.fileno(), 2)
        try:
            yield complaints
        finally:
            sys.stderr.flush()
            os.dup2(terminal, 2)
            if not was_enabled:
                faulthandler.disable()
            os.close(terminal)
            errors.seek(0)
            print(written := errors.read(), end="", file=sys.stderr)
    complaints += ["A traceback was printed"] * ("Traceback" in written)
    complaints += [log.read_text("utf-8") for log in sorted(home.glob("logs/crash-*"))]
