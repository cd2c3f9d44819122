"""The scenes of the Journey, the tutorial and Training, for the tests that read the screen."""

from game.content.puzzles.teaching import LESSONS, Rule
from game.ui import routes
from tests.support.touring import press


def win(window):
    table = window.scene
    for move in table.sitting.mode.puzzle.moves:
        table.play(move)


def tour(window):
    for part in (_lessons, _offers, _journey, _training):
        yield from part(window)
        window.app.back_to(routes.TITLE)


def _lessons(window):
    app, chapters = window.app, window.app.dealer.chapters
    teachers = [next(p for p in chapter.puzzles if p.id not in LESSONS) for chapter in chapters.all[1:]]
    for puzzle in [*chapters.shelf.teaching(), *teachers]:
        app.open(routes.TABLE, app.dealer.puzzle(puzzle))
        yield puzzle.id
        if puzzle.id in ("learn-03", "learn-07"):
            win(window)
            window.wait(3)
            yield f"{puzzle.id}-won"
        app.back_to(routes.TITLE)


def _offers(window):
    app, seen = window.app, list(window.app.settings.seen)
    for game, known in (
        ("relaxed-labyrinth", []),
        ("relaxed-labyrinth", [Rule.BASICS]),
        ("kings-down-labyrinth", [Rule.TALON]),
        ("quadrangle", []),
    ):
        app.settings.seen = [rule.value for rule in known]
        app.open(routes.LEARN, app.catalog.level(game), lambda: None, True)
        yield f"offer-{game}-{len(known)}"
        press(window, "teach")
        yield f"course-{game}-{len(known)}"
        app.back_to(routes.TITLE)
    app.settings.seen = seen


def _journey(window):
    window.app.open(routes.JOURNEY)
    yield "journey"
    for chapter in window.app.dealer.chapters.all:
        press(window, f"chapter-{chapter.number}")
        window.scene.put_focus(chapter.puzzles[-1].id)
        yield f"journey-{chapter.place}"
    press(window, "library")
    yield "library"
    for name in ("game", "idea"):
        press(window, name)
        yield f"library-{name}"
        window.scene.back()


def _training(window):
    window.app.open(routes.TRAINING)
    page = window.scene
    yield "training-new"
    press(window, "start")
    yield "training-table"
    for _ in range(4):
        window.scene.go_on()
    table = window.scene
    win(window)
    window.until(lambda: window.scene is not table)
    window.wait(2)
    yield "training-result"
    window.app.leave(table)
    assert window.scene is page
    yield "training"
