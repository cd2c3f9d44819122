"""The built-in decks and levels, and the player's own beside them. Nothing is read until it is asked for.

Nor are the loaders imported, since the first picture needs neither.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Generic, TypeVar

from game.content.files.errors import DataError, cannot_read, unknown
from game.content.files.fields import slug
from game.content.language import tr
from game.content.paths import data_root, player_home
from game.engine.errors import UserError

if TYPE_CHECKING:
    from game.content.decks.deck import Deck
    from game.content.levels.level import Level

Item = TypeVar("Item", "Deck", "Level")


class Catalog:
    """Each file is read once; make a new catalog to see later edits."""

    def __init__(self, home: Path | None = None, can_show: Callable[[str], bool] = bool) -> None:
        """A game or deck whose name fails `can_show` goes by its id."""
        home = home or player_home()
        self._decks = _Shelf("deck", home / "decks", ".toml", _load_deck, can_show)
        self._levels = _Shelf("game", home / "levels", ".tmx", self._load_level, can_show)

    def deck(self, name: str) -> Deck:
        """By id or name, in any letter case."""
        return self._decks.find(name)

    def decks(self) -> list[Deck]:
        return self._decks.all()

    def level(self, name: str | Path) -> Level:
        """By id or name, in any letter case, or by the path of a map."""
        if isinstance(name, Path) or name.strip().lower().endswith(".tmx"):
            return self._level_at(Path(str(name).strip()).absolute())
        return self._levels.find(name)

    def levels(self) -> list[Level]:
        """The built-in ones, then the player's. Those that cannot be loaded are in `problems`."""
        return self._levels.all()

    def level_ids(self) -> list[str]:
        """From file names alone, so a player's broken map is among them."""
        return list(self._levels.files)

    def level_id(self, name: str) -> str | None:
        """The id of the game with this id or name. No built-in level is loaded: their names are ids."""
        wanted = slug(name)
        if wanted in self._levels.files:
            return wanted
        return next((level.id for level in self._levels.own() if slug(level.name) == wanted), None)

    @property
    def problems(self) -> list[str]:
        """What is wrong with the player's own decks and levels, all of which this loads."""
        return self._decks.problems() + self._levels.problems()

    def _load_level(self, path: Path) -> Level:
        from game.content.level_file import load_level

        return load_level(path, self.deck)

    def _level_at(self, path: Path) -> Level:
        for level_id, file in self._levels.files.items():
            if file.name == path.name and file.resolve() == path.resolve():
                return self._levels.get(level_id)
        level = self._load_level(path)
        # A map from elsewhere shares saves and statistics with its namesake only if it is the same game.
        for namesake in self._levels.all([level.id]):
            if (namesake.rules, namesake.deck) == (level.rules, level.deck):
                return level
        return self._levels.renamed(level, _free_id(level.id, self._levels.files))


def _load_deck(path: Path) -> Deck:
    from game.content.decks.deck_file import load_deck

    return load_deck(path)


class _Shelf(Generic[Item]):
    """One kind of file, from the game's folder and then the player's."""

    def __init__(
        self,
        kind: str,
        own_folder: Path,
        suffix: str,
        load: Callable[[Path], Item],
        can_show: Callable[[str], bool],
    ) -> None:
        self._can_show = can_show
        self._kind, self._own_folder, self._suffix = kind, own_folder, suffix
        self._load: Callable[[Path], Item] = load
        self._loaded: dict[str, Item | DataError] = {}
        self._notes: list[str] = []

    @cached_property
    def _built_in(self) -> dict[str, Path]:
        return {path.stem: path for path in self._list(data_root() / self._own_folder.name)}

    @cached_property
    def files(self) -> dict[str, Path]:
        files = dict(self._built_in)
        for path in self._list(self._own_folder):
            wanted = slug(path.stem)
            if path == files.get(wanted):
                continue
            files[given := _free_id(wanted, files)] = path
            if given != wanted:
                cause = tr(
                    "its id '{wanted}' is taken, so it is '{given}'; rename the file",
                    wanted=wanted,
                    given=given,
                )
                self._notes.append(str(DataError(path, "", cause)))
        return files

    def get(self, item_id: str) -> Item:
        if isinstance(found := self._attempt(item_id), DataError):
            raise found
        return found

    def all(self, ids: list[str] | None = None) -> list[Item]:
        attempts = [self._attempt(each) for each in ids or self.files if each in self.files]
        return [each for each in attempts if not isinstance(each, DataError)]

    def own(self) -> list[Item]:
        ids = [each for each in self.files if each not in self._built_in]
        return self.all(ids) if ids else []

    def find(self, name: str) -> Item:
        wanted = slug(name)
        if wanted in self.files:
            return self.get(wanted)
        items: list[Item] = self.all()
        for item in items:
            if slug(item.name) == wanted:
                return item
        raise UserError(unknown(self._kind, name, [*self.files, *(item.name for item in items)]))

    def problems(self) -> list[str]:
        attempts = [self._attempt(each) for each in self.files if each not in self._built_in]
        return self._notes + [str(each) for each in attempts if isinstance(each, DataError)]

    def renamed(self, item: Item, item_id: str) -> Item:
        """A copy that kept a built-in's title must still be told apart from it."""
        if not self._can_show(item.name):
            return replace(item, id=item_id, name=item_id)
        copied = item_id not in self._built_in and slug(item.name) in self._built_in
        return replace(item, id=item_id, name=tr("{name} (custom)", name=item.name) if copied else item.name)

    def _attempt(self, item_id: str) -> Item | DataError:
        if item_id not in self._loaded:
            try:
                self._loaded[item_id] = self.renamed(self._load(self.files[item_id]), item_id)
            except DataError as error:
                self._loaded[item_id] = error
        return self._loaded[item_id]

    def _list(self, folder: Path) -> list[Path]:
        try:
            paths = sorted(folder.iterdir(), key=lambda path: path.stem)
        except (FileNotFoundError, NotADirectoryError):
            return []
        except OSError as error:
            self._notes.append(str(cannot_read(folder, error)))
            return []
        # Editors and macOS leave hidden files that share the suffix.
        return [path for path in paths if path.suffix.lower() == self._suffix and path.name[0] != "."]


def _free_id(wanted: str, taken: dict[str, Path]) -> str:
    while not wanted or wanted in taken:
        wanted = slug(f"{wanted}-custom")
    return wanted
