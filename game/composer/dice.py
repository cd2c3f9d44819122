"""Chance in whole numbers, so that a seed gives the same tables on every machine and Python."""

from collections.abc import Sequence
from typing import TypeVar

from game.engine.shuffle import MAX_DEAL, shuffled, splitmix64

T = TypeVar("T")


class Dice:
    def __init__(self, seed: int) -> None:
        self._numbers = splitmix64(seed)

    def below(self, limit: int) -> int:
        return next(self._numbers) % limit

    def between(self, lowest: int, highest: int) -> int:
        return lowest + self.below(highest - lowest + 1)

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffled(self, items: Sequence[T]) -> list[T]:
        return shuffled(items, self.between(1, MAX_DEAL))
