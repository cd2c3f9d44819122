"""A least-recently-used cache with a budget in bytes."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from typing import Generic, ParamSpec, TypeVar
from weakref import WeakValueDictionary

import pygame

MEGABYTE = 1024 * 1024

Item = TypeVar("Item")
P = ParamSpec("P")


class Cache(Generic[Item]):
    """Drops the least recently used items once they weigh more than the budget, but never the newest."""

    def __init__(self, budget: int, weigh: Callable[[Item], int]) -> None:
        self._budget, self._weigh, self.load = budget, weigh, 0
        self._items: OrderedDict[Hashable, tuple[Item, int]] = OrderedDict()

    def get(self, key: Hashable, make: Callable[[], Item]) -> Item:
        if kept := self._items.get(key):
            self._items.move_to_end(key)
            return kept[0]
        item = self._make(key, make)
        self._items[key] = item, self._weigh(item)
        self.load += self._items[key][1]
        while self.load > self._budget and len(self._items) > 1:
            self.load -= self._items.popitem(last=False)[1][1]
        return item

    def clear(self) -> None:
        self._items.clear()
        self.load = 0

    def _make(self, key: Hashable, make: Callable[[], Item]) -> Item:
        return make()


class SurfaceCache(Cache[pygame.Surface]):
    """Also finds a dropped picture that is still in use, so a crowded screen is not redrawn each frame."""

    def __init__(self, budget: int) -> None:
        super().__init__(budget, lambda surface: 4 * surface.width * surface.height + 256)
        self._in_use: WeakValueDictionary[Hashable, pygame.Surface] = WeakValueDictionary()

    def _make(self, key: Hashable, make: Callable[[], pygame.Surface]) -> pygame.Surface:
        surface = self._in_use[key] = self._in_use.get(key) or make()
        return surface

    def keeps(self, draw: Callable[P, pygame.Surface]) -> Callable[P, pygame.Surface]:
        """Decorates a function whose arguments can be hashed."""

        @wraps(draw)
        def cached(*args: P.args, **kwargs: P.kwargs) -> pygame.Surface:
            return self.get((draw, args, *kwargs.items()), lambda: draw(*args, **kwargs))

        return cached


KEPT_PICTURES = SurfaceCache(10 * MEGABYTE)
kept_picture = KEPT_PICTURES.keeps
"""Caches a function that draws a picture which belongs to no theme or scene."""
