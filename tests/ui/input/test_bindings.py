import json
import os
import subprocess
import sys
from pathlib import Path

import pygame
import pytest

from game.player.settings import Settings
from game.ui.input import keys
from game.ui.input.bindings import DEFAULT_BUTTONS, DEFAULT_KEYS, binding_problems, key_bindings, pad_bindings
from game.ui.input.buttons import read_button
from game.ui.input.intents import Action, action_label
from tests.support.driver import Window


@pytest.fixture(autouse=True)
def not_a_mac(monkeypatch):
    monkeypatch.setattr(keys, "MAC", False)


@pytest.mark.parametrize(
    ("meant", "spellings"),
    {
        "u": ["U", " u "],
        "ctrl+z": [
            "ctrl+z",
            "Control + Z",
            "CTRL-Z",
            "z+ctrl",
            "Right Ctrl+Z",
            "lctrl z",
            "Ctrl\u00a0+\u00a0Z",
        ],
        "ctrl+alt+shift+f5": ["Shift+Option+Control+F5"],
        "shift+cmd+z": ["Command+Shift+Z"],
        "ctrl++": ["ctrl++", "Ctrl + +", "ctrl+plus"],
        "ctrl+-": ["ctrl+-", "Ctrl-Minus"],
        "shift+[+]": ["Shift + [+]", "shift+keypad +"],
        "[8]": ["Num 8", "KP_8", "numpad8"],
        "[-]": ["Num -"],
        "page up": ["PageUp", "Page_Up", "PgUp", "page-up"],
        "escape": ["Esc"],
        "left": ["Left Arrow", "ArrowLeft"],
        "ctrl+left": ["Left Ctrl + Left"],
        "space": [" ", "Spacebar"],
        "ü": ["Ü"],
        None: ["", "ctrl", "ctrl+", "left shift", "zz", "ctrl+z+y", "hyper+z", "\x1b", "ctrl+" * 999 + "z"],
    }.items(),
)
def test_a_key_is_read_however_it_is_spelt(meant, spellings):
    assert [keys.read_chord(each) for each in spellings] == [meant] * len(spellings)


def test_every_key_that_can_be_recorded_is_read_back():
    for code in {code for name, code in vars(pygame).items() if name.startswith("K_")}:
        for name in keys.key_names(pygame.Event(pygame.KEYDOWN, key=code)):
            assert keys.read_chord(f"shift+{name}") == f"shift+{name}"
            assert keys.key_label(name)


def test_a_button_is_read_by_any_pads_name_for_it():
    written = ["a", "Cross", "L1", "zr", "D-pad Up", "select", "Z"]
    assert [read_button(each) for each in written] == ["A", "A", "LB", "RT", "Up", "Back", None]


@pytest.mark.parametrize(
    ("defaults", "read"), [(DEFAULT_KEYS, keys.read_chord), (DEFAULT_BUTTONS, read_button)]
)
def test_the_defaults_are_well_spelt_and_do_not_clash(defaults, read):
    controls = [control for each in defaults.values() for control in each]
    assert [read(each) for each in controls] == controls
    assert len(set(controls)) == len(controls)


def test_every_action_has_a_name_of_its_own():
    assert len({action_label(action) for action in Action}) == len(Action)


def test_a_change_wins_over_a_default():
    settings = Settings(key_bindings={"undo": ["U"], "Hint": ["j"], "New deal": ["ctrl+z"]})
    bindings = key_bindings(settings)
    found = [bindings.action_for(each) for each in ("u", "j", "ctrl+z", "h")]
    assert found == [Action.UNDO, Action.HINT, Action.NEW_DEAL, None]
    assert bindings.controls(Action.TALON) == binding_problems(settings) == []


def test_rebinding_replaces_an_entry_of_another_spelling():
    settings = Settings(key_bindings={"Hint": ["j"]})
    key_bindings(settings).rebind(Action.HINT, "x")
    assert settings.key_bindings == {"hint": ["x"]}


@pytest.mark.parametrize(
    ("changes", "named"),
    [
        ({"undoo": ["u"]}, "'undoo' is not an action"),
        ({"undo": ["ctrl+zed"]}, "'undo' has 'ctrl+zed', which is not a key"),
        ({"undo": ["Super+D"]}, "'undo' has 'Super+D', which the system keeps"),
        ({"hint": ["j"], "undo": ["J"]}, "'undo' has 'J', which “Hint” has already"),
        ({"undo": ["up"]}, "'up' cannot be left with no control"),
        ({"cancel": []}, "'cancel' cannot be left with no control"),
        ({"undo": ["{x}"]}, "'{x}'"),
    ],
)
def test_an_entry_that_cannot_work_is_named_and_the_default_stays(changes, named):
    settings = Settings(key_bindings=changes)
    (problem,) = binding_problems(settings)
    assert "key_bindings" in problem and named in problem
    for action in (Action.UNDO, Action.UP, Action.CANCEL):
        assert key_bindings(settings).controls(action) == DEFAULT_KEYS[action]


def test_no_file_can_leave_a_pad_unable_to_confirm():
    settings = Settings(pad_bindings={"confirm": [], "cancel": ["a"], "hint": ["b", "rs"]})
    bindings = pad_bindings(settings)
    found = [bindings.action_for(each) for each in ("A", "B", "RS")]
    assert found == [Action.CONFIRM, Action.CANCEL, Action.HINT]
    assert len(binding_problems(settings)) == 2


def test_problems_are_found_without_a_display():
    script = (
        "from game.player.settings import Settings; from game.ui.input.bindings import binding_problems;"
        "assert len(binding_problems(Settings(key_bindings={'undo': ['Page Up', 'nonsense']}))) == 1"
    )
    environment = os.environ | {"SDL_VIDEODRIVER": "none-at-all"}
    subprocess.run([sys.executable, "-c", script], cwd=Path(__file__).parents[3], env=environment, check=True)


def test_the_window_gives_a_notice(home):
    home.mkdir()
    (home / "settings.json").write_text(json.dumps({"format": 1, "pad_bindings": {"undo": ["Q"]}}), "utf-8")
    window = Window()
    notices = [toast.text for toast in window.app.toasts.notices]
    window.close()
    assert any("pad_bindings: 'undo' has 'Q'" in each for each in notices)
