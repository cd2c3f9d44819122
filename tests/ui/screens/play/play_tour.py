"""The table's own scenes and states, for the tour that reads the screen."""

from game.ui import routes
from game.ui.input.intents import Action, Typed
from tests.ui.table.seating import seat


def tour(window):
    app = window.app
    table = window.sit("quadrangle", 1594)
    app.handle(Action.FAST_FORWARD)
    yield "fast-forward-two-packs"
    app.handle(Action.PAUSE)
    pause = window.scene
    for door in ("help", "game"):
        next(each for each in pause.widgets if each.id == door).activate()
        for widget in window.scene.widgets:
            window.scene.put_focus(widget.id)
            yield f"pause-{widget.id}"
        app.pop()
    app.pop()
    table.sitting.turn_talon_up()
    window.step()
    app.handle(Action.TALON)
    yield "deal-to-a-card"
    app.handle(Action.CANCEL)
    app.handle(Action.FIND_CARD)
    for name, intent in (
        ("empty", Typed("")),
        ("many", Typed("7")),
        ("none", Typed("7")),
        ("one", Action.RIGHT),
    ):
        app.handle(intent)
        yield f"find-{name}"
    app.pop(2)

    table = window.sit("festivities", 21)
    app.handle(Action.FAST_FORWARD)
    window.until(lambda: table.sitting.par.settled, frame=0)
    yield "prospect"
    table.sitting.note_help()
    for step in ("standing", "dig", "move"):
        app.handle(Action.HINT)
        window.until(lambda: not table.advice.waiting, frame=0)
        yield f"hint-{step}"
    app.pop()

    table = seat(window, "relaxed-labyrinth", "a13 b10 a12 c13 | b13 a11 b12 | b11 c12 | d13")
    yield "small-table"
    app.open(routes.REVIEW, table.game, lambda played: None)
    window.until(lambda: window.scene.review is not None, frame=0)
    yield "review-deadlock"
