"""The moves of finished games, kept apart from the statistics and read only for the game that is opened."""

import json
import time
from collections.abc import Callable, Sequence
from functools import cached_property

from game.content.language import tr
from game.content.levels.level import Level
from game.engine.errors import UserError
from game.player.play.game import Game
from game.player.records.results import Result, entry_from_json, entry_to_json
from game.player.saves.save_format import Notation, Saved, SaveSummary, replay, summarise, to_json
from game.player.saves.slots import path_to_store
from game.player.storage.encoding import Json
from game.player.storage.folder import Folder
from game.player.storage.journal import Journal

_PACKED = ("moves", "setup")
"""Each is kept as one string, which is far smaller than a list of them."""


class PastGame:
    """A game that was won or given up. Asking for its moves raises UserError if they are lost or damaged."""

    def __init__(self, result: Result, journal: Journal) -> None:
        self.result, self._journal = result, journal

    @property
    def summary(self) -> SaveSummary:
        return summarise(self._save, self._journal.path)

    def reopen(self, level: Level) -> Game:
        """Raises DataError if it no longer replays, as when the level's rules have changed."""
        return replay(self._save, self._journal.path, level).game

    @cached_property
    def _save(self) -> Json:
        wanted = self.result
        for row in self._journal.find(json.dumps(wanted.id).encode()):
            found, save = entry_from_json(row), row.get("save")
            if isinstance(found, Result) and isinstance(save, dict) and _ending(found) == _ending(wanted):
                return save | {key: save[key].split() for key in _PACKED if isinstance(save.get(key), str)}
        raise UserError(tr("The moves of that game were not kept."))


class History:
    """The journal history.jsonl: each line is a result and the game's last save."""

    def __init__(self, folder: Folder, results: Callable[[str | None], Sequence[Result]]) -> None:
        self._home, self._results = folder.home, results
        self.journal = Journal(folder, folder.home / "history.jsonl")

    def add(self, result: Result, game: Game) -> None:
        save = to_json(Saved(game), Notation(), path_to_store(game.level, self._home), time.time())
        save |= {key: " ".join(save[key]) for key in _PACKED}
        self.journal.append({**entry_to_json(result), "save": save})

    def count(self, game_id: str | None = None) -> int:
        return len(self._results(game_id))

    def games(self, game_id: str | None = None, first: int = 0, count: int = 100) -> list[PastGame]:
        """A page of them, newest first, each attempt as the statistics count it."""
        results = self._results(game_id)
        end = max(0, len(results) - first)
        return [PastGame(result, self.journal) for result in reversed(results[max(0, end - count) : end])]


def _ending(result: Result) -> tuple[object, ...]:
    return result.id, result.won, result.moves, result.builds, result.par
