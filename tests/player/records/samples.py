"""Records that are made without playing."""

from itertools import count

from game.descent.records import Record
from game.player.records.results import Result
from game.sprint.records import SprintResult
from game.sprint.run import CLEARED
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
    number = next(_ids)
    return Record(f"run-{number}", number, str(DAY), 7, 0, False, 12_340, 1, 0, 4, 2, 0, ())._replace(
        **changes
    )


def a_sprint(cleared=20, **changes):
    number = next(_ids)
    played = (7, True, CLEARED * cleared, 40, 9, 180.0, (), False, True)
    return SprintResult(f"sprint-{number}", number, str(DAY), "", *played)._replace(**changes)
