import pygame

from game.engine.moves import DEAL
from game.ui import routes
from game.ui.desktop import sdl
from game.ui.input.intents import Action
from game.ui.screens.settings import controls
from game.ui.screens.settings.pad_setup import PATIENCE, PadSetupDialog
from tests.support.driver import Keyboard
from tests.ui.input.virtual_pads import restart


def give_the_needed_six(pad):
    pad.raw_button(2)
    pad.raw_button(1)
    for bits in (1, 4, 8, 2):
        pad.hat(bits)


def heard(window, monkeypatch):
    intents = []
    monkeypatch.setattr(window.app, "handle", intents.append)
    return intents


def test_an_unknown_pad_is_announced_and_sets_itself_up(window, plug, monkeypatch):
    table, pad = window.sit("labyrinth", 1), plug()
    assert any(pad.name in each.text for each in window.app.toasts.notices)
    pad.raw_button(9)
    give_the_needed_six(pad)
    for button in (3, 1, 0, 4, 5):  # The second is taken already.
        pad.raw_button(button)
    # A trigger that is an axis and a button at once, then one that is only an axis.
    pad.axis(4, 32767)
    pad.raw_button(6)
    pad.axis(4, -32768)
    pad.push(5, 32767, rest=-32768)
    pad.raw_button(2)
    pad.raw_button(9)
    pad.push(0, 32767)
    pad.push(1, -32768)
    pad.raw_button(10)
    assert window.scene is table and table.game.moves == []
    pad.raw_button(0)
    assert table.game.moves == [DEAL]

    intents = heard(window, monkeypatch)
    give_the_needed_six(pad)
    pad.push(4, 32767, rest=-32768)
    pad.push(1, 32767)
    pad.raw_button(9)
    assert " ".join(each.value for each in intents) == "confirm cancel up down left right undo up pause"


def test_a_pad_with_axes_for_a_dpad_skips_the_rest_and_is_remembered(window, plug, monkeypatch):
    title, pad = window.scene, plug()
    for button in (0, 0, 1):
        pad.raw_button(button)
    for axis, value in ((1, -32768), (1, 32767), (0, -32768), (0, 32767)):
        pad.push(axis, value)
    for _ in range(9):
        pad.raw_button(0)
    assert window.scene is title
    sdl.add_pad_mapping(f"{pad.guid},Forgotten,a:b14")
    restart(window)
    intents = heard(window, monkeypatch)
    pad.push(0, -32768)
    pad.raw_button(1)
    assert intents == [Action.LEFT, Action.CANCEL]


def test_a_second_press_waiting_or_unplugging_changes_nothing(window, plug):
    title, pad = window.scene, plug()
    for leave in (lambda: pad.raw_button(0), lambda: window.wait(PATIENCE + 1), pad.unplug):
        pad.raw_button(0)
        pad.raw_button(0)
        assert isinstance(window.scene, PadSetupDialog)
        leave()
        window.step()
        assert window.scene is title
    assert window.app.profile.document("pads").read(dict) is None


def test_a_known_pad_is_set_up_anew_from_the_controls_page(window, plug):
    pad = plug(known=True)
    window.app.open(routes.CONTROLS)
    page = window.scene
    pad.choose("Set up a controller")
    for button in ("B", "A", "Up", "Down", "Left", "Right", *["B"] * 9):
        pad.button(button)
    assert window.scene is page
    pad.button("A")
    assert page not in window.app.scenes


def test_the_controls_page_has_every_action_and_takes_modifiers(window):
    assert sorted(each.value for group in controls.GROUPS.values() for each in group) == sorted(
        each.value for each in Action
    )
    window.app.open(routes.CONTROLS)
    keyboard = Keyboard(window)
    keyboard.choose("Hint")
    keyboard.key("h", mod=pygame.KMOD_RCTRL)
    assert window.app.settings.key_bindings == {"hint": ["ctrl+h"]}
