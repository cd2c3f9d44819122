"""Finds pictures whose names spell a card by chance, as "ad" does the Ace of Diamonds."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator

from game.cardsets.patterns import FEWEST_FACES

_TWO_LETTERS = re.compile(r"[atjqk][cdhs]|[cdhs][atjqk]", re.IGNORECASE | re.ASCII)
_MOST_STRAYS = 2
"""More than this are a second habit of the pack's maker."""
_WIDTH_TOLERANCE = 0.2


def strays_among(names: Iterable[str], width_of: Callable[[str], int]) -> Iterator[str]:
    """Two letters are weak evidence, so such a name must be like its fellows in capitals and in width."""
    folders: dict[str, list[str]] = defaultdict(list)
    for name in names:
        folder, _, stem = name.rpartition("/")
        if _TWO_LETTERS.fullmatch(stem):
            folders[folder].append(name)
    for fellows in folders.values():
        if len(fellows) > FEWEST_FACES:
            odd = _unlike(fellows, width_of)
            yield from odd if len(odd) <= _MOST_STRAYS else ()


def _unlike(names: list[str], width_of: Callable[[str], int]) -> list[str]:
    """A drawing or a damaged file has a width of 0, which says nothing."""
    capitals = Counter(map(_capitals, names)).most_common(1)[0][0]
    usual = sorted(map(width_of, names))[(len(names) - 1) // 2]
    return [
        name
        for name in names
        if _capitals(name) != capitals
        or (usual and width_of(name) and abs(width_of(name) / usual - 1) > _WIDTH_TOLERANCE)
    ]


def _capitals(name: str) -> tuple[bool, ...]:
    return tuple(map(str.isupper, name[-2:]))
