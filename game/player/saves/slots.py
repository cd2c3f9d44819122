"""Games in progress: each game has one save in each slot, and each mode has slots of its own."""

import time
from functools import partial
from pathlib import Path

from game.content.files.limits import MAX_SAVED_MOVES
from game.content.language import number, tr
from game.content.levels.level import Level
from game.content.paths import data_root
from game.player.own_games import current_id
from game.player.saves.save_format import Notation, Saved, SaveSummary, replay, summarise, to_json
from game.player.storage.encoding import Json
from game.player.storage.keeper import Keeper
from game.player.storage.shelf import SPARE, Shelf, spare_mark

_DIRECTORY = "saves"


class Saves:
    """The files in saves/. Without a `slot`, a method means the classic save."""

    def __init__(self, shelf: Shelf) -> None:
        self.shelf = shelf
        self._notation = Notation()
        self._latest = 0.0

    def store(self, saved: Saved, slot: str = "") -> None:
        """Returns at once; the file is written in the background."""
        game = saved.game
        if len(game.steps) > MAX_SAVED_MOVES:
            self.shelf.folder.tell(
                tr(
                    "A save holds at most {limit} moves, so later ones are not saved.",
                    limit=number(MAX_SAVED_MOVES),
                )
            )
            return
        # Always later than the last, so that the order holds on a coarse clock.
        self._latest = max(time.time(), self._latest + 1e-6)
        outside = path_to_store(game.level, self.shelf.folder.home)
        self.shelf.write(
            _name(game.level.id, slot), to_json(saved, self._notation, outside, self._latest, slot)
        )

    def load(self, level: Level, slot: str = "") -> Saved | None:
        self._adopt_strays()
        name = _name(level.id, slot)
        saved = self.shelf.read(name, partial(replay, path=self.shelf.document(name).path, level=level))
        if saved is not None:
            self._notation.of(saved.game)  # Now, so that the first move of a long game is as quick as any.
        return saved

    def discard(self, level: Level, slot: str = "") -> None:
        self.shelf.delete(_name(level.id, slot))

    def spares(self, level: Level, slot: str) -> list[str]:
        """The slots to which games have moved from this one, when two copies played on in it."""
        self._adopt_strays()
        names = self.shelf.starting_with(_name(level.id, slot + SPARE))
        return [name.removeprefix(f"{_DIRECTORY}/{level.id}.") for name in names]

    def summaries(self) -> list[SaveSummary]:
        """Newest first. No level is loaded and no move replayed, so `load` may still find one unusable."""
        self._adopt_strays()
        found = {
            name: self.shelf.read(name, partial(summarise, path=self.shelf.document(name).path))
            for name in self.shelf.starting_with(f"{_DIRECTORY}/")
        }
        summaries = [each for name, each in found.items() if each and name == _name(each.game_id, each.slot)]
        return sorted(summaries, key=lambda summary: summary.saved_at, reverse=True)

    def _adopt_strays(self) -> None:
        """A sync tool's conflict copy becomes a spare save, and a renamed level's save follows it."""
        for path, fields in self.shelf.new_files(_DIRECTORY):
            stored_id, slot = fields.get("game"), fields.get("slot") or "arcade" * bool(fields.get("arcade"))
            if not (isinstance(stored_id, str) and isinstance(slot, str)):
                continue
            game_id = current_id(stored_id, fields.get("built_in") is True)
            name = _name(game_id, slot)
            if Path(name).parent.name != _DIRECTORY or path == self.shelf.document(name).path:
                continue
            if (held := self.shelf.held(name)) and _includes(held, fields):
                self.shelf.folder.set_aside_soon(path)
                continue
            if held and not _includes(fields, held):
                slot = slot.partition(SPARE)[0] + spare_mark(fields)
            self.shelf.move(path, _name(game_id, slot), fields | {"game": game_id, "slot": slot or None})


class SlotKeeper(Keeper):
    """Keeps one game in its slot. Whatever is saved there when it is made counts as seen."""

    def __init__(self, saves: Saves, level: Level, slot: str) -> None:
        super().__init__(saves.shelf, _name(level.id, slot), play=_play)
        self._saves, self._prefix = saves, f"{_DIRECTORY}/{level.id}."
        self._before_spare_mark = self._prefix + slot.partition(SPARE)[0]
        self.accept()

    @property
    def slot(self) -> str:
        return self.name[len(self._prefix) :]

    def save(self, saved: Saved) -> None:
        self.claim()
        self._saves.store(saved, self.slot)
        self.accept()


def path_to_store(level: Level, home: Path) -> Path | None:
    """The level's map, unless the catalog finds it by its id."""
    return None if level.path.parent in (data_root() / "levels", home / "levels") else level.path


def _name(game_id: str, slot: str) -> str:
    return f"{_DIRECTORY}/{game_id}.{slot}" if slot else f"{_DIRECTORY}/{game_id}"


def _play(fields: Json) -> object:
    return fields.get("id"), fields.get("moves"), fields.get("played")


def _includes(later: Json, earlier: Json) -> bool:
    """Whether one save is the other, or the other played on."""
    moves, before = later.get("moves"), earlier.get("moves")
    same_game = later.get("id") == earlier.get("id") and isinstance(moves, list) and isinstance(before, list)
    return same_game and later["moves"][: len(earlier["moves"])] == before
