"""A run through one floor of the player's own. It lives in memory, so no save or score is touched."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import count

from game.content.catalog import Catalog
from game.content.floors.plan import FloorMap
from game.descent.actions import RunAction
from game.descent.maze import FLOORS, Kind, Maze, Room, build_maze
from game.descent.records import Record
from game.descent.run import Run
from game.descent.seeds import fresh_seed
from game.descent.store import DescentStore, TablePlay
from game.player.profile import Profile


def trial_run(catalog: Catalog, floor: FloorMap, seed: int) -> Run:
    """Each room takes its contents from a room at the same depth in the mazes of this seed and the next."""
    stock, rooms = _rooms_at(floor.depth, seed), {}
    for place, room in floor.rooms.items():
        wanted = room.kind or room.role
        model = next(each for each in stock if wanted in (each.kind.value, _role(each)))
        doors = tuple(f"{floor.depth}-{door}" for door in room.doors)
        rooms[f"{floor.depth}-{place}"] = replace(
            model, id=f"{floor.depth}-{place}", place=place, doors=doors
        )
    return replace(Run.begin(catalog, seed), maze=Maze((floor,) * FLOORS, rooms), path=(next(iter(rooms)),))


def _rooms_at(depth: int, seed: int) -> Iterator[Room]:
    return (room for each in count(seed) for room in build_maze(each).rooms.values() if room.floor == depth)


def _role(room: Room) -> str:
    return room.kind.value if room.kind in (Kind.ENTRANCE, Kind.GUARDIAN) else "room"


class TrialStore(DescentStore):
    """Stands in for the store, for the maze and its tables."""

    def __init__(self, profile: Profile, catalog: Catalog, floor: FloorMap) -> None:
        super().__init__(profile, catalog)
        self._run, self._progress = trial_run(catalog, floor, fresh_seed()), TablePlay()

    @property
    def run(self) -> Run:
        return self._run

    @property
    def progress(self) -> TablePlay:
        return self._progress

    @property
    def record(self) -> Record | None:
        return None

    def act(self, action: RunAction) -> Run:
        self._run, self._progress = self._run.after(action), TablePlay()
        return self._run

    def note_progress(self, progress: TablePlay) -> None:
        self._progress = progress

    def refresh(self) -> None:
        """No other copy of the game knows of it."""

    def dismiss(self) -> None:
        """There is no save to remove."""
