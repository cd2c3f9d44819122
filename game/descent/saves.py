"""A run in progress as JSON: all that it holds, its whole maze, and the moves made at its table."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from functools import reduce
from typing import NamedTuple

from game.content.catalog import Catalog
from game.content.files.errors import DataError
from game.content.files.fields import Fields
from game.content.floors.library import floor_maps
from game.content.floors.plan import DEPTHS
from game.content.language import tr
from game.descent.actions import Play, after, seat
from game.descent.bearers import BEARERS
from game.descent.charms.catalogue import CHARMS
from game.descent.charms.moves import read_move
from game.descent.difficulties import DIFFICULTIES
from game.descent.maze import Kind, Maze, Room, room_id
from game.descent.run import Phase, Run, Setup
from game.descent.table.composing import SIZES
from game.descent.table.guardians import TWISTS
from game.engine.errors import UserError
from game.engine.position_code import position_code
from game.engine.shuffle import MAX_DEAL
from game.player.storage.encoding import Json

RULES = "descent-3"
"""Change it, and give the store a reader for this one, whenever the same moves would end otherwise."""
MOST_TEXT = 10**6
_COUNTS = ("oil", "coins", "score", "best_table", "guardians")
_CHARM_LISTS = ("charms", "spent", "counted", "offers")
_MOST = 10**12


class Attempt(NamedTuple):
    id: str
    """So that it is counted once."""
    run: Run
    begun: str = ""
    """An ISO date."""
    day: date | None = None
    """The date whose daily Descent it is."""


def as_json(attempt: Attempt) -> Json:
    """At a table, the run is stored as it was on sitting down, so that every move can still be rewound."""
    now = run = attempt.run
    while run.earlier:
        run = run.earlier
    fields: Json = {
        "id": attempt.id,
        "begun": attempt.begun,
        "day": attempt.day.isoformat() if attempt.day else "",
        **run.setup._asdict(),
        "pool": " ".join(sorted(run.setup.pool)),
        "maps": " ".join(each.id for each in run.maze.maps.values()),
        "rooms": list(map(_room_line, run.maze.rooms.values())),
        "phase": run.phase.value,
        "story": run.story,
        "rewinds": now.rewinds,
        **{name: getattr(run, name) for name in _COUNTS},
        **{name: " ".join(getattr(run, name)) for name in ("path", "bought", *_CHARM_LISTS)},
    }
    if run.phase is Phase.TABLE:
        fields["table"] = position_code(run.room.game, run.pack.state(run.play.position))
        fields["moves"] = " ".join(map(str, now.play.moves))
    return fields


def read_save(fields: Fields, catalog: Catalog) -> Attempt:
    def words(name: str) -> tuple[str, ...]:
        return tuple(fields.text(name, "", MOST_TEXT).split())

    setup = Setup(
        fields.whole("seed", 1, MAX_DEAL),
        fields.whole("difficulty", 0, len(DIFFICULTIES) - 1),
        fields.choice("bearer", BEARERS),
        fields.flag("relaxed"),
        frozenset(CHARMS.keys() & words("pool")),
    )
    maps = {each.depth: each for depth in DEPTHS for each in floor_maps(depth) if each.id in words("maps")}
    with refusing_nonsense(fields, "rooms"):
        rooms = {room.id: room for room in (_read_room(str(each)) for each in fields.items("rooms", 200))}
        run = Run(setup, Maze(maps, rooms), catalog, words("path"), Phase(fields.text("phase")))
        _check(run)
    for name in (*_COUNTS, "rewinds"):
        setattr(run, name, fields.whole(name, 0, _MOST))
    for name in _CHARM_LISTS:
        with refusing_nonsense(fields, name):
            setattr(run, name, tuple(CHARMS[each].id for each in words(name)))
    run.story, run.bought = fields.text("story", "", MOST_TEXT), words("bought")
    if run.phase is Phase.TABLE:
        rules = catalog.level(run.room.game).rules
        with refusing_nonsense(fields, "moves"):
            seat(run, run.pack.position(rules.start(fields.text("table", longest=MOST_TEXT))))
            run = reduce(after, (Play(read_move(word)) for word in words("moves")), run)
    with refusing_nonsense(fields, "day"):
        day = date.fromisoformat(text) if (text := fields.text("day", "")) else None
    return Attempt(fields.text("id"), run, fields.text("begun", ""), day)


@contextmanager
def refusing_nonsense(fields: Fields, name: str) -> Iterator[None]:
    """Blames a field for whatever cannot be made of it, so that the save is set aside with a notice."""
    try:
        yield
    except DataError:
        raise
    except (ValueError, LookupError, UserError):
        raise fields.error(name, tr("is damaged")) from None


def _room_line(room: Room) -> str:
    table = (room.game, room.par, room.oil, room.coins, room.twist.id)
    return "|".join(map(str, (room.floor, room.place, room.kind.value, " ".join(room.doors), *table)))


def _read_room(line: str) -> Room:
    floor, place, kind, doors, game, par, oil, coins, twist = line.split("|")
    terms = (game, int(par), int(oil), int(coins), TWISTS[twist])
    return Room(int(floor), int(place), Kind(kind), tuple(doors.split()), *terms)


def _check(run: Run) -> None:
    """Raises `ValueError` unless the rooms are those of the maps, and each table to come can be composed."""
    rooms, maps = run.maze.rooms, run.maze.maps
    places = {room_id(floor, place) for floor, each in maps.items() for place in each.rooms}
    named = {*run.path, *(door for room in rooms.values() for door in room.doors)}
    to_come = (room for room in rooms.values() if room.game and room.id not in run.path)
    if (
        not run.path
        or places != rooms.keys()
        or named - places
        or any(room.par not in SIZES for room in to_come)
    ):
        raise ValueError
