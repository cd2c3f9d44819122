"""Keeps the process small, and its collections short."""

import gc
import sys
from contextlib import suppress
from functools import cache

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD, _M_ARENA_MAX = -1, -3, -8
_BIG, _SPARE = 8 * 1024 * 1024, 64 * 1024 * 1024


@cache
def exempt_modules_from_collection() -> None:
    """They live for ever; leaving them out keeps a full collection well inside a frame."""
    gc.freeze()


def review_exemptions() -> None:
    """A scene that was open when the modules or a long record were exempted would never be freed."""
    gc.unfreeze()
    return_unused()
    gc.freeze()


def reuse_freed_blocks() -> None:
    """Until `return_unused`. A new page from the system costs ten times as much as painting it."""
    _ask_glibc("mallopt", _M_MMAP_THRESHOLD, _BIG)
    _ask_glibc("mallopt", _M_TRIM_THRESHOLD, _SPARE)
    # Otherwise each thread keeps spare blocks of its own.
    _ask_glibc("mallopt", _M_ARENA_MAX, 1)


def return_unused() -> None:
    """A closed scene's parts refer to each other, and the collector cannot see what their pictures weigh."""
    gc.collect()
    _ask_glibc("malloc_trim", 0)


def _ask_glibc(function: str, *arguments: int) -> None:
    if sys.platform == "linux":
        import ctypes

        with suppress(AttributeError, OSError):
            getattr(ctypes.CDLL(None), function)(*arguments)
