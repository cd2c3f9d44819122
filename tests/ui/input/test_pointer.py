import struct

import pygame
import pytest

from game.player.settings import Settings
from game.ui.desktop import sdl
from game.ui.input import pointer
from game.ui.input.devices import Devices
from game.ui.input.intents import Gesture

FRAME = 1 / 60


@pytest.fixture
def devices(monkeypatch):
    monkeypatch.setattr(pointer, "MAC", False)
    pygame.display.init()
    pygame.event.clear()
    made = Devices(Settings())
    made.in_menu = True
    return made


def frame(devices, *events):
    return devices.repeats(FRAME) + [intent for each in events for intent in devices.intents(each, 2, False)]


def settle(devices):
    intents = [intent for _ in range(180) for intent in frame(devices)]
    assert frame(devices) == []
    return intents


def scroll(devices, step, count):
    """Through SDL's own queue and pygame's filter, adding up fractions as SDL does."""
    intents, fraction = [], 0
    for _ in range(count):
        whole, fraction = int(fraction + step), fraction + step - int(fraction + step)
        event = struct.pack("4I2iI2f2i12x", pygame.MOUSEWHEEL, 0, 0, 0, 0, whole, 0, 0, step, 0, 0)
        sdl.library().SDL_PushEvent(event)
        intents += frame(devices, *pygame.event.get())
    return intents


@pytest.mark.parametrize("step", [1 / 16, 0.5, -0.25, 1.5, 1])
def test_a_trackpad_scrolls_as_far_as_a_wheel(devices, step):
    intents = scroll(devices, step, 32) + settle(devices)
    assert {each.gesture for each in intents} == {Gesture.WHEEL}
    assert sum(each.wheel for each in intents) == pytest.approx(32 * step)


def test_a_wheel_answers_at_once_and_a_trackpad_smoothly(devices):
    assert [each.wheel for each in scroll(devices, -1, 1)] == [-1]
    assert max(each.wheel for each in scroll(devices, 1 / 8, 32)) < 0.5


def touch(devices, *places, rest=0, finger=True):
    def event(kind, place):
        return pygame.Event(kind, pos=place, button=1, touch=finger)

    intents = frame(devices, event(pygame.MOUSEBUTTONDOWN, places[0]))
    for place in places[1:]:
        intents += frame(devices, event(pygame.MOUSEMOTION, place))
    for _ in range(rest):
        intents += frame(devices)
    return intents + frame(devices, event(pygame.MOUSEBUTTONUP, places[-1]))


def gestures(intents):
    return {each.gesture for each in intents}


UPWARDS = [(100, y) for y in range(400, 299, -10)]
PLAIN = {Gesture.PRESS, Gesture.MOVE, Gesture.RELEASE}


def test_a_list_follows_the_finger(devices):
    intents = touch(devices, *UPWARDS, rest=12) + settle(devices)
    assert sum(each.wheel for each in intents if each.gesture is Gesture.SCROLL) == -200
    assert devices.by_touch


def test_a_flung_list_coasts_until_it_is_caught(devices):
    touch(devices, *UPWARDS)
    assert sum(each.wheel for each in settle(devices)) < -200
    touch(devices, *UPWARDS)
    assert Gesture.PRESS not in gestures(touch(devices, (100, 300)))
    assert settle(devices) == []


def test_a_shaky_tap_a_slide_and_a_mouse_do_not_scroll(devices):
    assert gestures(touch(devices, (100, 400), (103, 407))) == PLAIN
    assert gestures(touch(devices, (100, 400), (130, 402), (160, 480))) == PLAIN
    assert gestures(touch(devices, *UPWARDS, finger=False)) == PLAIN
    assert not devices.by_touch


def test_on_the_table_a_finger_drags(devices):
    devices.in_menu = False
    assert gestures(touch(devices, *UPWARDS) + settle(devices)) == PLAIN
