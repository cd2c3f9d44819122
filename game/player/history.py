"""The moves of finished games, kept apart from the statistics so that those stay quick to load."""

import time
from pathlib import Path
from typing import NamedTuple

from game.content.errors import DataError
from game.content.level import Level
from game.player.game import Game
from game.player.results import Result, entry_from_json, entry_to_json
from game.player.save_format import Notation, Saved, SaveSummary, replay, summarise, to_json
from game.player.saves import path_to_store
from game.player.storage.encoding import Json
from game.player.storage.folder import Folder
from game.player.storage.journal import Journal


class PastGame(NamedTuple):
    """A game that was won or given up."""

    result: Result
    summary: SaveSummary
    save: Json
    path: Path

    def reopen(self, level: Level) -> Game:
        """Raises DataError if it no longer replays, as when the level's rules have changed."""
        return replay(self.save, self.path, level).game


class History:
    """The journal history.jsonl: each line is a result and the game's last save."""

    def __init__(self, folder: Folder) -> None:
        self._home, self._path = folder.home, folder.home / "history.jsonl"
        self._journal = Journal(folder, self._path, self._parse)

    def add(self, result: Result, game: Game) -> None:
        save = to_json(
            Saved(game, None, None), Notation(), path_to_store(game.level, self._home), time.time()
        )
        self._journal.append({**entry_to_json(result), "save": save})

    def games(self, game_id: str | None = None) -> list[PastGame]:
        """Newest first, each attempt once. The file is read at every call."""
        latest: dict[str, PastGame] = {}
        for past in reversed(self._journal.read()):
            if game_id in (None, past.result.game):
                latest.setdefault(past.result.id, past)
        return list(latest.values())

    def _parse(self, fields: Json) -> PastGame:
        result, save = entry_from_json(fields), fields["save"]
        if not (isinstance(result, Result) and isinstance(save, dict)):
            raise TypeError("not a past game")
        try:
            return PastGame(result, summarise(save, self._path), save, self._path)
        except DataError as error:
            raise ValueError(str(error)) from None
