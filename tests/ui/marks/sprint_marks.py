"""The marks of the Sprint."""

from game.player.records.results import Medal
from game.sprint.records import SPRINTS
from game.sprint.story import CLEARED, MISSED, SKIPPED
from game.ui import routes
from game.ui.screens.sprint.miss_tile import MissTile
from game.ui.screens.sprint.scores import ScoreRow
from tests.player.records.samples import a_sprint
from tests.ui.marks.states import MEDALS, each_value, settle, unfocused
from tests.ui.screens.sprint.playing import right_build, start, wrong_build


def _table(window):
    scene = start(window)
    settle(window)
    return scene


def _result(window):
    scene = start(window, timed=False)
    scene.play(wrong_build(window))
    window.until(lambda: window.scene is not scene)
    settle(window)
    return window.scene


def combo(window):
    """With every length of meter and every heat."""
    yield from each_value(_table(window).sprint, "combo", (0, 1, 4, 5, 11, 19, 29, 44))


def builds_of_par(window):
    judge = _table(window).sprint.judge
    yield "none"
    judge.build(right_build(window))
    yield "one"


def seconds_won_and_lost(window):
    flights = _table(window)._flights
    for seconds in (10, -10):
        flights.launch(seconds, (0, 0))
        flights.advance(0, calm=True)
        yield seconds


def result_squares(window):
    summary = _result(window)._summary
    # The figures stay as they are, so that only the squares differ.
    for order in ((CLEARED, MISSED, SKIPPED), (MISSED, CLEARED, SKIPPED), (CLEARED, SKIPPED, MISSED)):
        summary._result = summary._result._replace(story="".join(order))
        yield order
    summary._result = summary._result._replace(story=SKIPPED + MISSED + CLEARED)
    yield "reversed"


def result_medal(window):
    summary = _result(window)._summary
    summary.place = 1
    yield from each_value(summary, "medal", (Medal.NONE, *MEDALS))


def solved_miss(window):
    _result(window)
    yield from each_value(unfocused(window, MissTile), "solved", (False, True))


def own_high_score(window):
    window.app.profile.log(SPRINTS).add(a_sprint())
    window.app.open(routes.SPRINT)
    yield from each_value(unfocused(window, ScoreRow), "marked", (False, True))


MARKS = (
    combo,
    builds_of_par,
    seconds_won_and_lost,
    result_squares,
    result_medal,
    solved_miss,
    own_high_score,
)
