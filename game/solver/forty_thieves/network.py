"""A small neural network that says how likely a Quadrangle position is to be won. build/network/ trains it.

It has one hidden layer: a group of units for each suit, all with the same weights, and a shared group.
Every unit is a field of one long integer, so that adding a feature to all of them is one addition.
"""

from functools import cache
from pathlib import Path

SUITS, RANKS = 4, 13
WEIGHTS_FILE = Path(__file__).with_name("quadrangle.weights")
POINTS = 1024
"""The rise in `badness` that divides the odds of a win by e."""

_BLOCK = 8
"""The first half of a block's units count for a position, and the second half against it."""
_SLIDING = RANKS * _BLOCK
"""A block for each height, which weighs a card by how far from that height it is."""
_FIXED, _SHARED = 3 * _BLOCK, 4 * _BLOCK
_GROUP = _SLIDING + _FIXED
_UNITS = SUITS * _GROUP + _SHARED
_BITS = 16
_FIELD = (1 << _BITS) - 1
_MOST = _FIELD >> 1
_ONES = ((1 << _UNITS * _BITS) - 1) // _FIELD
_FOR = sum(_MOST << unit * _BITS for unit in range(_UNITS) if unit % _BLOCK < _BLOCK // 2)
_CENTRE = (_MOST - _FOR) % _FIELD
_HALF, _QUARTER = _UNITS * _BITS // 2, _UNITS * _BITS // 4
_LOW_HALF, _LOW_QUARTER = (1 << _HALF) - 1, (1 << _QUARTER) - 1

ZERO = _ONES << _BITS - 1
"""The sum of no features. Each field is offset by half its range, so that none borrows from the next."""


def badness(total: int) -> int:
    """For ZERO plus the weights of a position's features."""
    positive = total & ZERO
    fields = total & (positive - (positive >> _BITS - 1)) ^ _FOR
    # The remainder adds up the fields, as casting out nines adds up digits. Folding first is quicker.
    fields = (fields >> _HALF) + (fields & _LOW_HALF)
    return ((fields >> _QUARTER) + (fields & _LOW_QUARTER) + _CENTRE) % _FIELD - _MOST


@cache
def weights() -> list[dict[str, int]]:
    """For each place, what each card adds by being there."""
    data, size = WEIGHTS_FILE.read_bytes(), _SLIDING + RANKS * (_FIXED + _SHARED)
    return [_place(data[start : start + size]) for start in range(0, len(data), size)]


def _place(data: bytes) -> dict[str, int]:
    rows = {}
    for height in range(RANKS):
        cut, start = _SLIDING - height * _BLOCK, _SLIDING + height * (_FIXED + _SHARED)
        own = _pack(data[cut:_SLIDING] + data[:cut] + data[start : start + _FIXED])
        shared = _pack(data[start + _FIXED : start + _FIXED + _SHARED]) << SUITS * _GROUP * _BITS
        for suit in range(SUITS):
            rows[chr(suit * RANKS + height)] = (own << suit * _GROUP * _BITS) + shared
    return rows


def _pack(signed_bytes: bytes) -> int:
    fields = bytearray(2 * len(signed_bytes))
    fields[::2] = signed_bytes
    unsigned = int.from_bytes(fields, "little")
    return unsigned - ((unsigned & _ONES << 7) << 1)
