"""Games in progress: one save for each game in classic mode, and one for its arcade run."""

import time
from datetime import date
from functools import partial

from game.content.level import Level
from game.content.limits import MAX_SAVED_MOVES
from game.content.paths import data_root
from game.player.arcade import ArcadeRun
from game.player.game import Game
from game.player.save_format import Notation, Saved, SaveSummary, replay, summarise, to_json
from game.player.storage.document import Document
from game.player.storage.folder import Folder

__all__ = ["SaveSummary", "Saved", "Saves"]


class Saves:
    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._directory = folder.home / "saves"
        self._catalog_folders = (data_root() / "levels", folder.home / "levels")
        self._documents: dict[str, Document] = {}
        self._notation = Notation()
        self._latest = 0.0

    def store(self, game: Game, arcade: ArcadeRun | None = None, daily: date | None = None) -> None:
        """Returns at once; the file is written in the background."""
        if len(game.steps) > MAX_SAVED_MOVES:
            self._folder.tell(f"A save holds at most {MAX_SAVED_MOVES:,} moves, so later ones are not saved.")
            return
        # Always later than the last, so that the order holds on a coarse clock.
        self._latest = max(time.time(), self._latest + 1e-6)
        path = game.level.path
        outside = None if path.parent in self._catalog_folders else path
        fields = to_json(Saved(game, arcade, daily), self._notation, outside, self._latest)
        self._slot(game.level, arcade is not None).write(fields)

    def load(self, level: Level, arcade: bool = False) -> Saved | None:
        document = self._slot(level, arcade)
        saved = document.read(partial(replay, path=document.path, level=level))
        if saved is not None:
            self._notation.of(saved.game)  # Now, so that the first move of a long game is as quick as any.
        return saved

    def discard(self, level: Level, arcade: bool = False) -> None:
        self._slot(level, arcade).delete()

    def summaries(self) -> list[SaveSummary]:
        """Newest first. No level is loaded and no move replayed, so `load` may still find one unusable."""
        documents = [self._document(name) for name in sorted({*self._names_on_disk(), *self._documents})]
        found = [(document, document.read(partial(summarise, path=document.path))) for document in documents]
        # A stray copy, such as "labyrinth (1).json", is in no game's slot and could not be resumed.
        summaries = [
            each
            for document, each in found
            if each and document.path.name == _name(each.game_id, each.arcade)
        ]
        return sorted(summaries, key=lambda summary: summary.saved_at, reverse=True)

    def _names_on_disk(self) -> list[str]:
        try:
            paths = list(self._directory.iterdir())
        except OSError:
            return []
        return [path.name for path in paths if path.suffix == ".json" and path.name[0] != "."]

    def _slot(self, level: Level, arcade: bool) -> Document:
        return self._document(_name(level.id, arcade))

    def _document(self, name: str) -> Document:
        if name not in self._documents:
            self._documents[name] = Document(self._folder, self._directory / name, sealed=True)
        return self._documents[name]


def _name(game_id: str, arcade: bool) -> str:
    return f"{game_id}.arcade.json" if arcade else f"{game_id}.json"
