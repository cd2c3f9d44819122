"""Keeps the process small, and its collections short."""

import gc
import sys
from contextlib import suppress
from functools import cache

_M_MMAP_THRESHOLD = -3
_BIG = 1024 * 1024


@cache
def exempt_modules_from_collection() -> None:
    """They live for ever; leaving them out keeps a full collection well inside a frame."""
    gc.freeze()


def return_big_blocks_promptly() -> None:
    """Left alone, glibc raises this limit after the first backdrop, and then keeps tens of megabytes."""
    if sys.platform == "linux":
        import ctypes

        with suppress(AttributeError, OSError):
            ctypes.CDLL(None).mallopt(_M_MMAP_THRESHOLD, _BIG)
