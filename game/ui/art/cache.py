"""A least-recently-used cache with a budget in bytes."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import Generic, TypeVar

import pygame

MEGABYTE = 1024 * 1024

Item = TypeVar("Item")


class Cache(Generic[Item]):
    """Drops the least recently used items once they weigh more than the budget, but never the newest."""

    def __init__(self, budget: int, weigh: Callable[[Item], int]) -> None:
        self._budget, self._weigh, self.load = budget, weigh, 0
        self._items: OrderedDict[Hashable, tuple[Item, int]] = OrderedDict()

    def get(self, key: Hashable, make: Callable[[], Item]) -> Item:
        if key in self._items:
            self._items.move_to_end(key)
            return self._items[key][0]
        item = make()
        self._items[key] = item, self._weigh(item)
        self.load += self._items[key][1]
        while self.load > self._budget and len(self._items) > 1:
            self.load -= self._items.popitem(last=False)[1][1]
        return item


def surface_cache(budget: int) -> Cache[pygame.Surface]:
    return Cache(budget, lambda surface: 4 * surface.width * surface.height + 256)
