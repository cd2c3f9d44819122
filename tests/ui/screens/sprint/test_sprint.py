"""The Sprint, through the real loop."""

import pygame
import pytest

from game.sprint.seeds import seed_code
from game.ui import routes
from game.ui.desktop import clipboard
from game.ui.input.intents import Action, Interruption
from game.ui.screens.sprint.result import SprintResultPage
from game.ui.table.spots import spot_of
from game.ui.table.view import TableView
from tests.support.driver import Keyboard, Mouse
from tests.ui.reader.listener import Listener
from tests.ui.screens.sprint.playing import clear_table, right_build, start, wrong_build


@pytest.fixture(params=["mouse", "keyboard", "pad"])
def player(window, request):
    window.app.settings.reduced_motion = True
    if request.param == "pad":
        return request.getfixturevalue("pad")
    return (Mouse if request.param == "mouse" else Keyboard)(window)


def run_out(window):
    window.step(400)
    window.until(lambda: isinstance(window.scene, SprintResultPage))
    return window.scene


def test_from_the_title_to_a_miss_tried_again_and_one_more_go(window, player, monkeypatch):
    copied = []
    monkeypatch.setattr(clipboard, "copy", copied.append)
    for widget_id in ("sprint", "timed"):
        player.choose(widget_id)
    seed = window.scene.sprint.tables.seed
    for _ in range(3):
        clear_table(player)
    player.move(wrong_build(window))
    page = run_out(window)
    player.choose("share")
    assert "🟩🟩🟩🟥" in copied[0] and seed_code(seed) in copied[0]
    player.choose("miss-4")
    player.move(wrong_build(window))
    clear_table(player)
    window.until(lambda: window.scene is page)
    assert [each.value for each in page.widgets if each.id == "miss-4"] == ["Solved"]
    player.choose("again")
    assert window.scene.sprint.tables.seed != seed and len(window.app.scenes) == 3


def test_no_animation_holds_up_the_next_build(window):
    scene, keyboard = start(window), Keyboard(window)
    for _ in range(6):
        clear_table(keyboard)
        assert scene.view.moving
    assert scene.sprint.story == "c" * 6 and scene.game.state == scene.sprint.judge.state


def test_a_double_click_makes_no_build_on_the_next_table(window):
    window.app.settings.one_click = window.app.settings.reduced_motion = True
    scene, mouse, move = start(window), Mouse(window), right_build(window)
    mouse.click(mouse.at(spot_of(scene.game.state, move.source)), times=3)
    assert len(scene.sprint.story) == 1 and not scene.sprint.judge.builds


@pytest.mark.parametrize("cause", [Action.PAUSE, Interruption.FOCUS_LOST, Interruption.PAD_LOST])
def test_a_pause_stops_the_clock_and_hides_the_cards(window, monkeypatch, cause):
    scene, keyboard = start(window), Keyboard(window)
    clear_table(keyboard)
    window.wait(1)
    window.app.handle(cause)
    left = scene.sprint.left
    with monkeypatch.context() as patch:
        patch.setattr(TableView, "draw", lambda *_: pytest.fail("the cards are shown"))
        window.step(60)
        keyboard.choose("settings")
        keyboard.press(Action.CANCEL)
        window.step(60)
    assert scene.sprint.left == left < 180
    keyboard.choose("resume")
    window.step(5)
    assert scene.sprint.left == pytest.approx(left - 5, abs=0.1)


def test_closing_the_window_records_the_sprint(window):
    scene = start(window)
    clear_table(Keyboard(window))
    window.post(pygame.QUIT)
    window.step()
    assert scene.attempt.result.story == "c"


def test_presses_meant_for_the_cards_do_not_land_on_the_result(window):
    scene, keyboard = start(window), Keyboard(window)
    clear_table(keyboard)
    window.step(400)
    keyboard.press(Action.BEST, Action.CONFIRM, Action.CONFIRM)
    assert window.scene is scene and scene.sprint.story == "c"


def test_the_combo_is_heard_to_build_and_to_break(window, monkeypatch):
    sounds, layers, keyboard = [], [], Keyboard(window)
    monkeypatch.setattr(window.app, "sound", lambda name, pan=0: sounds.append(name))
    monkeypatch.setattr(window.app.audio, "play_piece", lambda piece, count=1: layers.append(count))
    start(window)
    for _ in range(7):
        clear_table(keyboard)
    keyboard.move(wrong_build(window))
    counts = [sounds.count(name) for name in ("combo-up", "table-clear", "time-gain", "combo-break")]
    assert counts == [13, 7, 2, 1] and (max(layers), layers[-1]) == (3, 1)


def test_with_reduced_motion_the_cards_are_still_at_once(window):
    window.app.settings.reduced_motion = True
    scene, keyboard = start(window), Keyboard(window)
    for _ in range(7):
        clear_table(keyboard)
        window.step()
        assert not (scene.view.moving or scene.effects.active or scene.scoreboard.animating)
    window.wait(2)
    assert not scene.animating


def test_an_untimed_sprint_is_left_and_continued(window):
    keyboard = Keyboard(window)
    window.app.open(routes.SPRINT)
    keyboard.choose("untimed")
    clear_table(keyboard)
    keyboard.press(Action.DEAL, Action.PAUSE)
    keyboard.choose("leave")
    assert window.scene.focused.value == "Continue at table 3"
    keyboard.press(Action.CONFIRM)
    assert window.scene.sprint.story == "cs"


def test_a_screen_reader_hears_each_verdict_and_the_next_table(window):
    reader = Listener(window)
    start(window, timed=False)
    assert "Table 1, par 1" in reader.settle()
    clear_table(reader.keyboard)
    said = reader.settle()
    assert said.startswith("Cleared. Table 2, par 1.") and "Column 3" in said
    clear_table(reader.keyboard)
    reader.keyboard.move(right_build(window))
    assert "Right. 1 build left" in reader.settle()
    clear_table(reader.keyboard)
    reader.keyboard.move(wrong_build(window))
    assert "Missed" in reader.settle()
    window.wait(4)
    assert "3 tables cleared" in reader.settle()


def test_every_scene_is_reached_and_left(window, player):
    def back():
        player.choose("back") if isinstance(player, Mouse) else player.press(Action.CANCEL)

    def table_menu():
        if isinstance(player, Mouse):
            player.click(window.app.pen.pixels(window.scene.hud.buttons()[Action.PAUSE].center))
        else:
            player.press(Action.PAUSE)

    title = window.scene
    player.choose("sprint")
    front = window.scene
    player.choose("timed")
    for way in ("again", "end"):
        clear_table(player)
        player.move(wrong_build(window))
        table_menu()
        player.choose(way)
    for widget_id in ("score-1", "miss-2"):
        player.choose(widget_id)
    table_menu()
    back()
    assert window.scene is front
    player.choose("last")
    back()
    player.choose("untimed")
    table_menu()
    player.choose("leave")
    back()
    assert window.scene is title


def test_a_number_in_the_code_field_is_a_seed(window):
    keyboard = Keyboard(window)
    for widget_id in ("sprint", "code"):
        keyboard.choose(widget_id)
    keyboard.type("77")
    keyboard.press(Action.CONFIRM)
    assert window.scene.sprint.tables.seed == 77
