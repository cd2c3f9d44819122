import itertools
import os
from random import Random

import pytest
from hypothesis import settings

from game.content.languages import ENGLISH, use_language

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS"] = "1"
os.environ["LANGUAGE"] = "en"
os.environ["LC_ALL"] = "C.UTF-8"
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """The player's folder. Every test gets its own, so that none touches the real one."""
    folder = tmp_path / "home"
    monkeypatch.setenv("LABYRINTH_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True)
def seeded_offers(monkeypatch):
    """New Game offers the same deals in every run."""
    seeds = itertools.count()
    monkeypatch.setattr("game.player.supply.deals.Random", lambda: Random(next(seeds)))


@pytest.fixture
def window(home):
    """The game's real main loop, on the title screen."""
    from tests.support.driver import Window

    opened = Window()
    yield opened
    opened.close()


@pytest.fixture
def pad(window):
    from tests.support.driver import Pad

    plugged = Pad(window)
    yield plugged
    plugged.unplug()


@pytest.fixture
def written(monkeypatch):
    """Every text that a pen is asked to draw from now on."""
    from game.ui.draw.pen import Pen

    texts, draw = set(), Pen.text

    def spy(pen, text, *arguments, **options):
        texts.add(text)
        return draw(pen, text, *arguments, **options)

    monkeypatch.setattr(Pen, "text", spy)
    return texts


@pytest.fixture(autouse=True)
def english_afterwards():
    yield
    use_language(ENGLISH)
