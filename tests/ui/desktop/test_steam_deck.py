import json

import pygame
import pytest

from game.ui.desktop import pacing
from game.ui.input.intents import Action, Interruption
from tests.support.driver import Window


@pytest.mark.parametrize("played_before", [False, True])
def test_it_fills_the_screen_from_the_first_start_and_names_the_decks_buttons(
    home, monkeypatch, played_before
):
    monkeypatch.setenv("SteamDeck", "1")
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [(1280, 800)])
    if played_before:
        home.mkdir()
        place = {"size": [1223, 688], "position": None, "maximised": False}
        (home / "window.json").write_text(json.dumps({"window_size": [0, 0], "screens": {"1280x800": place}}))
    window = Window(size=None)
    assert window.loop.display.fullscreen and window.app.devices.label(Action.UNDO) == "L2"
    window.app.handle(Action.FULLSCREEN)
    window.step()
    assert window.app.size == (1280, 800)
    window.close()
    window = Window(size=None)
    assert not window.loop.display.fullscreen
    window.close()


def test_waking_from_suspend_interrupts_play_and_finds_the_speakers_again(window, monkeypatch):
    heard, clock = [], [pacing.time.time()]
    monkeypatch.setattr(window.app.audio, "device_changed", lambda: heard.append("speakers"))
    monkeypatch.setattr(window.scene, "handle", heard.append)
    monkeypatch.setattr(pacing.time, "time", lambda: clock[0])
    gaps = iter([0, 0.5, 3600, 0])

    def step(seconds):
        heard.append("frame")
        if (gap := next(gaps, None)) is None:
            window.app.quit()
        clock[0] += gap or 0
        return True

    window.loop.pacer.was_away()
    monkeypatch.setattr(window.loop, "step", step)
    monkeypatch.setattr(window.loop, "close", lambda: None)
    assert window.loop.run() == 0
    monkeypatch.undo()
    assert heard == [*["frame"] * 3, Interruption.FOCUS_LOST, "speakers", "frame", "frame"]
