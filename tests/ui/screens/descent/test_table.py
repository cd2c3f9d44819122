import pytest

from game.descent.maze import Kind
from game.descent.rules import builds_in
from game.descent.run import Phase
from game.descent.store import DescentStore
from game.descent.twists import Ban
from game.engine.moves import is_build
from game.ui.input.intents import Action
from game.ui.screens.descent.table import DescentTable
from game.ui.table.spots import spot_of
from tests.support.descent_runs import reach
from tests.support.driver import Keyboard, Mouse


@pytest.fixture
def store(window):
    return DescentStore(window.app.profile, window.app.catalog)


def sit(window, store, wanted=lambda room: room.kind is Kind.TABLE, charm=None):
    window.app.settings.autodrop = False
    reach(store, window.app.catalog, wanted, charm)
    table = DescentTable(window.app, store, lambda: None)
    window.app.push(table)
    window.wait(1)
    return table


def clear(window, store, player):
    table = window.scene
    for move in store.run.room.table.moves:
        if not table.sitting.finishing:
            player.move(move)
    window.until(lambda: window.scene is not table)
    window.wait(0.8)


def test_a_table_cleared_by_mouse_is_paid_for_only_on_going_on(window, store):
    table, mouse = sit(window, store), Mouse(window)
    score = store.run.score
    clear(window, store, mouse)
    assert (window.scene.title, store.run.phase) == ("At par", Phase.TABLE)
    mouse.choose("go-on")
    assert table not in window.app.scenes
    assert store.run.score == score + store.run.visits[-1].tally.score


def test_a_guardian_is_cleared_by_pad_and_can_be_tried_again(window, store, pad):
    table = sit(window, store, lambda room: room.kind is Kind.GUARDIAN, "wheel")
    pad.choose("begin")
    clear(window, store, pad)
    pad.choose("again")
    assert (window.scene, table.game.played) == (table, 0)
    pad.press(Action.UNDO)
    window.until(lambda: window.scene is not table)
    window.wait(0.8)
    pad.choose("go-on")
    assert store.run.phase is Phase.OFFER


def test_a_charm_is_aimed_by_mouse_and_undo_gives_it_back(window, store):
    table, mouse = sit(window, store, charm="plumb"), Mouse(window)
    mouse.click(window.app.pen.pixels(table.bar.boxes(window.app.pen)["plumb"].center))
    spot = table.pointing.aim.spot
    mouse.click(mouse.at(spot))
    assert list(map(str, table.game.moves)) == [f"plumb@{spot.pile + 1}.{spot.depth + 1}"]
    Keyboard(window).press(Action.UNDO)
    assert table.game.rules.uses_left(table.game.state, "plumb") == 2


@pytest.mark.parametrize("device", ["keyboard", "pad"])
def test_buttons_reach_every_target_of_a_charm(window, store, request, device):
    player = request.getfixturevalue("pad") if device == "pad" else Keyboard(window)
    table = sit(window, store, charm="wheel")
    player.press(Action.HINT, Action.CONFIRM, Action.CANCEL)
    assert (window.scene, table.pointing.aim) == (table, None)
    player.press(Action.HINT, Action.CONFIRM)
    aim, seen = table.pointing.aim, set()
    for _ in aim.targets:
        player.press(Action.DOWN)
        seen.add(aim.spot)
    assert seen == aim.targets.keys()
    player.press(Action.RIGHT, Action.CONFIRM)
    assert [build.charm for build in builds_in(table.game.state)] == ["wheel"]


def test_giving_up_asks_first_and_costs_oil(window, store):
    table, keys = sit(window, store), Keyboard(window)
    oil = store.run.oil
    for answer, left in (("decline", oil), ("accept", oil - 3)):
        keys.press(Action.PAUSE)
        keys.choose("give-up")
        keys.choose(answer)
        assert (store.run.oil, table in window.app.scenes) == (left, left == oil)


def test_a_rush_can_be_played_without_its_clock(window, store):
    table, keys = sit(window, store, lambda room: room.kind is Kind.RUSH), Keyboard(window)
    assert table.game.seconds == 0
    keys.choose("untimed")
    assert table.sitting.mode.countdown(table.game) is None
    clear(window, store, keys)
    keys.choose("go-on")
    assert store.run.actions[-1].seconds is None


def test_a_twist_explains_why_a_card_may_not_move(window, store, written):
    def has_a_rooted_build(room):
        return room.twist and room.twist.id == "rooted" and rooted_builds(room)

    def rooted_builds(room):
        rules = window.app.catalog.level(room.table.game).rules
        moves = rules.legal_moves(room.table.position(rules))
        return [move for move in moves if is_build(move) and move.source.kind == "t"]

    table, mouse = sit(window, store, has_a_rooted_build), Mouse(window)
    mouse.click(mouse.at(spot_of(table.game.state, rooted_builds(store.run.room)[0].source)), button=3)
    window.wait(0.4)
    assert not table.game.played
    assert Ban.ROOTED.value in written
