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
    _ask_glibc("mallopt", _M_MMAP_THRESHOLD, _BIG)


def return_unused() -> None:
    """A closed scene's parts refer to each other, and the collector cannot see what their pictures weigh."""
    gc.collect()
    _ask_glibc("malloc_trim", 0)


def _ask_glibc(function: str, *arguments: int) -> None:
    if sys.platform == "linux":
        import ctypes

        with suppress(AttributeError, OSError):
            getattr(ctypes.CDLL(None), function)(*arguments)
