"""A date's results as text to share. It names no card, move, door or charm."""

from collections.abc import Callable
from contextlib import suppress
from datetime import date

from game.composer.study import Study
from game.content.language import tr, tr_count
from game.content.levels.level import Level
from game.content.puzzles.library import PuzzleShelf, position
from game.content.wording import date_text
from game.daily.calendar import DailyCalendar
from game.daily.tasks import Task
from game.engine.errors import UserError
from game.engine.moves import is_build, parse_move
from game.player.modes.daily import FirstTry
from game.player.records.results import Medal
from game.player.supply import puzzle_schedule
from game.solver.search.budget import OutOfBudgetError
from game.sprint.words import in_rows, strip

KEPT, SPOILT, BEYOND, UNKNOWN, STOPPED = "🟩", "🟥", "🟨", "⬜", "↩️"
"""A build that kept par, the one that spoilt it, a later one, one not judged, and an undo or help."""
_WORK = 6000
"""Enough for any composed puzzle. One from a real deal may need more, and is then not judged."""
_SYMBOLS = {Medal.GOLD: "🥇", Medal.SILVER: "🥈", Medal.BRONZE: "🥉", Medal.NONE: "▫️"}
_DESCENT_SQUARES = {"p": KEPT, "o": BEYOND, "x": SPOILT}


def share_text(calendar: DailyCalendar, day: date, puzzle_strip: str) -> str:
    """Each task that has a result gives its best, over a strip that tells its first try."""
    strips = {Task.PUZZLE: puzzle_strip}
    for sprint in calendar.sprints(day)[:1]:
        strips[Task.SPRINT] = strip(sprint.story)
    for run in calendar.descents(day)[:1]:
        strips[Task.DESCENT] = in_rows([_DESCENT_SQUARES.get(letter, UNKNOWN) for letter in run.story])
    lines, sentences = [tr("Labyrinth Solitaire, {date}", date=date_text(day))], calendar.lines(day)
    for task, mark in calendar.marks(day).items():
        if mark.words:
            lines += [f"{_SYMBOLS[mark.medal]} {sentences[task]}", strips.get(task, "")]
    if (streak := calendar.streak_to(day)) > 1:
        lines.append("🔥 " + tr_count("Streak: {count} day", "Streak: {count} days", streak))
    return "\n".join(filter(None, lines))


def puzzle_strip(first: FirstTry | None, library: PuzzleShelf, level: Callable[[str], Level]) -> str:
    """A square for each build of the first try. It is empty if the try or its puzzle is not to be had."""
    with suppress(UserError):
        if first:
            return in_rows([*_judged(first, library, level), *([] if first.won else [STOPPED])])
    return ""


def _judged(first: FirstTry, library: PuzzleShelf, level: Callable[[str], Level]) -> list[str]:
    puzzle, moves = puzzle_schedule.find(first.puzzle, library), list(map(parse_move, first.moves))
    builds, rules = sum(map(is_build, moves)), level(puzzle.game).rules
    if first.won and builds <= puzzle.par:
        return [KEPT] * builds
    state = position(puzzle, rules)
    study, kept = Study(rules, state), 0
    study.graph.work_limit = _WORK
    try:
        for move in moves:
            state = rules.apply(state, move)[0]
            if not study.wins_within(state, puzzle.par - kept - is_build(move)):
                return [KEPT] * kept + [SPOILT] + [BEYOND] * (builds - kept - is_build(move))
            kept += is_build(move)
    except OutOfBudgetError:
        return [KEPT] * kept + [UNKNOWN] * (builds - kept)
    return [KEPT] * kept
