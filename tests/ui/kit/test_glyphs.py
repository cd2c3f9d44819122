import pygame
import pytest

from game.content.themes.library import Themes
from game.player.settings import Settings
from game.ui.art.theme_art import ThemeArt
from game.ui.draw.canvas import Canvas
from game.ui.draw.pen import Pen
from game.ui.input.buttons import DPAD, FACES, SIDES, Make, button_label
from game.ui.input.devices import Devices
from game.ui.input.intents import Action, Device
from game.ui.kit import glyphs

BUTTONS = (*FACES, *DPAD, *SIDES, "Back", "Start")


@pytest.fixture(params=["heritage", "neon", "clear"])
def pen(request, home):
    pygame.font.init()
    return Pen.centred(Canvas(), ThemeArt(Themes(home).theme(request.param)), (1280, 720), 1)


def drawn(pen, control, make):
    surface = pygame.Surface((200, 60), pygame.SRCALPHA)
    width = glyphs.draw_glyph(pen, control, make, (10, 30))
    pen.canvas.forget()
    pen.canvas.paint(surface)
    assert pygame.Rect(9, 17, width + 2, 26).contains(surface.get_bounding_rect())
    return pygame.image.tobytes(surface, "RGBA")


def test_no_two_controls_of_a_device_look_or_read_alike(pen):
    for make in Make:
        assert len({drawn(pen, button, make) for button in BUTTONS}) == len(BUTTONS)
        assert len({button_label(button, make) for button in BUTTONS}) == len(BUTTONS)
    keys = ("up", "down", "left", "right", "return", "enter", "z", "ctrl+shift+z", "8", "[8]")
    assert len({drawn(pen, key, None) for key in keys}) == len(keys)


def test_each_make_has_its_own_markings(pen):
    assert len({drawn(pen, "A", make) for make in (Make.XBOX, Make.PLAYSTATION, Make.NINTENDO)}) == 3
    assert drawn(pen, "A", Make.NINTENDO_BY_PLACE) == drawn(pen, "B", Make.NINTENDO)


def test_an_action_with_no_control_takes_no_room(pen):
    devices = Devices(Settings())
    assert glyphs.draw_control(pen, devices, Action.MUTE, (0, 0)) > 0
    devices.current = Device.PAD
    assert glyphs.draw_control(pen, devices, Action.MUTE, (0, 0)) == 0
