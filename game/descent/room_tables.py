"""Each room's table, composed from the run's seed when it is first wanted."""

import time
from functools import lru_cache

from game.content.catalog import Catalog
from game.descent.maze import Room
from game.descent.seeds import draw
from game.descent.table.composing import Composed, attempts
from game.descent.table.position import Pack, pack_of


class Composition:
    """The search for one table. It can be done a little at a time, and ends alike however it is done."""

    def __init__(self, pack: Pack, seed: int, room: Room) -> None:
        self._attempts = attempts(pack, room.twist, room.par, draw(seed, "table", room.id))
        self.found: Composed | None = None

    def work(self, seconds: float) -> None:
        deadline = time.perf_counter() + seconds
        while self.found is None and time.perf_counter() < deadline:
            self.found = next(self._attempts)

    def finish(self) -> Composed:
        while self.found is None:
            self.found = next(self._attempts)
        return self.found


def pack_for(catalog: Catalog, room: Room) -> Pack:
    return pack_of(catalog.level(room.game).rules)


@lru_cache(maxsize=128)
def composition(catalog: Catalog, seed: int, room: Room) -> Composition:
    return Composition(pack_for(catalog, room), seed, room)
