"""The whole game by gamepad alone and by keyboard alone."""

import pkgutil
import re
import statistics
from datetime import date
from importlib import import_module

import pygame
import pytest

from game.engine.moves import DEAL, parse_move
from game.player.supply.codes import encode
from game.ui import routes, screens
from game.ui.input.intents import Action, Device
from game.ui.kit.scene import Scene
from game.ui.screens.play.result import ResultPanel
from game.ui.table.spots import Spot, Zone
from tests.cardsets import samples
from tests.support.driver import Keyboard, Mouse, Pad

ACE = Spot(Zone.COLUMN, 5, 3)


@pytest.fixture(params=["pad", "keyboard"])
def player(request, window):
    return request.getfixturevalue("pad") if request.param == "pad" else Keyboard(window)


@pytest.fixture
def holding(window, pad):
    """A table on which the pad has picked up an Ace."""
    window.app.settings.autodrop = False
    table = window.sit("napoleons-guards", 9512)
    table.pointing.cursor.spot = ACE
    pad.press(Action.CONFIRM)
    assert table.pointing.hand.held
    return table


def choose(player, *labels):
    for label in labels:
        player.choose(label)


# The others are played by pad and by keyboard in their own tests.
TOURED = r"game\.ui\.screens\.(title|games|appearance|settings|play|common)\."


def every_scene(kind=Scene):
    for each in kind.__subclasses__():
        if not each.__subclasses__() and re.match(TOURED, each.__module__):
            yield each
        yield from every_scene(each)


@pytest.mark.parametrize(
    ("deck", "name"), [("Three Trumps", "Three Trumps"), ("French", "Napoleon's Guards")]
)
def test_from_the_title_to_a_win_in_each_family(window, player, deck, name):
    choose(player, "Classic", deck, name, "New deal")
    player.press(Action.PAUSE)
    choose(player, "appearance", "theme")
    player.press(Action.CANCEL, Action.CANCEL)
    player.play_out()
    assert isinstance(window.scene, ResultPanel)
    assert window.app.settings.theme == "neon"


def test_every_scene_can_be_visited_and_left(window, player, home, monkeypatch):
    app, visited = window.app, {type(window.scene)}
    push, app.settings.reduced_motion = app.push, True
    monkeypatch.setattr(app, "push", lambda scene: (visited.add(type(scene)), push(scene)))

    def visit(*labels):
        before = list(app.scenes)
        choose(player, *labels)
        assert app.scenes != before
        player.press(*[Action.CANCEL] * (len(app.scenes) - len(before)))
        assert app.scenes == before

    for labels in (
        ["appearance", "card-1"],
        ["appearance", "card_back"],
        ["appearance", "import"],
        ["code"],
        ["settings", "controls"],
    ):
        visit(*labels)
    pictures = samples.write(home.parent / "pack", samples.loose())
    for dropped in (pictures, pictures / "back.png"):
        window.post(pygame.DROPFILE, file=str(dropped))
        window.step()
        window.until(lambda: window.scene.focused.id != "cancel", frame=0)
        player.press(Action.CANCEL)
    choose(player, "settings", "controls", "Hint")
    window.wait(7)
    player.choose("set-up-pad")
    app.back_to(routes.CONTROLS)
    player.press(Action.CANCEL, Action.CANCEL)
    choose(player, "Classic", "French", "Triple Line")
    visit("Rules")
    choose(player, "Time attack")
    player.press(Action.PAUSE)
    player.choose("resume")
    window.scene.sitting.mode.tick(9999)
    window.wait(1)
    choose(player, "Leave", "Labyrinth", "Deal by number")
    if isinstance(player, Pad):
        player.choose("1")
    else:
        player.type("1")
    player.choose("Done")
    table = window.scene
    while moves := table.game.rules.legal_moves(table.game.state):
        player.move(moves[-1])
        window.until(lambda: not table.sitting.playing_itself)
    window.wait(2)
    choose(player, "Look at the table")
    player.press(Action.HINT)
    choose(player, "decline")
    player.press(Action.PAUSE)
    choose(player, "help", "review", "accept")
    player.press(Action.CANCEL, Action.PAUSE)
    choose(player, "Save and leave", "Back", "Five Trumps", "New deal")
    player.play_out()
    monkeypatch.setattr(app.dealer.book, "offer", lambda *_: None)
    choose(player, "New deal", "Play any deal")
    player.press(Action.PAUSE)
    choose(player, "Save and leave", "Back", "Back", "Quit")
    assert app.scenes == []
    for module in pkgutil.walk_packages(screens.__path__, f"{screens.__name__}."):
        import_module(module.name)
    assert set(every_scene()) - visited == set()


@pytest.mark.parametrize("game_id", ["santali-plus", "napoleons-guards"])
def test_a_winning_line_takes_few_presses(window, pad, game_id):
    window.app.settings.reduced_motion = True
    level = window.app.catalog.level(game_id)
    window.sit(game_id, window.app.dealer.book.daily(level, date(2030, 1, 1)).deal)
    assert statistics.median(pad.play_out()) <= 4


def test_unplugging_returns_the_card_and_the_pad_works_again(window, pad, holding):
    pad.unplug()
    window.step()
    window.until(lambda: not holding.animating)
    assert holding.pointing.hand.held is None
    assert {each.x for each in holding.view.motion.sprites.values() if each.seat.spot == ACE} == {
        holding.view.table.boxes[ACE].x
    }
    pad.plug()
    pad.press(Action.BEST)
    assert holding.game.moves == [parse_move("t6-f")]


def test_two_pads_share_a_move_and_an_idle_one_may_leave(window, pad, holding):
    other = Pad(window)
    try:
        other.press(Action.CONFIRM)
        pad.press(Action.CONFIRM)
    finally:
        other.unplug()
    window.step()
    pad.press(Action.CONFIRM)
    assert holding.game.moves == [parse_move("t6-f")] * 2


def test_a_move_begun_on_the_pad_is_finished_by_mouse(window, holding):
    mouse = Mouse(window)
    mouse.click(mouse.at(Spot(Zone.COLUMN, 6, 3)))
    assert holding.game.moves == [parse_move("t6-t7")]
    assert window.app.devices.current is Device.MOUSE


def test_a_drag_is_finished_by_pad(window, pad, holding):
    pad.press(Action.CANCEL)
    mouse = Mouse(window)
    mouse.down(mouse.at(ACE))
    mouse.point((300, 600))
    window.step()
    pad.press(Action.NEXT, Action.CONFIRM)
    mouse.up((300, 600))
    window.step()
    assert holding.game.moves == [parse_move("t6-t7")]
    assert window.app.devices.label(Action.CONFIRM) == "A"


def test_the_stick_has_a_dead_zone_and_repeats(window, pad):
    pad.press(Action.DOWN)
    window.app.open(routes.ENTER_CODE)
    keys = window.scene
    pad.axis(0, 9000)
    window.wait(1)
    assert keys.focus == 0
    pad.axis(0, 30000)
    assert keys.focus == 1
    window.wait(1)
    pad.axis(0, 0)
    reached = keys.focus
    window.wait(1)
    assert keys.focus == reached > 2


def test_rumble_can_be_turned_off(window, pad, holding, monkeypatch):
    pulses = []
    monkeypatch.setattr(window.app.devices.pads, "rumble", lambda *pulse: pulses.append(pulse))
    pad.press(Action.CONFIRM)
    window.app.settings.rumble = False
    pad.press(Action.BEST)
    assert (holding.game.played, len(pulses)) == (2, 1)


def test_a_button_is_rebound_by_swapping_and_reset(window, pad):
    choose(pad, "Settings", "Keys and buttons", "Deal")
    pad.button("X")
    table = window.sit("labyrinth", 1)
    pad.button("X")
    assert table.game.moves == [DEAL]
    assert window.app.settings.pad_bindings == {"deal": ["X"], "best": ["Y"]}
    window.app.pop()
    pad.choose("Reset to defaults")
    assert window.app.settings.pad_bindings == {}


def test_typing_searches_the_picker(window):
    keyboard = Keyboard(window)
    keyboard.choose("Classic")
    keyboard.type("santali p")
    keyboard.press(Action.CONFIRM, Action.CONFIRM)
    assert window.scene.game.level.id == "santali-plus"


def test_a_copied_code_can_be_pasted(window):
    keyboard = Keyboard(window)
    window.sit("oberon", 77)
    keyboard.press(Action.CANCEL)
    choose(keyboard, "game", "copy-code", "back", "Save and leave", "Enter a code")
    keyboard.key("v", mod=pygame.KMOD_LCTRL)
    assert window.scene.value == encode("oberon", 77)
    keyboard.press(Action.CONFIRM)
    assert (window.scene.game.level.id, window.scene.game.deal) == ("oberon", 77)


def test_menus_answer_to_enter_whatever_has_been_rebound(window):
    keyboard = Keyboard(window)
    choose(keyboard, "Settings", "Keys and buttons", "Hint")
    keyboard.key("return")
    assert window.app.devices.keys.label(Action.CONFIRM) == "H"
    keyboard.choose("Reset to defaults")
    assert window.app.settings.key_bindings == {}


def test_letter_keys_work_on_a_layout_without_latin_letters(window):
    table = window.sit("labyrinth", 1)
    window.post(pygame.KEYDOWN, key=ord("в"), scancode=pygame.KSCAN_D, mod=0, unicode="в")
    window.step()
    assert table.game.moves == [DEAL]
