"""The shuffle. A deal number must give the same cards in every release, so this never changes."""

import re
from collections.abc import Iterator, Sequence
from typing import TypeVar

from game.engine.errors import UserError

MAX_DEAL = 2**32 - 1
_MASK = 2**64 - 1
# Groups of two are the Indian way: 10,00,000.
_TYPED_NUMBER = r"[#＃№]?\s*(\d{1,19}|\d{1,3}([,，.'’\s])(?:\d{2,3}\2){0,4}\d{3})"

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


def parse_deal_number(text: str) -> int:
    """In any script's digits, with or without a # before it and marks between its thousands."""
    found = re.fullmatch(_TYPED_NUMBER, text.strip())
    number = int(re.sub(r"\D", "", found[1])) if found else 0
    if not 1 <= number <= MAX_DEAL:
        raise _bad_deal(text)
    return number


def _bad_deal(text: str) -> UserError:
    return UserError(f"'{text[:60]}' is not a deal number: use a whole number from 1 to {MAX_DEAL}")
