"""What is earned, as append-only entries with ids. Each feature declares its own kinds."""

import os
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from operator import attrgetter
from pathlib import Path
from typing import Any, Generic, Protocol, TypeVar, get_args, get_type_hints

from game.player.records.old_descents import KIND as OLD_KIND
from game.player.records.old_descents import OldDescents
from game.player.storage.encoding import Json
from game.player.storage.folder import Folder
from game.player.storage.journal import Journal

_BATCH = 200


class Entry(Protocol):
    """A NamedTuple of `str`, `int`, `float`, `bool`, unions of those, and `tuple[X, ...]` of those."""

    @property
    def id(self) -> str:
        """Entries of one kind with one id count once."""

    @property
    def at(self) -> float:
        """`time.time()` when it was earned, which orders the entries of all machines."""


E = TypeVar("E", bound=Entry)
E_contra = TypeVar("E_contra", bound=Entry, contravariant=True)


class Totals(Protocol[E_contra]):
    """Figures that are kept up to date. It is made without arguments, and given each entry in order."""

    def add(self, entry: E_contra, /) -> None: ...


T = TypeVar("T", bound=Totals[Any])


def new_id() -> str:
    return os.urandom(8).hex()


@dataclass(frozen=True, eq=False)
class Kind(Generic[E]):
    """A field that is added in a later release needs a default. Stored fields that it lacks are ignored."""

    name: str
    entry: type[E]
    rank: Callable[[E], Any] = lambda entry: 0
    """Of two entries with one id the higher counts, and of equals the earlier."""

    def read(self, fields: Json) -> E | None:
        """None if a field is missing or of the wrong type."""
        values = []
        for name, default, types, is_tuple in self._fields:
            value = fields.get(name, default)
            if is_tuple and isinstance(value, list | tuple) and types.issuperset(map(type, value)):
                value = tuple(value)
            elif is_tuple or type(value) not in types:
                return None
            values.append(value)
        return self.entry(*values)

    @cached_property
    def _fields(self) -> list[tuple[str, object, set[type], bool]]:
        defaults, fields = vars(self.entry)["_field_defaults"], []
        for name, hint in get_type_hints(self.entry).items():
            is_tuple = ... in get_args(hint)
            item = get_args(hint)[0] if is_tuple else hint
            types = set(get_args(item) or [item])
            fields.append(
                (name, defaults.get(name, ...), types | {int} if float in types else types, is_tuple)
            )
        return fields


class Log(Generic[E]):
    """The entries of one kind, from every window and machine. Get it from `Profile.log`."""

    def __init__(self, kind: Kind[E], store: "Entries") -> None:
        self._kind, self._store, self._rows = kind, store, store.rows[kind.name]
        self._read = 0
        self._by_id: dict[str, E] = {}
        self._ordered: list[E] | None = []
        self._totals: dict[Callable[[], Any], tuple[Any, int]] = {}
        """Each with the number of entries that it has been given."""

    def add(self, entry: E) -> None:
        """It counts at once, and reaches the disk before any save is deleted or replaced after it."""
        earlier = self.get(entry.id)
        if earlier is None or self._outranks(entry, earlier):
            fields = dict(zip(vars(self._kind.entry)["_fields"], entry, strict=True))  # type: ignore[call-overload]
            if self._kind.read(fields) is None:
                raise TypeError(f"{entry!r} has a field that cannot be stored")
            self._store.add(self._kind.name, fields)

    def get(self, entry_id: str) -> E | None:
        self._read_all()
        return self._by_id.get(entry_id)

    @property
    def entries(self) -> Sequence[E]:
        """Oldest first. It is not a copy, so take a slice for a page."""
        self._read_all()
        return self._in_order()

    def totals(self, make: Callable[[], T]) -> T:
        """Ask each time: they are made afresh when an entry arrives out of order. Do not alter them."""
        self._read_all()
        totals: T = self._total(make, len(self._by_id))
        return totals

    def prepare(self, make: Callable[[], Totals[E]]) -> None:
        """Has these totals worked out in spare moments, before they are asked for."""
        self._totals.setdefault(make, (make(), 0))

    def reading(self) -> Iterator[None]:
        """Takes in what the store has read, in short steps."""
        while self._read < len(self._rows):
            self._take(_BATCH)
            yield
        for make in list(self._totals):
            while self._totals[make][1] < len(self._by_id):
                self._total(make, _BATCH)
                yield

    def _read_all(self) -> None:
        self._store.load()
        if self._read < len(self._rows):
            self._take(len(self._rows))

    def _take(self, count: int) -> None:
        rows = self._rows[self._read : self._read + count]
        self._read += len(rows)
        for entry in filter(None, map(self._kind.read, rows)):
            earlier, ordered = self._by_id.get(entry.id), self._ordered
            if earlier is not None and not self._outranks(entry, earlier):
                continue
            self._by_id[entry.id] = entry
            if ordered is None:
                continue
            if earlier is None and not (ordered and entry.at < ordered[-1].at):
                ordered.append(entry)
            else:
                self._ordered, self._totals = None, {make: (make(), 0) for make in self._totals}

    def _outranks(self, entry: E, earlier: E) -> bool:
        return (self._kind.rank(entry), -entry.at) > (self._kind.rank(earlier), -earlier.at)

    def _in_order(self) -> list[E]:
        if self._ordered is None:
            self._ordered = sorted(self._by_id.values(), key=attrgetter("at"))
        return self._ordered

    def _total(self, make: Callable[[], Any], count: int) -> Any:
        totals, given = self._totals.get(make) or (make(), 0)
        entries = self._in_order()[given : given + count]
        for entry in entries:
            totals.add(entry)
        self._totals[make] = totals, given + len(entries)
        return totals


class Entries:
    """The journal records.jsonl. A line of a kind that nobody asks for stays in it, unread."""

    def __init__(self, folder: Folder) -> None:
        self.journal = Journal(folder, folder.home / "records.jsonl")
        self.rows: defaultdict[str, list[Json]] = defaultdict(list)
        self._folder = folder
        self._logs: dict[Kind[Any], Log[Any]] = {}
        self._old_descents = [OldDescents(folder.home)]
        self._loaded = False

    def log(self, kind: Kind[E]) -> Log[E]:
        if kind not in self._logs:
            self._logs[kind] = Log(kind, self)
        return self._logs[kind]

    def add(self, kind: str, fields: Json) -> None:
        self._folder.catch_up()
        self._append(kind, fields)

    def load(self) -> None:
        if not self._loaded:
            self.catch_up()

    def catch_up(self) -> None:
        for _ in self._reading_files():
            pass

    def reading(self) -> Iterator[None]:
        """Reads whatever is new, in short steps."""
        yield from self._reading_files()
        for log in list(self._logs.values()):
            yield from log.reading()

    def merge(self, home: Path) -> None:
        self.journal.merge(home)
        self._old_descents.append(OldDescents(home))

    def _reading_files(self) -> Iterator[None]:
        for rows in self.journal.news():
            for row in rows:
                if isinstance(kind := row.get("kind"), str) and isinstance(fields := row.get("entry"), dict):
                    self.rows[kind].append(fields)
            yield
        for source in self._old_descents:
            for runs in source.news(self.rows[OLD_KIND]):
                for run in runs:
                    self._append(OLD_KIND, run)
                yield
        self._loaded = True

    def _append(self, kind: str, fields: Json) -> None:
        self.journal.append({"kind": kind, "entry": fields})
        self.rows[kind].append(fields)
