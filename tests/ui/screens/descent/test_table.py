"""A room's table, played through the real loop."""

from dataclasses import replace

import pytest

from game.descent.run import Phase, Setup
from game.engine.moves import parse_move
from game.ui.input.intents import Action
from game.ui.screens.descent.maze import MazeScene
from game.ui.screens.descent.room.controls import CHARMS_KEY, PRY_KEY
from game.ui.screens.descent.room.dialogs import Tally
from game.ui.screens.descent.room.table import DescentTable
from game.ui.screens.descent.summary import Summary
from game.ui.table.spots import Spot, Zone
from tests.support.descent_runs import at_cards, best_moves, in_room
from tests.support.driver import Keyboard, Mouse
from tests.ui.reader.listener import Listener
from tests.ui.screens.descent.tour import show

TWO_KNOTS = "a12 a11 a13 | b12 b11 b13 |"


def at_rest(window):
    window.until(lambda: not (isinstance(window.scene, DescentTable) and window.scene.animating))


def sit(window, run):
    active = show(window, run)
    at_rest(window)
    return active, window.scene


def test_holding_a_card_over_its_target_shows_what_would_go_home(window, written):
    active, table = sit(window, at_cards(TWO_KNOTS, charms=("lyre",)))
    Keyboard(window).press(Action.CONFIRM)
    assert sorted(map(str, table.homeward())) == ["a11", "a12", "a13"]
    assert any("3 cards" in text and "Lyre" in text for text in written)
    assert not active.run.play.moves


def test_the_last_difficulty_shows_nothing_ahead(window):
    _, table = sit(window, at_cards(TWO_KNOTS, setup=Setup(1, 5)))
    Keyboard(window).press(Action.CONFIRM)
    assert table.pointing.hand.held and table.homeward() is None


def test_cards_go_home_whatever_the_setting_and_the_build_is_kept_first(window):
    window.app.settings.autodrop = False
    active, table = sit(window, at_cards(TWO_KNOTS, oil=5))
    table.play(parse_move("h1-t1"))
    assert (active.run.oil, len(table.game.state.cards)) == (4, 6)
    at_rest(window)
    assert len(table.game.state.cards) == 3


def test_the_score_is_staged_a_line_at_a_time_and_the_oil_arrives_last(window):
    active, table = sit(window, at_cards("a12 a11 a13 |", par=1, pays=2, oil=5, charms=("loom",)))
    table.play(parse_move("h1-t1"))
    seen = []
    while not (isinstance(window.scene, Tally) and table.staging.done):
        window.step(0.1)
        seen.append((table.staging.points, table.staging.multiplier, table.staging.oil))
    assert list(dict.fromkeys(seen))[:4] == [(0, 1, 4), (120, 1, 4), (220, 1, 4), (220, 2, 4)]
    assert seen[-1] == (220, 2, 6) and active.run.score == 440


def test_a_charm_is_aimed_by_pad_with_its_own_prompts_and_can_be_put_down(window, pad, written):
    active, table = sit(window, at_cards(TWO_KNOTS, charms=("loom", "hook")))
    pad.press(CHARMS_KEY)
    written.clear()
    pad.choose("hook")
    window.step()
    assert {"Use", "Cancel"} <= written and "Pick up" not in written
    pad.press(Action.CANCEL)
    assert table.pointing.aim is None
    pad.press(CHARMS_KEY)
    pad.choose("hook")
    pad.press(Action.NEXT, Action.CONFIRM)
    assert list(map(str, active.run.play.moves)) == ["hook@2.2"]


def test_a_card_is_pried_out_by_mouse_and_rewound_by_key(window):
    active, table = sit(window, at_cards(TWO_KNOTS, oil=5, rewinds=1))
    mouse, keyboard = Mouse(window), Keyboard(window)
    mouse.click(window.app.pen.pixels(table.hud.buttons()[PRY_KEY].center))
    mouse.click(mouse.at(Spot(Zone.COLUMN, 0, 1)))
    at_rest(window)
    assert (active.run.oil, len(table.game.state.cards)) == (3, 3)
    keyboard.press(Action.UNDO, Action.REDO)
    assert (active.run.oil, table.staging.oil, len(table.game.state.cards)) == (5, 5, 6)
    table.play(parse_move("h1-t1"))
    keyboard.press(Action.UNDO)
    assert active.run.play.burnt == 1 and "0 rewinds" in window.app.toasts.remark.text


def test_a_forbidden_build_is_refused_in_the_guardians_words(window):
    active, _ = sit(window, at_cards(TWO_KNOTS, twist="cerberus"))
    mouse = Mouse(window)
    box = window.scene.view.table.boxes[Spot(Zone.COLUMN, 2)]
    mouse.drag(mouse.at(Spot(Zone.COLUMN, 0, 2)), (box.x + box.width / 2, box.y + 4))
    assert "Cerberus guards" in window.app.toasts.remark.text and not active.run.play.moves


def test_a_press_while_cards_move_makes_no_build(window):
    active, table = sit(window, at_cards(TWO_KNOTS))
    table.play(parse_move("h1-t1"))
    Keyboard(window).press(Action.BEST)
    assert (active.run.play.burnt, len(table.game.state.cards)) == (1, 3)


@pytest.mark.parametrize(("choice", "scene"), [("rewind", DescentTable), ("end", Summary)])
def test_a_lamp_that_goes_out_offers_a_rewind(window, choice, scene):
    sit(window, at_cards(TWO_KNOTS, oil=1))[1].play(parse_move("h1-t1"))
    window.until(lambda: window.scene.overlay)
    Keyboard(window).choose(choice)
    window.wait(0.4)
    assert isinstance(window.scene, scene)


def test_all_the_charms_of_a_run_from_2_0_fit_beside_the_cards(window):
    many = ("hook", "plumb", "wheel", "crown", "mask", "loom", "bell", "flask", "olive", "tinder")
    _, table = sit(window, replace(at_cards(TWO_KNOTS), charms=many))
    assert all(table.layout.panel.contains(box) for box in table.panel.charms.values())
    assert len(table.panel.charms) == len(many)


@pytest.mark.parametrize("guardian", ["minotaur", "harpy"])
def test_a_guardians_table_is_played_with_a_screen_reader(window, guardian):
    window.app.settings.reduced_motion = True
    reader = Listener(window)
    active = show(window, in_room(lambda room: room.twist.id == guardian, charms=("loom",), oil=9))
    table, said = window.scene, reader.settle()
    assert "Oil: 9 of 12" in said and "After your next build" in said
    told = []
    while active.run.phase is Phase.TABLE:
        reader.keyboard.move(best_moves(active.run)[0])
        window.until(lambda: not table.sitting.playing_itself)
        assert table.game.state.columns == active.run.pack.state(active.run.play.position).columns
        told.append(reader.settle())
    assert "Oil: 8 of 12" in told[0] and "After your next build" in told[0]
    assert "Loom: +120 points" in " ".join(told)
    window.until(lambda: isinstance(window.scene, Tally))
    window.wait(2)
    assert "At par" in told[-1] + reader.settle()


def test_leaving_for_now_closes_the_maze_too(window, pad):
    sit(window, at_cards(TWO_KNOTS))
    pad.press(Action.PAUSE)
    pad.choose("leave")
    assert not any(isinstance(each, MazeScene | DescentTable) for each in window.app.scenes)
