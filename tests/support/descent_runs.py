"""Runs brought to a chosen point, for the Descent's tests and benchmark."""

from dataclasses import replace
from functools import reduce
from itertools import count

from game.content.catalog import Catalog
from game.descent.actions import Enter, Pass, Play, after, begin, seat
from game.descent.charms.moves import read_move
from game.descent.maze import Kind, Maze, build_maze
from game.descent.room_tables import composition
from game.descent.run import Phase, Setup
from game.descent.saves import Attempt
from game.descent.store import ActiveRun
from game.descent.table.guardians import TWISTS
from game.descent.table.search import shortest_line
from game.engine.position import read_position
from game.solver.labyrinth.board import as_move

CATALOG = Catalog()


def best_moves(run):
    """From the present position, with no charm."""
    return [as_move(play) for play in shortest_line(run.pack, run.room.twist, run.play.position, 9)]


def next_action(run):
    """Of a player who makes par, takes the first door and buys nothing."""
    if run.phase is Phase.TABLE:
        return Play(best_moves(run)[0])
    return Enter(run.room.doors[0]) if run.phase is Phase.DOORS else Pass()


def in_room(wanted, seed=1, **changes):
    """A run that has just walked into the first wanted room of this seed or a later one."""
    seed, room = next((n, room) for n in count(seed) for room in build_maze(n).rooms.values() if wanted(room))
    run = begin(CATALOG, Setup(seed))
    before = next(each for each in run.maze.rooms.values() if room.id in each.doors)
    path = [before.id]
    while way := next((each.id for each in run.maze.rooms.values() if path[0] in each.doors), None):
        path.insert(0, way)
    return after(replace(run, path=tuple(path), phase=Phase.DOORS, offers=(), **changes), Enter(room.id))


def at_cards(cards, par=2, twist="", kind=Kind.TABLE, pays=None, setup=None, **changes):
    """A run at a table of French cards, such as "a13 a11 a12 | b13"."""
    run = after(begin(CATALOG, setup or Setup(1)), Pass())
    room = replace(run.doors[0], kind=kind, game="relaxed-labyrinth", par=par, twist=TWISTS[twist], coins=3)
    room = replace(room, oil=par if pays is None else pays)
    maze = Maze(run.maze.maps, run.maze.rooms | {room.id: room})
    run = replace(run, maze=maze, path=(*run.path, room.id), **changes)
    seat(run, run.pack.position(read_position(run.pack.rules, cards)))
    return run


def played(run, *moves):
    return reduce(after, (Play(read_move(str(move))) for move in moves), run)


def table_of(seed, room):
    return composition(CATALOG, seed, room).finish()


def unkept(run):
    return ActiveRun(Attempt("test", run))
