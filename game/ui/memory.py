"""Makes the C library give big pictures back to the system when they are freed."""

import sys
from contextlib import suppress

_M_MMAP_THRESHOLD = -3
_BIG = 1024 * 1024


def return_big_blocks_promptly() -> None:
    """Left alone, glibc raises this limit after the first backdrop, and then keeps tens of megabytes."""
    if sys.platform == "linux":
        import ctypes

        with suppress(AttributeError, OSError):
            ctypes.CDLL(None).mallopt(_M_MMAP_THRESHOLD, _BIG)
