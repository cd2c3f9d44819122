"""The shuffle. A deal number must give the same cards in every release, so this never changes."""

from collections.abc import Iterator, Sequence
from typing import TypeVar

from game.engine.errors import UserError

MAX_DEAL = 2**32 - 1
_MASK = 2**64 - 1

T = TypeVar("T")


def splitmix64(seed: int) -> Iterator[int]:
    while True:
        seed = (seed + 0x9E3779B97F4A7C15) & _MASK
        mixed = ((seed ^ (seed >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
        mixed = ((mixed ^ (mixed >> 27)) * 0x94D049BB133111EB) & _MASK
        yield mixed ^ (mixed >> 31)


def shuffled(items: Sequence[T], deal: int) -> list[T]:
    if not 1 <= deal <= MAX_DEAL:
        raise _bad_deal(str(deal))
    result = list(items)
    numbers = splitmix64(deal)
    for index in range(len(result) - 1, 0, -1):
        other = next(numbers) % (index + 1)
        result[index], result[other] = result[other], result[index]
    return result


def parse_deal(text: str) -> int:
    digits = text.strip()
    if not (digits.isascii() and digits.isdigit() and len(digits) < 20 and 1 <= int(digits) <= MAX_DEAL):
        raise _bad_deal(text)
    return int(digits)


def _bad_deal(text: str) -> UserError:
    return UserError(f"'{text}' is not a deal number: use a whole number from 1 to {MAX_DEAL}")
