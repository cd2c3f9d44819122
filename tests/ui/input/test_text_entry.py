from functools import partial

import pygame
import pytest

from game.content.puzzles.library import PuzzleShelf
from game.descent import seeds as descents
from game.engine.position_code import position_code
from game.player.play.game import Game
from game.player.supply import codes
from game.sprint import seeds as sprints
from game.ui import routes
from game.ui.desktop import clipboard
from game.ui.input.intents import Action
from game.ui.screens.common.entry import LETTERS, LONGEST, TextDialog, code_entry
from tests.support.driver import Keyboard


@pytest.fixture
def entered(window):
    values = []
    window.app.push(TextDialog(window.app, "Title", "", LETTERS, lambda text: partial(values.append, text)))
    window.step()
    return values


def has_keys(window):
    return any(each.id.startswith("key-") for each in window.scene.widgets)


def test_the_keys_on_the_screen_come_with_a_pad_and_go_with_the_keyboard(window, pad, entered):
    assert not has_keys(window)
    pad.press(Action.CONFIRM)
    assert has_keys(window) and window.scene.value == ""
    for action in (Action.CONFIRM, Action.RIGHT, Action.CONFIRM, Action.CONFIRM, Action.BEST):
        pad.press(action)
    Keyboard(window).type("x")
    assert not has_keys(window)
    Keyboard(window).key("return")
    assert entered == ["12x"]


def test_what_an_input_method_composes_is_shown_and_its_keys_reach_no_menu(window, entered, written):
    keyboard, dialog = Keyboard(window), window.scene
    keyboard.type("a")
    window.post(pygame.TEXTEDITING, text="めいろ", start=3, length=0)
    window.step()
    assert "aめいろ" in written
    # macOS reports each of these, and then what the input method made of it.
    for key in ("backspace", "escape", "left", "return"):
        keyboard.key(key)
    assert (window.scene, dialog.value, entered) == (dialog, "a", [])
    window.post(pygame.TEXTINPUT, text="迷路")
    keyboard.key("return")
    assert entered == ["a迷路"]


def test_a_long_code_is_taken_whole_and_shows_its_end(window, entered, written, monkeypatch):
    code = "P" + "8" * (LONGEST - 4) + "END"
    monkeypatch.setattr(clipboard, "paste", lambda: code)
    for _ in range(2):
        Keyboard(window).key("v", mod=pygame.KMOD_LCTRL)
    assert any(text.startswith("…8") and text.endswith("END") for text in written)
    assert f"That is longer than the limit of {LONGEST} characters." in written
    Keyboard(window).key("return")
    assert entered == [code]


def test_one_field_opens_every_kind_of_code(window, monkeypatch):
    app, opened = window.app, []
    app.settings.recent = ["gone", "santali"]
    santali, omiya = app.catalog.level("santali"), app.catalog.level("omiya")
    puzzle = PuzzleShelf().of_game("omiya")[0]
    position = position_code("omiya", Game(omiya, 1).state)
    monkeypatch.setattr(app, "open", lambda *route: opened.append(route))
    expected = {
        "＃１,００１": (routes.NUMBERED_DEAL, santali, 1001),
        codes.encode("omiya", 7).lower(): (routes.NUMBERED_DEAL, omiya, 7),
        position: (routes.NUMBERED_DEAL, omiya, position),
        puzzle.id.upper(): (routes.PUZZLE, puzzle),
        sprints.seed_code(5, timed=False): (routes.SPRINT_SEED, 5, False),
        codes.encode(descents.SEED_NAMES[2], 9): (routes.DESCENT_SEED, 9, 2),
    }
    for typed in expected:
        app.push(code_entry(app, app.catalog))
        window.post(pygame.TEXTINPUT, text=typed)
        Keyboard(window).key("return")
    app.push(code_entry(app, app.catalog, descents.SEED_NAMES[0]))
    Keyboard(window).type("12")
    Keyboard(window).key("return")
    tables = [each for each in opened if each != (routes.ANNOUNCE,)]
    assert tables == [*expected.values(), (routes.DESCENT_SEED, 12, 0)]
