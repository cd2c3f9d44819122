"""Composed tables, kept in a scratch file so that a run can stop and go on."""

import json
import zlib
from pathlib import Path
from typing import NamedTuple

from game.composer.compose import compose
from game.composer.recipe import Recipe
from game.content.levels.level import Level
from game.engine.position import read_position, write_position
from game.engine.state import State

_EFFORT_A_TRY = 100_000


class Candidate(NamedTuple):
    level: Level
    state: State
    par: int
    ideas: tuple[str, ...]
    rating: int


class Pool:
    def __init__(self, path: Path) -> None:
        self._path = path
        lines = path.read_text("utf-8").splitlines() if path.exists() else []
        self._tried: dict[str, tuple[str, list[str], int] | None] = dict(map(json.loads, lines))

    def attempt(
        self, level: Level, recipe: Recipe, number: int, effort: int = _EFFORT_A_TRY
    ) -> Candidate | None:
        """The same table, or none, each time that it is asked for."""
        name = " ".join(map(str, (level.id, *recipe, number)))
        if name not in self._tried:
            found = compose(level.rules, zlib.crc32(name.encode()), recipe, effort=effort)
            self._tried[name] = found and (write_position(found.table.state), list(found.ideas), found.rating)
            with self._path.open("a", encoding="utf-8") as file:
                print(json.dumps([name, self._tried[name]]), file=file)
        kept = self._tried[name]
        return kept and Candidate(
            level, read_position(level.rules, kept[0]), recipe.par, tuple(kept[1]), kept[2]
        )
