"""The marks of the Descent."""

from dataclasses import replace
from unittest.mock import patch

from game.descent.bearers import BEARERS
from game.descent.charms.catalogue import CHARMS, FAMILY_OF
from game.descent.charms.effects import Family
from game.descent.maze import Kind
from game.descent.run import Phase
from game.descent.table.guardians import GUARDIANS, Signs
from game.ui import routes
from game.ui.screens.descent import chart, words
from game.ui.screens.descent.collection import Collected
from game.ui.screens.descent.front import Pick
from game.ui.screens.descent.room.lamp_panel import LampPanel
from game.ui.screens.descent.signs import DoorSign
from game.ui.screens.descent.tokens import HeldCharm
from game.ui.screens.descent.wares import OfferedCharm, WareButton
from tests.support.descent_runs import in_room
from tests.support.touring import press
from tests.ui.marks.states import each_value, settle, unfocused
from tests.ui.screens.descent.tour import HELD, show

ROOMS = [f"room-{kind.value}" for kind in Kind if kind is not Kind.GUARDIAN]


def _table(window, wanted=lambda room: room.kind is Kind.TABLE):
    show(window, in_room(wanted, charms=HELD))
    settle(window)
    return window.scene


def _maze(window, floor=1):
    run = in_room(
        lambda room: room.floor == floor and room.kind is Kind.TABLE and room.doors[1:], charms=HELD
    )
    show(window, replace(run, phase=Phase.DOORS, table=None))
    settle(window)
    return window.scene


def _shop(window):
    show(window, in_room(lambda room: room.kind is Kind.SHOP, charms=HELD))


def _collection(window):
    window.app.open(routes.DESCENT)
    press(window, "charms")


def oil(window):
    table = _table(window)
    full = table.run.perks.capacity
    yield from each_value(table.staging, "oil", (full, full - 1, full // 2))


def oil_that_a_move_would_burn(window):
    table, draw = _table(window), LampPanel._draw_lamp
    for burnt in range(3):
        coming = table.staging.oil - burnt
        with patch.object(LampPanel, "_draw_lamp", lambda panel, pen, _, left=coming: draw(panel, pen, left)):
            yield burnt


def points_and_multiplier(window):
    staging = _table(window).staging
    for points, multiplier in ((2, 3), (3, 2), (3, 3)):
        with patch.multiple(type(staging), points=points, multiplier=multiplier):
            yield (points, multiplier)


def charm_that_a_move_would_set_off(window):
    table = _table(window)
    for charms in ([], [HELD[0]]):
        with patch.object(table, "_set_off", return_value=charms):
            yield str(charms)


def guardians_hold(window):
    table = _table(window, lambda room: room.twist.id == "minotaur")
    foot = table.run.play.position.columns[1][-1]
    for signs in (Signs(), Signs(threatened=foot), Signs(held=foot), Signs(closed=(1,))):
        with patch.object(table.guardian, "_signs", return_value=signs):
            yield signs


def charm_family(window):
    """Of one charm, so that only its setting differs."""
    _maze(window)
    for family in Family:
        with patch.dict(FAMILY_OF, {HELD[0]: family}):
            yield family


def charm_uses(window):
    _maze(window)
    held = unfocused(window, HeldCharm, lambda each: each.run.uses_left(each.charm))
    for left in (0, 1, 2):
        with patch.object(held, "run", replace(held.run)), patch.object(type(held.run), "uses_left") as uses:
            uses.side_effect = lambda charm, left=left: left if charm == held.charm else None
            yield left


def charm_count(window):
    _maze(window)
    charm = next(each.id for each in CHARMS.values() if any(trigger.every > 2 for trigger in each.triggers))
    held = unfocused(window, HeldCharm)
    held.charm = charm
    for count in range(3):
        held.run = replace(held.run, charms=(charm,), counted=(charm,) * count)
        yield words.charm_count(held.run, charm)


def free_slot(window):
    maze = _maze(window)
    for held in (HELD, HELD[:-1]):
        maze._survey.run = replace(maze.run, charms=held)
        maze.widgets = [
            each for each in maze.widgets if not isinstance(each, HeldCharm) or each.charm in held
        ]
        yield len(held)


def rooms_beyond_a_door(window):
    _maze(window)
    yield from each_value(unfocused(window, DoorSign), "onward", [[name] for name in (*ROOMS, *GUARDIANS)])


def _on_the_plan(place, pictures):
    for name in pictures:
        with patch.object(
            chart, "picture_of", lambda room, name=name: name if room is place else "room-table"
        ):
            yield name


def rooms_on_the_plan(window):
    yield from _on_the_plan(_maze(window).run.doors[0], ROOMS)


def guardians_on_the_plan(window):
    yield from _on_the_plan(_maze(window).run.maze.guardian_of(1), GUARDIANS)


def _chosen_door(window, floor):
    maze = _maze(window, floor)
    yield from each_value(maze, "focus", range(len(maze.run.doors)))


def chosen_door_on_the_first_floor(window):
    yield from _chosen_door(window, 1)


def chosen_door_on_the_second_floor(window):
    yield from _chosen_door(window, 2)


def chosen_door_on_the_third_floor(window):
    yield from _chosen_door(window, 3)


def charm_within_reach(window):
    _shop(window)
    yield from each_value(unfocused(window, OfferedCharm), "within_reach", (True, False))


def ware_within_reach(window):
    _shop(window)
    yield from each_value(unfocused(window, WareButton), "within_reach", (True, False))


def collected_charm(window):
    _collection(window)
    charm = unfocused(window, Collected)
    states = {"new": (0, 0, 0), "locked": (1, 0, 0), "carried": (0, 1, 0), "won": (0, 1, 1)}
    for name, state in states.items():
        charm.locked, charm.carried, charm.won = map(bool, state)
        yield name


def chosen_and_locked(window):
    window.app.open(routes.DESCENT)
    pick = unfocused(window, Pick)
    for pick.locked, pick.chosen in ((False, False), (True, False), (False, True)):
        yield pick.value or "open"


def lamp_bearers(window):
    window.app.open(routes.DESCENT)
    pick = unfocused(window, Pick, lambda each: each.picture.startswith("bearer"))
    pick.locked = False
    yield from each_value(pick, "picture", [f"bearer-{name}" for name in BEARERS])


MARKS = (
    oil,
    oil_that_a_move_would_burn,
    points_and_multiplier,
    charm_that_a_move_would_set_off,
    guardians_hold,
    charm_family,
    charm_uses,
    charm_count,
    free_slot,
    rooms_beyond_a_door,
    rooms_on_the_plan,
    guardians_on_the_plan,
    chosen_door_on_the_first_floor,
    chosen_door_on_the_second_floor,
    chosen_door_on_the_third_floor,
    charm_within_reach,
    ware_within_reach,
    collected_charm,
    chosen_and_locked,
    lamp_bearers,
)
