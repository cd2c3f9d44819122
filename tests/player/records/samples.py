"""Records that are made without playing."""

from itertools import count

from game.descent.records import Record
from game.descent.seeds import seed_of
from game.player.progress.finished_runs import Descents
from game.player.records.results import Result
from tests.player.tables import DAY

_ids = count(1)


def a_win(game="labyrinth", daily="", day=DAY, **changes):
    """At par and without help, on a deal of its own."""
    deal = next(_ids)
    won = Result(
        f"win-{deal}", game, str(day), deal, True, 50, 192_000, 900, False, False, str(daily), "", 3, 3
    )
    return won._replace(**changes)


def a_run(**changes):
    return Record(f"run-{next(_ids)}", DAY, 7, 0, False, 12_340, 1, 0, 4, 2, 0, ())._replace(**changes)


def descents(*runs):
    return Descents(lambda: runs, seed_of)
