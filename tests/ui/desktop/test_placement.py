import json

import pygame
import pytest
from pygame import Rect

from game.player.profile import Profile
from game.ui.desktop import sdl
from game.ui.desktop.display import Display
from game.ui.desktop.placement import Place, Placements, fitting_size, within_reach

LAPTOP, MONITOR = (1366, 768), (2560, 1440)


@pytest.fixture
def session(monkeypatch):
    """Opens a window on these screens, moves it, and closes it. Returns where it opened."""

    def run(screens, size=None, position=None, maximised=False):
        monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: screens)
        monkeypatch.setattr(sdl, "is_maximised", lambda _: maximised)
        profile = Profile()
        placements = Placements(profile)
        window = Display(None, placements, fullscreen=False).window
        opened = placements.opening()
        window.size, window.position = size or window.size, position or window.position
        placements.keep(window)
        window.destroy()
        profile.close()
        return opened

    return run


@pytest.mark.parametrize("screen", [(1024, 600), (1280, 720), (1280, 800), LAPTOP, (1080, 1920), MONITOR])
def test_the_first_size_leaves_room_for_the_bars(screen):
    width, height = fitting_size((0, 0), screen)
    assert screen[0] / 2 < width <= screen[0] and height <= screen[1] - 100


def test_each_set_of_screens_has_its_own_place(session):
    session([LAPTOP, MONITOR], (2000, 1100), (1500, 100))
    assert session([LAPTOP], (900, 600), (20, 40)) == Place(fitting_size((0, 0), LAPTOP))
    assert session([LAPTOP, MONITOR]) == Place((2000, 1100), (1500, 100))
    assert session([LAPTOP]) == Place((900, 600), (20, 40))


def test_a_maximised_size_does_not_become_the_normal_one(session):
    session([MONITOR], (900, 600), (20, 40))
    session([MONITOR], MONITOR, (0, 0), maximised=True)
    assert session([MONITOR], maximised=True) == Place((900, 600), (20, 40), maximised=True)
    assert Profile().settings.window_size == (900, 600)


def test_the_size_in_the_settings_can_still_be_edited(session, home):
    session([MONITOR], (900, 600), (20, 40))
    (home / "settings.json").write_text('{"format": 1, "window_size": [1000, 700]}', "utf-8")
    assert session([MONITOR]).size == (1000, 700)


@pytest.mark.parametrize(
    "place", [7, {"size": [0, 5]}, {"size": [10**12, 5]}, {"size": "big"}, {"size": [1.5, 2]}]
)
def test_a_senseless_place_is_passed_over(session, home, place):
    home.mkdir()
    (home / "window.json").write_text(json.dumps({"format": 1, "screens": {"1366x768": place}}), "utf-8")
    assert session([LAPTOP]) == Place(fitting_size((0, 0), LAPTOP))


def test_a_size_that_was_asked_for_is_not_remembered(window, home):
    window.wait(1)
    window.app.profile.flush()
    assert not (home / "window.json").exists()


def test_only_a_window_that_is_hard_to_reach_is_moved():
    areas = [Rect(0, 30, 1366, 738), Rect(1366, 0, 1920, 1040)]
    across_both = Rect(1000, 100, 800, 500)
    assert within_reach(across_both, areas) == across_both
    assert within_reach(Rect(-1900, 50, 800, 500), areas).center == areas[0].center
    assert within_reach(Rect(1400, 20, 1800, 1200), areas) == Rect(1400, 0, 1800, 1040)
    assert within_reach(Rect(100, -8, 800, 500), areas) == Rect(100, 30, 800, 500)
