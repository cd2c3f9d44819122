import pytest

from game.engine.moves import DEAL
from game.ui.desktop import sdl
from game.ui.input.intents import Action
from game.ui.input.pad_mappings import MAPPING_FILE, PadMappings
from tests.ui.input.virtual_pads import restart


def test_prompts_name_the_buttons_of_the_pad_in_hand(window, plug):
    makes = {
        ("A", "LT", "Menu"): plug(known=True, vendor=0x045E, product=0x02EA),
        ("Cross", "L2", "Options"): plug(known=True, vendor=0x054C, product=0x0CE6),
        ("A", "ZL", "+"): plug(known=True, vendor=0x057E, product=0x2009),
        ("A", "L2", "Menu"): plug(known=True, vendor=0x28DE, product=0x1205),
    }
    for labels, pad in makes.items():
        pad.press(Action.DOWN)
        assert tuple(map(window.app.devices.label, (Action.CONFIRM, Action.UNDO, Action.PAUSE))) == labels


def test_a_nintendo_pad_that_reports_by_place_keeps_its_own_letters(window, plug, monkeypatch):
    monkeypatch.setenv("SDL_GAMECONTROLLER_USE_BUTTON_LABELS", "0")
    plug(known=True, vendor=0x057E, product=0x2009).press(Action.DOWN)
    assert [window.app.devices.label(each) for each in (Action.CONFIRM, Action.DEAL)] == ["B", "X"]


def test_playstation_pads_may_rumble_over_bluetooth(window):
    assert all(sdl.hint_is_on(f"SDL_JOYSTICK_HIDAPI_{each}_RUMBLE", default=False) for each in ("PS4", "PS5"))


@pytest.mark.parametrize("by_variable", [False, True])
def test_a_mapping_file_makes_a_pad_usable(window, plug, home, monkeypatch, by_variable):
    pad, path = plug(), home / ("mine.txt" if by_variable else MAPPING_FILE)
    if by_variable:
        monkeypatch.setenv("SDL_GAMECONTROLLERCONFIG_FILE", str(path))
    lines = ["# Mine", f" {pad.guid},Mine,a:b0,y:b7,", "nonsense", f"{pad.guid},Mine,y:b1,platform:Android,"]
    home.mkdir(exist_ok=True)
    path.write_bytes("\r\n".join(lines).encode("utf-8-sig"))
    restart(window)
    assert any(path.name in each.text and "line 3" in each.text for each in window.app.toasts.notices)
    table = window.sit("labyrinth", 1)
    pad.raw_button(7)
    assert table.game.moves == [DEAL]


def test_a_missing_mapping_file_is_named(window, monkeypatch, home):
    assert PadMappings(window.app.profile).load() == []
    monkeypatch.setenv("SDL_GAMECONTROLLERCONFIG_FILE", str(home / "gone.txt"))
    (problem,) = PadMappings(window.app.profile).load()
    assert "gone.txt" in problem
