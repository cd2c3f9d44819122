"""Keeps anything in progress on disk, without ever writing over play that was made elsewhere."""

import os
import re
import time
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import TypeVar

from game.content.language import tr
from game.player.storage.document import OutdatedError
from game.player.storage.encoding import Json
from game.player.storage.shelf import SPARE, Shelf, spare_mark

T = TypeVar("T")

CLOCKS = frozenset({"seconds", "saved_at"})
"""The fields that change without any play."""


class Keeper:
    """One thing in progress, whose fields have an "id". Get it from `Profile.keeper`.

    A save is deleted, or replaced by one with another id, only after every earlier entry is on disk.
    """

    def __init__(
        self, shelf: Shelf, name: str, rules: str = "", play: Callable[[Json], object] | None = None
    ) -> None:
        """`play` picks what must not be written over; by default, all but the `CLOCKS`."""
        self.name = name
        """That of a spare save, once it has had to move."""
        self._shelf, self._own, self._rules = shelf, name.partition(SPARE)[0], rules
        self._before_spare_mark = self._own
        self._play = play or _all_but_clocks
        self._expected: object = None

    @property
    def path(self) -> Path:
        return self._shelf.document(self.name).path

    @property
    def changed_elsewhere(self) -> bool:
        """Whether the save has been played on, replaced or deleted since this keeper read or wrote it."""
        return self._stored_play() != self._expected

    def load(self, parse: Callable[[Json], T], older: Mapping[str, Callable[[Json], T]] = {}) -> T | None:
        """The save, or else a spare one. `older` reads those of earlier rules; "" stands for none named.

        One that its parser rejects with a DataError, or of any other rules, is set aside with a notice.
        """

        def by_its_rules(fields: Json) -> T:
            if reader := {**older, self._rules: parse}.get(str(fields.get("rules", ""))):
                return reader(fields)
            cause = tr("{file} was saved under rules that this release lacks.", file=self.path.name)
            raise OutdatedError(self.path, "rules", cause)

        self._adopt_strays()
        for name in dict.fromkeys((self.name, self._own, *self._shelf.starting_with(self._own + SPARE))):
            self.name = name
            if (found := self._shelf.read(name, by_its_rules)) is not None:
                self.accept()
                return found
        self.name, self._expected = self._own, None
        return None

    def accept(self) -> None:
        """Takes what is saved now as seen, so that it may be written over."""
        self._expected = self._stored_play()

    def claim(self) -> bool:
        """Moves to a spare save if this one holds play that it has not seen. Returns whether it moved."""
        if self._stored_play() in (None, self._expected):
            return False
        self.name, self._expected = f"{self._before_spare_mark}{SPARE}{os.urandom(3).hex()}", None
        self._shelf.folder.tell(tr("This game was played on in another window, so both are now saved."))
        return True

    def store(self, fields: Mapping[str, object]) -> None:
        """Returns at once. Do not alter the values afterwards, and give lists rather than tuples."""
        whole = {"save": self._own, "rules": self._rules, "saved_at": time.time(), **fields}
        if self._play(whole) == self._expected and self.changed_elsewhere:
            return  # The clock alone is not worth a second save.
        self.claim()
        self._shelf.write(self.name, whole)
        self._expected = self._play(whole)

    def discard(self) -> None:
        """Add the result first. Play that this keeper has not seen is left where it is."""
        if not self.changed_elsewhere:
            self._shelf.delete(self.name)
            self._expected = None

    def _adopt_strays(self) -> None:
        """A sync tool's conflict copy becomes a spare save."""
        directory, _, stem = self._own.rpartition("/")
        for path, fields in self._shelf.new_files(directory, containing=stem):
            is_ours = fields.get("save", self._own) == self._own
            if not is_ours or re.fullmatch(rf"{re.escape(stem)}({SPARE}\w+)?\.json", path.name):
                continue
            if self._play(fields) == self._play(self._shelf.held(self._own) or {}):
                self._shelf.folder.set_aside_soon(path)
            else:
                self._shelf.move(path, self._own + spare_mark(fields), fields)

    def _stored_play(self) -> object:
        fields = self._shelf.held(self.name)
        return None if fields is None else self._play(fields)


def _all_but_clocks(fields: Json) -> object:
    return {key: value for key, value in fields.items() if key not in CLOCKS}
