"""Opens the Sprint's and the Daily's scenes in each state that has words of its own."""

from datetime import date, timedelta

from game.ui import routes
from game.ui.input.intents import Action
from tests.ui.screens.sprint.playing import judge_of, right_build, start, wrong_build


def _clear(window, tables):
    for _ in range(tables):
        judge = judge_of(window)
        while not judge.state.won:
            window.scene.play(right_build(window))


def _press(window, widget_id):
    next(each for each in window.scene.widgets if each.id == widget_id).activate()


def _to_result(window):
    scene = window.scene
    window.step(400)
    window.until(lambda: window.scene is not scene)


def tour(window):
    app = window.app
    app.open(routes.SPRINT)
    yield "sprint-front"
    _press(window, "code")
    yield "sprint-code"
    app.pop()
    scene = start(window)
    yield "sprint-ready"
    _clear(window, 4)
    scene.play(wrong_build(window))
    yield "sprint-table"
    scene.act(Action.PAUSE)
    yield "sprint-pause"
    app.pop()
    window.step(400)
    yield "sprint-time"
    _to_result(window)
    yield "sprint-result"
    _press(window, "miss-5")
    yield "sprint-miss"
    app.pop(2)
    scene = start(window, timed=False)
    yield "sprint-untimed"
    _clear(window, 1)
    app.pop()
    yield "sprint-front-waiting"
    start(window, timed=False).play(wrong_build(window))
    _to_result(window)
    yield "sprint-result-again"
    app.back_to(routes.TITLE)
    for day in (date.today() - timedelta(1), date.today()):
        app.open(routes.DAILY_SPRINT, day)
        yield "daily-sprint-front"
        _press(window, "timed")
        _clear(window, 5)
        _to_result(window)
        yield "daily-sprint-result"
        app.pop()
    app.open(routes.CALENDAR)
    yield "daily-calendar"
