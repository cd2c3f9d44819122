import pygame
import pytest
from pygame import (
    KMOD_CAPS,
    KMOD_LALT,
    KMOD_LCTRL,
    KMOD_LGUI,
    KMOD_LSHIFT,
    KMOD_MODE,
    KMOD_NUM,
    KMOD_RALT,
    KMOD_RCTRL,
    KMOD_RGUI,
    KMOD_RSHIFT,
)

from game.player.settings import Settings
from game.ui.input import keys
from game.ui.input.devices import Devices
from game.ui.input.intents import Action


@pytest.fixture
def devices(monkeypatch):
    def make(mac=False, **bindings):
        monkeypatch.setattr(keys, "MAC", mac)
        return Devices(Settings(key_bindings=bindings))

    return make


def pressed(devices, key, mod=0, takes_text=False, **details):
    code = ord(key) if isinstance(key, str) else key
    return devices.intents(pygame.Event(pygame.KEYDOWN, key=code, mod=mod, **details), 1, takes_text)


@pytest.mark.parametrize(
    ("key", "mod", "action"),
    [
        ("z", KMOD_LCTRL, Action.UNDO),
        ("z", KMOD_RCTRL | KMOD_CAPS | KMOD_NUM, Action.UNDO),
        ("z", KMOD_LCTRL | KMOD_RSHIFT, Action.REDO),
        ("y", KMOD_RCTRL, Action.REDO),
        ("n", KMOD_LCTRL, Action.NEW_DEAL),
        (",", KMOD_LCTRL, Action.SETTINGS),
        ("q", KMOD_LCTRL, Action.QUIT),
        ("w", KMOD_RCTRL, Action.QUIT),
        ("d", KMOD_LSHIFT, Action.DEAL),
        (pygame.K_F2, 0, Action.NEW_DEAL),
        (pygame.K_RETURN, KMOD_LALT, Action.FULLSCREEN),
        (pygame.K_KP_ENTER, KMOD_RALT, Action.FULLSCREEN),
        (pygame.K_KP_8, KMOD_NUM, Action.UP),
        (pygame.K_KP_4, 0, Action.LEFT),
        (pygame.K_KP_5, 0, Action.CONFIRM),
    ],
)
def test_the_usual_shortcuts_and_the_keypad(devices, key, mod, action):
    assert pressed(devices(), key, mod) == [action]


@pytest.mark.parametrize(
    ("key", "mod", "action"),
    [
        ("z", KMOD_LGUI, Action.UNDO),
        ("z", KMOD_RGUI | KMOD_LSHIFT, Action.REDO),
        (",", KMOD_LGUI, Action.SETTINGS),
        ("q", KMOD_LGUI, Action.QUIT),
        ("f", KMOD_LGUI | KMOD_LCTRL, Action.FULLSCREEN),
    ],
)
def test_a_macs_shortcuts(devices, key, mod, action):
    assert pressed(devices(mac=True), key, mod) == [action]
    assert pressed(devices(), key, mod) == []


@pytest.mark.parametrize("mac", [False, True])
@pytest.mark.parametrize("in_menu", [False, True])
def test_the_systems_own_shortcuts_do_nothing(devices, mac, in_menu):
    each = devices(mac)
    each.in_menu = in_menu
    for mod in (KMOD_LGUI, KMOD_RGUI, KMOD_LALT, KMOD_RALT, KMOD_MODE, KMOD_LCTRL | KMOD_RALT, KMOD_RCTRL):
        for key in ("d", "h", "m", "t", " ", pygame.K_TAB, pygame.K_LEFT, pygame.K_ESCAPE):
            assert pressed(each, key, mod) == []


def test_a_binding_with_modifiers_wins_over_a_shortcut(devices):
    each = devices(hint=["Control + N"], deal=["[8]"])
    assert pressed(each, "n", KMOD_RCTRL) + pressed(each, "n") == [Action.HINT, Action.NEW_DEAL]
    assert pressed(each, pygame.K_KP_8) == [Action.DEAL]
    assert (each.label(Action.HINT), each.label(Action.QUIT)) == ("Ctrl+N", "Ctrl+Q")
    assert devices(mac=True).label(Action.QUIT) == "Cmd+Q"


def test_other_alphabets_have_the_shortcuts_and_their_own_letters(devices):
    each = devices(hint=["Ж"], undo=["ф"])
    assert pressed(each, "й", KMOD_LCTRL, scancode=pygame.KSCAN_Q) == [Action.QUIT]
    assert pressed(each, "ж", scancode=pygame.KSCAN_SEMICOLON) == [Action.HINT]
    assert pressed(each, "ф", scancode=pygame.KSCAN_A) == [Action.UNDO]


def test_recording_a_key_takes_its_modifiers_but_not_the_systems_shortcuts(devices):
    each, heard = devices(), []
    each.listener = lambda _, control: heard.append(control)
    for key, mod in [(pygame.K_RCTRL, KMOD_RCTRL), ("\t", KMOD_LALT), ("k", KMOD_RSHIFT | KMOD_RCTRL)]:
        assert pressed(each, key, mod) == []
    assert heard == ["ctrl+shift+k"]


def test_in_a_field_a_key_that_writes_does_nothing_else(devices):
    each = devices()
    each.in_menu = True
    for key, mod in [("t", 0), (" ", 0), ("q", KMOD_LCTRL | KMOD_RALT), (pygame.K_KP_8, KMOD_NUM)]:
        assert pressed(each, key, mod, takes_text=True) == []
    assert pressed(each, pygame.K_KP_8, takes_text=True) == [Action.UP]
    assert pressed(each, "q", KMOD_LCTRL, takes_text=True) == [Action.QUIT]
