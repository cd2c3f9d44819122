"""Opens every scene in each of the states that has words of its own, for tests that read the screen."""

import importlib
import pkgutil

import pytest

from game.engine.moves import DEAL, parse_move
from game.ui import routes, screens
from game.ui.input.intents import Action, Device
from game.ui.kit.scene import Scene
from game.ui.routes import ACHIEVEMENTS, BACKS_TO_EARN, CALENDAR
from game.ui.screens.appearance.importing import Importing
from game.ui.screens.common.dealing import Searching, confirm_giving_up
from game.ui.table.spots import Spot, Zone
from tests.cardsets import samples
from tests.support.sample_games import winning_line
from tests.support.touring import peek, press
from tests.ui.screens.descent.tour import tour as descent
from tests.ui.screens.journey.journey_tour import tour as journey
from tests.ui.screens.play.play_tour import tour as play
from tests.ui.screens.records.tour import tour as records
from tests.ui.screens.sprint.tour import tour as sprint


def tour(window):
    """Yields a name at each stop, with the scene drawn for a mouse, and its prompts for a keyboard."""
    app, visited, shown = window.app, set(), set()
    app.settings.reduced_motion = app.settings.thread = True
    for part in (tables, play, journey, sprint, descent, records, importing, menus, dialogs):
        for name in part(window):
            # A focused button and the dialog that it opens may go by one name.
            if (name, type(window.scene)) in visited:
                continue
            visited.add((name, type(window.scene)))
            for app.devices.current in (Device.KEYBOARD, Device.MOUSE):
                app.invalidate()
                window.step(0.25)
            shown.add(type(window.scene))
            yield name
        app.back_to(routes.TITLE)
    assert not (missed := every_scene() - shown), f"the tour never stops at {missed}"


def every_scene():
    """The classes that are not merely the bases of others."""
    for module in pkgutil.walk_packages(screens.__path__, f"{screens.__name__}."):
        importlib.import_module(module.name)
    found = [Scene]
    for kind in found:
        found += [each for each in kind.__subclasses__() if each.__module__.startswith("game.")]
    return set(found) - {base for kind in found for base in kind.__bases__}


def each_focus(window, name):
    """Widgets explain themselves when they have the focus. One of each kind is enough in a long list."""
    menu = window.scene
    kinds = {(type(each), each.about): index for index, each in enumerate(menu.widgets)}
    for menu.focus in kinds.values():
        yield f"{name}-{menu.focused.id}"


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


def tables(window):
    app = window.app
    table = window.sit("triple-line", 1)
    for action in (Action.DEAL, Action.WASTE, Action.TALON, Action.CANCEL, Action.ZOOM, Action.NEW_DEAL):
        app.handle(action)
        yield f"two-packs-{action.name.lower()}"
    app.pop()
    app.handle(Action.PAUSE)
    yield from each_focus(window, "pause")
    app.pop()
    for action in (Action.ASK, Action.FIND_CARD):
        app.handle(action)
        yield action.value
        app.handle(Action.CANCEL)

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
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Importing, "update", lambda *_: None)
        yield "importing"
    window.until(lambda: not isinstance(window.scene, Importing), frame=0)
    yield "import-preview"
    app.pop()
    app.open(routes.IMPORT, [samples.write(home, {"dropped.png": samples.png("teal")}) / "dropped.png"])
    window.until(lambda: not isinstance(window.scene, Importing), frame=0)
    yield "import-photo"
