"""The marks of the Journey, its library and Training."""

from collections import Counter
from dataclasses import replace
from unittest.mock import patch

from game.content.puzzles.puzzle_file import DIFFICULTIES
from game.player.records.results import Medal
from game.player.supply.chapters import Standing
from game.player.training.record import FIRST_TRIES, FirstTry
from game.ui import routes
from game.ui.screens.journey import journey
from game.ui.screens.journey.library import PuzzleTile
from game.ui.screens.journey.widgets import ChapterTab, Stop
from game.ui.screens.training import rating
from tests.support.touring import press
from tests.ui.marks.states import MEDALS, settle, unfocused


def _library(window):
    window.app.open(routes.JOURNEY)
    press(window, "library")
    return unfocused(window, PuzzleTile)


def _progress(widget):
    plain = widget.account._replace(medal=Medal.NONE, in_progress=False)
    states = {"new": plain, "begun": plain._replace(in_progress=True)}
    for name, widget.account in (states | {medal: plain._replace(medal=medal) for medal in MEDALS}).items():
        yield name


def stop_on_the_road(window):
    window.app.open(routes.JOURNEY)
    yield from _progress(unfocused(window, Stop))


def next_step(window):
    window.app.open(routes.JOURNEY)
    settle(window)
    yield "pinned"
    with patch.object(journey, "draw_pin"):
        yield "not pinned"


def chapter_progress(window):
    window.app.open(routes.JOURNEY)
    tab = unfocused(window, ChapterTab, lambda each: not each.selected)
    for solved in (1, 2, 3, 4):
        tab.standing = Standing(4, Counter({Medal.NONE: 4 - solved, Medal.GOLD: solved}))
        yield f"{solved} quarters"


def open_chapter(window):
    window.app.open(routes.JOURNEY)
    tab = unfocused(window, ChapterTab)
    for tab.selected in (False, True):
        yield tab.selected


def puzzle_in_the_library(window):
    yield from _progress(_library(window))


def puzzle_difficulty(window):
    tile = _library(window)
    for difficulty in DIFFICULTIES:
        tile.account = tile.account._replace(puzzle=replace(tile.account.puzzle, difficulty=difficulty))
        yield difficulty


def course_of_the_rating(window):
    window.app.profile.log(FIRST_TRIES).add(FirstTry("1", 1, True, 1400))
    window.app.open(routes.TRAINING)
    settle(window)
    draw = rating._draw_chart
    for course in ((1200, 1230, 1290), (1290, 1230, 1200)):
        with patch.object(rating, "_draw_chart", lambda pen, _, box, course=course: draw(pen, course, box)):
            yield course


MARKS = (
    stop_on_the_road,
    next_step,
    chapter_progress,
    open_chapter,
    puzzle_in_the_library,
    puzzle_difficulty,
    course_of_the_rating,
)
