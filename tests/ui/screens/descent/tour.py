"""Each of the Descent's scenes in the states that have words of their own, for `tests/ui/tour.py`."""

from dataclasses import replace
from datetime import date

from game.descent.actions import Play
from game.descent.charms.catalogue import CHARMS
from game.descent.maze import Kind
from game.descent.run import Phase, Setup
from game.descent.saves import Attempt
from game.descent.store import ActiveRun, DescentStore
from game.descent.table.guardians import GUARDIANS
from game.descent.table.twists import HAZARDS
from game.ui import routes
from game.ui.input.intents import Action
from game.ui.screens.descent.launch import DescentLauncher
from game.ui.screens.descent.room.controls import CHARMS_KEY, PRY_KEY
from game.ui.screens.descent.room.dialogs import Tally
from tests.support.descent_runs import at_cards, best_moves, in_room
from tests.support.touring import peek, press

HELD = ("hook", "thread", "loom", "horn", "mask")
LONGEST_FIRST = sorted(CHARMS, key=lambda charm: -len(CHARMS[charm].sentence))


def launcher_of(window):
    app = window.app
    return DescentLauncher(app, DescentStore(app.profile, app.catalog), app.catalog, list)


def show(window, run, day=None):
    """Opens a run that is saved nowhere, and returns it."""
    active = ActiveRun(Attempt("shown", run, day=day), lambda attempt: None)
    window.app.back_to(routes.TITLE)
    launcher_of(window).play(active)
    window.step()
    return active


def each_focus(window, name):
    menu = window.scene
    for index, widget in enumerate(menu.widgets):
        menu.focus = index
        yield f"{name}-{widget.id}"


def tour(window):
    for part in (front, rests, doors, tables, ends):
        yield from (f"descent-{name}" for name in part(window))


def front(window):
    launcher_of(window).store.start(Setup(7))
    window.app.open(routes.DESCENT)
    yield from each_focus(window, "front")
    yield from peek(window, "front", "rules")
    yield from peek(window, "front", "code")
    press(window, "charms")
    for charm in LONGEST_FIRST[:4]:
        window.scene.put_focus(charm)
        yield f"charms-{charm}"


def rests(window):
    for kind in (Kind.SHOP, Kind.SHRINE, Kind.WELL):
        run = in_room(lambda room, kind=kind: room.kind is kind, charms=HELD)
        show(window, replace(run, offers=tuple(LONGEST_FIRST[: len(run.offers)])))
        yield kind.value
    show(window, in_room(lambda room: room.kind is Kind.SHOP, charms=HELD))
    yield from each_focus(window, "shop")
    yield from peek(window, "shop", "charm-hook")
    press(window, "back")
    yield "shop-left"


def doors(window):
    for kind in Kind:
        run = in_room(
            lambda room, kind=kind: room.kind is kind and (room.floor > 1 or room.game), charms=HELD
        )
        show(window, replace(run, path=run.path[:-1], phase=Phase.DOORS, table=None, offers=()))
        yield f"door-{kind.value}"
    yield from peek(window, "maze", "menu", "abandon")


def tables(window):
    for twist in (*HAZARDS, *GUARDIANS):
        show(window, in_room(lambda room, twist=twist: room.twist.id == twist, charms=HELD))
        yield f"table-{twist}"
    for action in (CHARMS_KEY, Action.PAUSE, PRY_KEY):
        window.app.handle(action)
        yield f"table-{action.value}"
        window.app.handle(Action.CANCEL)
    active = show(window, in_room(lambda room: room.kind is Kind.WAGER, oil=1))
    window.scene.play(best_moves(active.run)[0])
    window.until(lambda: window.scene.overlay)
    yield "dark"


def ends(window):
    active = show(window, in_room(lambda room: room.twist.id == "minotaur", charms=HELD, guardians=2))
    table = window.scene
    while active.run.phase is Phase.TABLE:
        table.play(best_moves(active.run)[0])
        window.until(lambda: not table.sitting.playing_itself)
    window.until(lambda: isinstance(window.scene, Tally) and table.staging.done)
    yield "tally"
    press(window, "go-on")
    window.step()
    yield "ending"
    press(window, "go-on")
    yield "won"
    lost = ActiveRun(Attempt("", at_cards("a13 a10 a12 a11 | b12 b11 b13", oil=1, rewinds=0)))
    show(window, lost.act(Play(best_moves(lost.run)[0])), date(2027, 1, 2))
    yield "lost"
