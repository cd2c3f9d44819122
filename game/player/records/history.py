"""The moves of finished games, kept apart from the statistics so that those stay quick to load."""

import time
from pathlib import Path
from typing import NamedTuple

from game.content.levels.level import Level
from game.player.play.game import Game
from game.player.records.results import Result, entry_from_json, entry_to_json
from game.player.saves.save_format import Notation, Saved, SaveSummary, replay, summarise, to_json
from game.player.saves.slots import path_to_store
from game.player.storage.encoding import Json
from game.player.storage.folder import Folder
from game.player.storage.journal import Journal

_PACKED = ("moves", "setup")
"""Each is kept as one string, which loads far faster and smaller than a list of them."""


class PastGame(NamedTuple):
    """A game that was won or given up."""

    result: Result
    packed_save: Json
    path: Path

    @property
    def summary(self) -> SaveSummary:
        """Raises DataError if the save is damaged."""
        return summarise(self._save, self.path)

    def reopen(self, level: Level) -> Game:
        """Raises DataError if it no longer replays, as when the level's rules have changed."""
        return replay(self._save, self.path, level).game

    @property
    def _save(self) -> Json:
        save = self.packed_save
        return save | {key: save[key].split() for key in _PACKED if isinstance(save.get(key), str)}


class History:
    """The journal history.jsonl: each line is a result and the game's last save."""

    def __init__(self, folder: Folder) -> None:
        self._home, self._path = folder.home, folder.home / "history.jsonl"
        self._journal = Journal(folder, self._path, self._parse)

    def add(self, result: Result, game: Game) -> None:
        save = to_json(
            Saved(game, None, None), Notation(), path_to_store(game.level, self._home), time.time()
        )
        save |= {key: " ".join(save[key]) for key in _PACKED}
        self._journal.append({**entry_to_json(result), "save": save})

    def games(self, game_id: str | None = None) -> list[PastGame]:
        """Newest first, each attempt as the statistics count it. The file is read at every call."""
        counted: dict[str, PastGame] = {}
        for past in self._journal.read():
            result, earlier = past.result, counted.get(past.result.id)
            if game_id in (None, result.game) and (earlier is None or result.outranks(earlier.result)):
                counted.pop(result.id, None)
                counted[result.id] = past
        return list(reversed(counted.values()))

    def _parse(self, fields: Json) -> PastGame:
        result, save = entry_from_json(fields), fields["save"]
        if not (isinstance(result, Result) and isinstance(save, dict)):
            raise TypeError("not a past game")
        return PastGame(result, save, self._path)
