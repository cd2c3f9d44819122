"""Daily results, made by play or made up."""

from datetime import timedelta
from itertools import count

from game.daily.calendar import DailyCalendar
from game.descent.records import DESCENTS, Record
from game.player.modes.daily import FIRST_TRIES, DailyPuzzle
from game.player.supply import puzzle_schedule
from game.sprint.records import SPRINTS, SprintResult
from tests.player.tables import DAY, SHELF

_ids = count(1)


def ago(days):
    return DAY - timedelta(days)


def calendar(copy):
    return DailyCalendar(copy.profile)


def puzzle_of(day):
    return puzzle_schedule.find(puzzle_schedule.puzzle_of(day), SHELF)


def sit_at_puzzle(copy, day=DAY):
    puzzle = puzzle_of(day)
    mode = DailyPuzzle(puzzle, day, copy.profile.log(FIRST_TRIES))
    return copy.dealer.open(mode, copy.dealer.level(puzzle.game))


def add_sprint(copy, story="ccccc", daily=DAY, begun=None):
    at = next(_ids)
    played = (str(begun or daily), str(daily), 1, True, story, 9, 9, 180.0, (), False, True)
    copy.profile.log(SPRINTS).add(SprintResult(str(at), at, *played))


def add_run(copy, daily=DAY, **changes):
    at = next(_ids)
    run = Record(
        str(at), at, str(daily), 7, 0, False, 12_340, 1, 0, 4, 2, 0, (), guardians=0, daily=str(daily)
    )
    copy.profile.log(DESCENTS).add(run._replace(**changes))
