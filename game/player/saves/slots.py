"""Games in progress: each game has one save in each slot, and each mode has slots of its own."""

import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple, TypeVar

from game.content.files.limits import MAX_SAVED_MOVES
from game.content.language import number, tr
from game.content.levels.level import Level
from game.content.paths import data_root
from game.player.saves.save_format import (
    SPARE,
    Notation,
    Saved,
    SaveSummary,
    replay,
    summarise,
    to_json,
)
from game.player.storage.document import Document
from game.player.storage.encoding import Json
from game.player.storage.folder import Folder

T = TypeVar("T")


class SaveStamp(NamedTuple):
    """Enough of a save to tell whether someone else has played on in it."""

    id: object
    moves: object
    played: object

    @staticmethod
    def of(fields: Json) -> "SaveStamp":
        return SaveStamp(fields.get("id"), fields.get("moves"), fields.get("played"))


class Saves:
    """The files in saves/. Without a `slot`, a method means the classic save."""

    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._directory = folder.home / "saves"
        self._documents: dict[str, Document] = {}
        self._progress: dict[Document, SaveStamp | None] = {}
        self._notation = Notation()
        self._latest = 0.0

    def store(self, saved: Saved, slot: str = "") -> None:
        """Returns at once; the file is written in the background."""
        game = saved.game
        if len(game.steps) > MAX_SAVED_MOVES:
            self._folder.tell(
                tr(
                    "A save holds at most {limit} moves, so later ones are not saved.",
                    limit=number(MAX_SAVED_MOVES),
                )
            )
            return
        # Always later than the last, so that the order holds on a coarse clock.
        self._latest = max(time.time(), self._latest + 1e-6)
        outside = path_to_store(game.level, self._folder.home)
        fields = to_json(saved, self._notation, outside, self._latest, slot)
        document = self._slot(game.level, slot)
        self._progress[document] = SaveStamp.of(fields)
        document.write(fields)

    def load(self, level: Level, slot: str = "") -> Saved | None:
        document = self._slot(level, slot)
        saved = self._read(document, partial(replay, path=document.path, level=level))
        if saved is not None:
            self._notation.of(saved.game)  # Now, so that the first move of a long game is as quick as any.
        return saved

    def discard(self, level: Level, slot: str = "") -> None:
        document = self._slot(level, slot)
        self._progress[document] = None
        document.delete()

    def progress(self, level: Level, slot: str) -> SaveStamp | None:
        """Of whatever is saved there now, by this copy of the game or another."""
        document = self._slot(level, slot)
        if document not in self._progress or document.changed_elsewhere():
            self._read(document, dict)
        return self._progress[document]

    def spares(self, level: Level, slot: str) -> list[str]:
        """The slots to which games have moved from this one, when two copies played on in it."""
        start = f"{level.id}.{slot}{SPARE}"
        names = sorted(name for name in {*self._names_on_disk(), *self._documents} if name.startswith(start))
        return [name.removeprefix(f"{level.id}.").removesuffix(".json") for name in names]

    def tell_of_second_save(self) -> None:
        self._folder.tell(tr("This game was played on in another window, so both are now saved."))

    def summaries(self) -> list[SaveSummary]:
        """Newest first. No level is loaded and no move replayed, so `load` may still find one unusable."""
        documents = [self._document(name) for name in sorted({*self._names_on_disk(), *self._documents})]
        found = [
            (document, self._read(document, partial(summarise, path=document.path))) for document in documents
        ]
        # A stray copy, such as "labyrinth (1).json", is in no game's slot and could not be resumed.
        summaries = [
            each for document, each in found if each and document.path.name == _name(each.game_id, each.slot)
        ]
        return sorted(summaries, key=lambda summary: summary.saved_at, reverse=True)

    def _names_on_disk(self) -> list[str]:
        try:
            paths = list(self._directory.iterdir())
        except OSError:
            return []
        return [path.name for path in paths if path.suffix == ".json" and path.name[0] != "."]

    def _read(self, document: Document, parse: Callable[[Json], T]) -> T | None:
        found = document.read(lambda fields: (parse(fields), SaveStamp.of(fields)))
        self._progress[document] = found and found[1]
        return found and found[0]

    def _slot(self, level: Level, slot: str) -> Document:
        return self._document(_name(level.id, slot))

    def _document(self, name: str) -> Document:
        if name not in self._documents:
            self._documents[name] = Document(self._folder, self._directory / name, sealed=True)
        return self._documents[name]


def path_to_store(level: Level, home: Path) -> Path | None:
    """The level's map, unless the catalog finds it by its id."""
    return None if level.path.parent in (data_root() / "levels", home / "levels") else level.path


def _name(game_id: str, slot: str) -> str:
    return f"{game_id}.{slot}.json" if slot else f"{game_id}.json"
