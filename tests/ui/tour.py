"""Opens every scene in each of the states that has words of its own, for tests that read the screen."""

import pytest

from game.descent.actions import Clear
from game.engine.moves import DEAL, parse_move
from game.ui import routes
from game.ui.input.intents import Action, Device
from game.ui.routes import ACHIEVEMENTS, BACKS_TO_EARN, CALENDAR, DESCENT, DESCENT_SEED
from game.ui.screens.appearance.importing import Importing
from game.ui.screens.common.dealing import Searching, confirm_giving_up
from game.ui.screens.descent.summary import Summary
from game.ui.screens.descent.table import DescentTable
from game.ui.screens.descent.table_bar import CHARMS_KEY
from game.ui.table.spots import Spot, Zone
from tests.cardsets import samples
from tests.support.sample_games import winning_line


def tour(window):
    """Yields a name at each stop, with the scene drawn for a mouse, and its prompts for a keyboard."""
    app, visited = window.app, set()
    app.settings.reduced_motion = app.settings.thread = True
    for part in (tables, lessons, puzzles, descent, importing, menus, dialogs):
        for name in part(window):
            if name in visited:
                continue
            visited.add(name)
            for app.devices.current in (Device.KEYBOARD, Device.MOUSE):
                app.invalidate()
                window.step(0.25)
            yield name
        app.back_to(routes.TITLE)


def each_focus(window, name):
    """Widgets explain themselves when they have the focus. One of each kind is enough in a long list."""
    menu = window.scene
    kinds = {(type(each), each.about): index for index, each in enumerate(menu.widgets)}
    for menu.focus in kinds.values():
        yield f"{name}-{menu.focused.id}"


def press(window, widget_id):
    next(each for each in window.scene.widgets if each.id == widget_id).activate()


def peek(window, name, *widget_ids):
    """Presses each in turn, then closes whatever they opened."""
    depth = len(window.app.scenes)
    for widget_id in widget_ids:
        press(window, widget_id)
        yield f"{name}-{widget_id}"
    window.app.pop(len(window.app.scenes) - depth)


def menus(window):
    app, level = window.app, window.app.catalog.level
    window.until(lambda: not window.scene.animating)
    yield "title"
    for route, *arguments in (
        [routes.JOURNEY],
        [routes.PICKER],
        [routes.GAME_MENU, level("napoleons-guards")],
        [routes.GAME_MENU, level("labyrinth")],
        [routes.RULES, level("dragons-of-omiya")],
        [routes.RULES, level("quadrangle")],
        [routes.STATISTICS, None],
        [routes.HISTORY, None],
        [CALENDAR],
        [ACHIEVEMENTS],
        [BACKS_TO_EARN],
        [routes.ENTER_CODE],
        [routes.LESSONS],
        [routes.CONTROLS],
        [routes.APPEARANCE, app.catalog.deck("dashavatara-12")],
    ):
        app.open(route, *arguments)
        yield from each_focus(window, "-".join([route.name, *(each.id for each in arguments if each)]))
    for name in ("card-12", "cards", "card_back", "table"):
        yield from peek(window, "appearance", name)
    app.open(routes.SETTINGS)
    for _ in range(4):
        yield from each_focus(window, "settings")
        app.handle(Action.NEXT)


def dialogs(window):
    app, level = window.app, window.app.catalog.level("labyrinth")
    app.open(routes.CONTROLS)
    yield from peek(window, "controls", "set-up-pad")
    yield from peek(window, "rebind", Action.UNDO.value)
    app.open(routes.PICKER)
    yield from peek(window, "games", "tab-all", "order", "tab-saved")
    confirm_giving_up(app, level, lambda: None)
    yield "start-another"
    app.pop()
    app.push(Searching(app, app.dealer, lambda: None, lambda sitting: None, level))
    yield "no-deal"
    app.pop()
    app.settings.seen.remove("tutorial-labyrinth")
    app.open(routes.NEW_DEAL, level)
    yield "lesson-offer"


def tables(window):
    app = window.app
    table = window.sit("triple-line", 1)
    for action in (Action.DEAL, Action.WASTE, Action.TALON, Action.CANCEL, Action.ZOOM, Action.NEW_DEAL):
        app.handle(action)
        yield f"two-packs-{action.name.lower()}"
    app.pop()
    app.handle(Action.PAUSE)
    yield from each_focus(window, "pause")
    yield from peek(window, "ask", "deal-number")
    app.pop()
    for action in (Action.ASK, Action.FIND_CARD):
        app.handle(action)
        yield action.value
        app.pop()

    app.settings.face_up = True
    table = window.sit("relaxed-labyrinth", 265)
    window.until(lambda: table.game.par is not None, frame=0)
    for spot in (Spot(Zone.STOCK), Spot(Zone.FOUNDATION), Spot(Zone.COLUMN, 3), Spot(Zone.COLUMN, 0)):
        table.pointing.cursor.spot = spot
        yield f"face-up-{spot.zone.name.lower()}"
    app.handle(Action.BEST)
    yield "refusal"
    app.handle(Action.HINT)
    yield "help-cost"
    press(window, "accept")
    window.until(lambda: not table.advice.waiting, frame=0)
    yield "hint"
    table.play(parse_move("t4-f"))
    while table.game.state.stock:
        table.play(DEAL)
    app.open(routes.DEAD_END, table)
    yield "dead-end"
    app.handle(Action.REVIEW)
    review = window.scene
    window.until(lambda: review.review is not None, frame=0)
    yield "review"
    app.handle(Action.RIGHT)
    yield "review-move"

    deal, line = winning_line("five-trumps")
    table = window.sit("five-trumps", deal)
    for move in line:
        table.play(move)
    app.handle(Action.CONFIRM)
    yield "won"

    app.open(routes.ARCADE, app.catalog.level("festivities"))
    yield "countdown"
    window.scene.sitting.advance(9999)
    window.step()
    yield "time-up"


def lessons(window):
    for family in ("labyrinth", "forty-thieves"):
        window.app.open(routes.LESSON, family, lambda: None)
        lesson = window.scene
        while lesson.task:
            yield f"lesson-{family}-{lesson.game.played}"
            lesson.play(parse_move(lesson.task.move))
        window.until(lambda lesson=lesson: window.scene is not lesson)
        yield f"lesson-{family}-over"


def puzzles(window):
    for puzzle in window.app.dealer.chapters.shelf.teaching():
        window.app.open(routes.PUZZLE, puzzle)
        table = window.scene
        yield puzzle.id
        if puzzle.number != 2:
            table.leave()
            continue
        for move in puzzle.moves:
            table.play(move)
        window.app.handle(Action.CONFIRM)
        yield "medal"


def descent(window):
    """One whole run, by each kind of door. The first table of each kind is played; the rest are skipped."""
    app, played = window.app, set()
    app.open(DESCENT)
    yield from each_focus(window, "descent-front")
    yield from peek(window, "descent", "rules")
    app.open(DESCENT_SEED, 7, 0)
    window.step()
    maze = next(each for each in app.scenes if hasattr(each, "walking"))
    while not isinstance(scene := window.scene, Summary):
        run, name = maze.run, f"descent-{type(scene).__name__.lower()}"
        table = next((each for each in app.scenes if isinstance(each, DescentTable)), None)
        if table is None:
            yield from each_focus(window, name)
            if scene is maze and not played:
                maze.back()
                yield "descent-menu"
                press(window, "abandon")
                yield "descent-abandon"
                app.pop()
                app.time += 5
            seen = {run.maze.rooms[room].kind for room in run.path}
            door = min(run.doors, key=lambda each: each.kind in seen) if scene is maze else None
            ways = [f"door-{door.id}"] if door else [each.id for each in scene.widgets]
            press(window, "pass" if "buy" in ways else ways[0])
        elif run.room.kind in played:
            yield f"descent-{run.room.kind.name.lower()}-door"
            maze._store.act(Clear(run.room.table.moves))
            table.leave()
        else:
            played.add(run.room.kind)
            yield from descent_table(window, table, run.room)
        window.wait(1)
    yield "descent-summary"


def descent_table(window, table, room):
    name = f"descent-{room.kind.name.lower()}"
    if window.scene is not table:
        yield f"{name}-door"
        window.app.time += 5
        press(window, window.scene.widgets[0].id)
    yield f"{name}-table"
    window.app.handle(Action.PAUSE)
    yield f"{name}-pause"
    press(window, "give-up")
    yield "descent-give-up"
    window.app.pop()
    window.app.handle(CHARMS_KEY)
    if window.scene is not table:
        yield f"{name}-charms"
        window.app.pop()
    for move in room.table.moves:
        table.play(move)
    window.until(lambda: window.scene is not table)
    window.app.time += 5
    yield f"{name}-takings"
    press(window, "go-on")


def importing(window):
    app, home, files = window.app, window.app.profile.home, samples.pysol()
    del files["12h.gif"]
    folder = samples.write(home / "PySolFC" / "cardset-dropped", files)
    with pytest.MonkeyPatch.context() as patch:
        for name in ("HOME", "USERPROFILE", "APPDATA", "XDG_DATA_HOME", "XDG_DATA_DIRS"):
            patch.setenv(name, str(home))
        app.open(routes.FIND_CARDS)
    yield "find-cards"
    app.open(routes.IMPORT, [folder])
    window.until(lambda: not isinstance(window.scene, Importing), frame=0)
    yield "import-preview"
    app.pop()
    app.open(routes.IMPORT, [samples.write(home, {"dropped.png": samples.png("teal")}) / "dropped.png"])
    window.until(lambda: not isinstance(window.scene, Importing), frame=0)
    yield "import-photo"
