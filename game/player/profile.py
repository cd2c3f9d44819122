"""Everything that is kept for the player, behind one object."""

from __future__ import annotations

import math
import time
from collections.abc import Callable, Iterator
from copy import deepcopy
from dataclasses import asdict
from functools import cached_property, partial
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING

from game.content.catalog import Catalog
from game.content.files.errors import DataError, quoted
from game.content.language import tr
from game.content.paths import player_home
from game.player.settings import Settings, game_ids, read_settings
from game.player.storage.document import Document
from game.player.storage.encoding import Json
from game.player.storage.folder import Folder
from game.player.storage.lines import stamp_of
from game.player.storage.merging import merged

if TYPE_CHECKING:
    from game.player.records.entries import E, Entries, Kind, Log
    from game.player.records.merge import Added
    from game.player.records.statistics import Statistics
    from game.player.saves.slots import Saves
    from game.player.storage.keeper import Keeper
    from game.player.storage.shelf import Shelf

_READING_SECONDS = 0.008
_LOOK_SECONDS = 2.0


class Profile:
    """Making one reads only the settings. Trouble with files never raises: see `take_notices`."""

    def __init__(self, home: Path | None = None) -> None:
        self.home = home or player_home()
        self._folder = Folder(self.home)
        self._documents: dict[str, Document] = {}
        self._reading: Iterator[None] = iter(())
        self._next_look = 0.0
        self.ready = False
        """Whether `read_ahead` has been through all the records, so that no question waits for them."""
        self._readers: list[Callable[[], Iterator[None]]] = []

        document = self._documents["settings"] = Document(
            self._folder, self.home / "settings.json", typed=True
        )
        self._bad_settings: set[str] = set()
        self.settings = read_settings(document.read(deepcopy) or {}, document.path, self._note_bad_setting)
        self._game_ids = game_ids(self.settings, Catalog(self.home))
        self._use_game_ids(self.settings)
        self._saved_settings = asdict(self.settings)
        self._note_unknown_games(document.path)

    # These bring in the rules of the games, which the first picture should not wait for.
    @cached_property
    def saves(self) -> Saves:
        from game.player.saves.slots import Saves

        return Saves(self._shelf)

    @cached_property
    def statistics(self) -> Statistics:
        from game.player.records.statistics import Statistics

        return Statistics(self._folder)

    @cached_property
    def _entries(self) -> Entries:
        from game.player.records.entries import Entries

        return Entries(self._folder)

    @cached_property
    def _shelf(self) -> Shelf:
        from game.player.storage.shelf import Shelf

        return Shelf(self._folder)

    def save_settings(self) -> None:
        """Writes only what has changed, so unknown keys and another copy's changes both survive."""
        now = asdict(self.settings)
        changed = self._bad_settings | {name for name in now if now[name] != self._saved_settings[name]}
        if changed:
            changes = {name: now[name] for name in sorted(changed)}
            self.document("settings").edit(partial(self._merge_settings, self._saved_settings, changes))
        self._saved_settings, self._bad_settings = now, set()

    def document(self, name: str) -> Document:
        """Any other JSON file, such as "deals/santali", kept as safely as a save."""
        if name not in self._documents:
            self._documents[name] = Document(self._folder, self.home / f"{name}.json")
        return self._documents[name]

    def log(self, kind: Kind[E]) -> Log[E]:
        """The entries of one kind. Asking reads nothing yet."""
        return self._entries.log(kind)

    def keeper(self, name: str, rules: str) -> Keeper:
        """For something in progress, such as "descent/run". Call its `load` before its `store`."""
        from game.player.storage.keeper import Keeper

        return Keeper(self._shelf, name, rules)

    def saved_names(self, directory: str) -> list[str]:
        """Of what keepers have stored in a directory, such as "sprints"."""
        return [name for name in self._shelf.starting_with(f"{directory}/") if self._shelf.held(name)]

    def saved_at(self, name: str) -> float | None:
        """When a keeper last stored something under this name; None if nothing is saved there."""
        fields = self._shelf.held(name)
        if fields is None:
            return None
        if isinstance(when := fields.get("saved_at"), float):
            return when
        return stamp_of(self._shelf.document(name).path)[2] / 1e9

    def catch_up(self) -> None:
        """Takes in at once what other windows and machines have recorded. It is cheap if they have not."""
        self.statistics.catch_up()
        self._entries.catch_up()

    def merge(self, other: Path) -> Added:
        """Adds another data folder's records to these. Raises UserError if it cannot."""
        from game.player.records.merge import merge

        return merge(other, self.statistics, self._entries)

    def also_read(self, steps: Callable[[], Iterator[None]]) -> None:
        """Has `read_ahead` take these short steps too, each time that it has read what is new."""
        self._readers.append(steps)
        self._next_look, self.ready = 0, False

    def read_ahead(self) -> bool:
        """Call every frame. It reads the records a little at a time, and returns whether more is waiting."""
        if (now := time.monotonic()) >= self._next_look:
            readers = [self.statistics.reading, self._entries.reading, *self._readers]
            self._reading = chain.from_iterable(steps() for steps in readers)
            self._next_look = math.inf
        for _ in self._reading:
            if time.monotonic() > now + _READING_SECONDS:
                return True
        self._next_look, self.ready = min(self._next_look, now + _LOOK_SECONDS), True
        return False

    def take_notices(self) -> list[str]:
        """What the player has not yet been told. Cheap enough to ask every frame."""
        return self._folder.take_notices()

    def flush(self) -> None:
        """Wait until everything has been written, or has failed."""
        self._folder.flush()

    def close(self) -> None:
        self.save_settings()
        self._folder.close()

    def _merge_settings(self, before: Json, changes: Json, stored: Json) -> Json:
        theirs = read_settings(stored, self.document("settings").path, lambda _: None)
        self._use_game_ids(theirs)
        return stored | {
            name: merged(before[name], ours, getattr(theirs, name)) if name in stored else ours
            for name, ours in changes.items()
        }

    def _use_game_ids(self, settings: Settings) -> None:
        """An unknown game stays as it is written, since its level may come back."""
        for names in (settings.favourites, settings.recent):
            names[:] = dict.fromkeys(self._game_ids.get(name) or name for name in names)

    def _note_unknown_games(self, path: Path) -> None:
        for name, game_id in self._game_ids.items():
            if game_id is None and (occasion := f"unknown-game-{name}") not in self.settings.seen:
                self.settings.seen.append(occasion)
                self._folder.tell(
                    tr("{file} lists {name}, which is not one of your games.", file=path, name=quoted(name))
                )

    def _note_bad_setting(self, error: DataError) -> None:
        self._bad_settings.add(error.field)
        self._folder.tell(tr("{problem}; the default is in use", problem=error))
