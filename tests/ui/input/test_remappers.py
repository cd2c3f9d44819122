"""Steam Input and its like add a virtual pad or keyboard that repeats the real pad."""

import pygame
import pytest

from game.ui.input.intents import Action


@pytest.fixture
def heard(window, monkeypatch):
    intents = []
    monkeypatch.setattr(window.app, "handle", intents.append)
    return intents


@pytest.mark.parametrize("repeated_as", ["A", "B"])
@pytest.mark.parametrize("real_first", [True, False])
def test_a_press_that_a_virtual_pad_repeats_counts_once(window, plug, heard, repeated_as, real_first):
    real = plug(known=True, vendor=0x054C, product=0x0CE6)
    virtual = plug(known=True, vendor=0x045E, product=0x028E)
    first, second = (real, virtual) if real_first else (virtual, real)
    for _ in range(2):
        for down in (True, False):
            first.hold("A", down)
            second.hold(repeated_as, down)
    assert heard == [Action.CONFIRM] * 2
    assert window.app.devices.label(Action.CONFIRM) == "Cross"


def test_a_press_that_is_repeated_as_a_key_counts_once(window, pad, heard):
    window.post(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0)
    pad.button("A")
    window.post(pygame.KEYUP, key=pygame.K_RETURN, mod=0)
    window.step()
    assert heard == [Action.CONFIRM] and window.app.devices.by_pad


def test_a_button_stuck_on_one_pad_does_not_silence_another(window, plug, heard):
    stuck, other = plug(known=True), plug(known=True)
    stuck.hold("A", True)
    window.step(0.2)
    other.button("B")
    assert heard == [Action.CONFIRM, Action.CANCEL]


def test_an_unknown_pad_behind_a_remapper_is_not_offered_for_setting_up(window, plug, heard):
    unknown, virtual, title = plug(), plug(known=True), window.scene
    for first, second in ((unknown, virtual), (virtual, unknown)):
        for down in (True, False):
            first.hold("A", down)
            second.hold("A", down)
    assert window.scene is title and heard == [Action.CONFIRM] * 2
