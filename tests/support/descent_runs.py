"""Runs brought to a chosen point, for the Descent's tests and benchmark."""

from itertools import count

from game.descent.actions import Clear, Enter, Pass, Take
from game.descent.charms import CHARMS
from game.descent.run import Phase, Run


def at_par(run):
    """The next action of a player who makes every par, takes the first door and wants nothing."""
    if run.phase is Phase.DOORS:
        return Enter(run.doors[0].id)
    return Clear(run.room.table.moves) if run.phase is Phase.TABLE else Pass()


def play_until(store, arrived=lambda run: run.over):
    while not (arrived(store.run) or store.run.over):
        store.act(at_par(store.run))
    return store.run


def reach(store, catalog, wanted, charm=None):
    """Plays the first seed that offers the charm at once, and has a wanted table behind its first doors."""
    for seed in count(1):
        run = Run.begin(catalog, seed, pool=CHARMS)
        rooms = [run.room]
        while rooms[-1].doors:
            rooms.append(run.maze.rooms[rooms[-1].doors[0]])
        if charm in (None, *run.offers) and any(room.table and wanted(room) for room in rooms):
            break
    store.start(seed, unlocked=CHARMS)
    store.act(Take(charm) if charm else Pass())
    return play_until(store, lambda run: run.phase is Phase.TABLE and wanted(run.room))
