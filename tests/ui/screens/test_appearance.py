"""Importing by dropping on the window, and choosing a look."""

import json
import subprocess
import sys
import threading

import pygame
import pytest

from game.cardsets.shelf import Shelf
from game.engine.cards import Card
from game.ui import routes
from game.ui.input.intents import Action
from game.ui.screens.appearance.import_preview import ImportPreview
from game.ui.screens.appearance.importing import Importing
from game.ui.screens.appearance.page import AppearancePage
from tests.cardsets import samples
from tests.cardsets.samples import archive, colour_of, inside, is_near, write
from tests.support.driver import Keyboard, Mouse
from tests.ui.art.drawing import deck_of

ACE = Card(0, 1)


def drop(window, *paths, wait=True):
    for path in paths:
        window.post(pygame.DROPFILE, file=str(path))
    window.step()
    if wait:
        window.until(lambda: not isinstance(window.scene, Importing), frame=0)


def until_tidy(window, home):
    window.until(lambda: not list(home.glob(".importing*")), frame=0)


@pytest.fixture
def installed(tmp_path):
    return samples.imported(write(tmp_path / "set", samples.pysol()))[0][0]


def test_a_set_dropped_in_mid_game_is_previewed_and_then_played_with(window, home, tmp_path, written):
    table, files = window.sit("napoleons-forty", 1), samples.pysol()
    del files["12h.gif"]
    drop(window, write(tmp_path / "set", files))
    assert isinstance(window.scene, ImportPreview)
    assert Shelf().ids() == []
    assert all(any(words in text for text in written) for words in ("Ann Example", "GPL", "Queen of Hearts"))
    Mouse(window).choose("use")
    assert window.scene is table
    assert is_near(table.view.painter.faces.face(ACE), colour_of(ACE))
    until_tidy(window, home)
    window.app.profile.flush()
    assert json.loads((home / "settings.json").read_text("utf-8"))["cards"] == {"french": "sample"}


def test_many_sets_are_looked_through_and_kept_together(window, tmp_path):
    files = inside("a", samples.pysol(name="One")) | inside("b", samples.pysol("hex", 5, name="Two"))
    drop(window, archive(tmp_path / "all.zip", files))
    keyboard = Keyboard(window)
    keyboard.choose("set")
    assert window.scene.title == "Two"
    keyboard.choose("all")
    assert (Shelf().ids(), window.app.settings.cards) == (["one", "two"], {})


@pytest.mark.parametrize("finished", [False, True])
def test_cancelling_or_discarding_leaves_nothing(window, home, tmp_path, finished):
    title = window.scene
    drop(window, write(tmp_path / "set", samples.pysol()), wait=finished)
    Keyboard(window).press(Action.CANCEL)
    window.until(lambda: not any(each.name.startswith("import") for each in threading.enumerate()), frame=0)
    assert window.scene is title
    assert [*home.glob(".importing*"), *home.glob("cardsets")] == []


def test_a_failed_import_says_why(window, tmp_path):
    drop(window, write(tmp_path, {"cards.zip": "PK"}) / "cards.zip")
    assert "cards.zip: is damaged or cut short" in window.scene.text


def test_a_dropped_picture_becomes_the_table(window, tmp_path):
    window.sit("napoleons-forty", 1)
    drop(window, write(tmp_path, {"My Lake.png": samples.png("blue")}) / "My Lake.png")
    Keyboard(window).choose("table")
    assert window.app.settings.table == "picture:my-lake.jpg"
    window.wait(1)
    red, _, blue, _ = window.picture().get_at((3, 600))
    assert red < 10 < 150 < blue


def test_appearance_is_changed_in_mid_game_by_pad(installed, window, pad):
    table = window.sit("napoleons-forty", 1)
    pad.press(Action.PAUSE)
    for choice in (
        "appearance",
        "theme",
        "cards",
        "choice-sample",
        "card_back",
        "Heritage",
        "table",
        "Baize",
    ):
        pad.choose(choice)
    pad.press(Action.CANCEL, Action.CANCEL)
    settings = window.app.settings
    assert (settings.theme, settings.card_back, settings.table) == ("neon", "theme:heritage", "#17583a")
    assert window.scene is table
    assert is_near(table.view.painter.faces.face(ACE), colour_of(ACE))
    assert not is_near(table.view.painter.faces.back(), samples.BACK)


def test_a_set_is_removed_only_after_asking(installed, window):
    app, keyboard = window.app, Keyboard(window)
    app.use_cards("french", installed.id)
    app.change_look("card_back", "set:sample/back2")
    app.open(routes.APPEARANCE, deck_of("french"))
    for answer, left in (("decline", ["sample"]), ("accept", [])):
        for choice in ("about", "remove", answer):
            keyboard.choose(choice)
        assert Shelf().ids() == left
    assert (app.settings.cards, app.settings.card_back) == ({}, "matching")


def test_more_backs_can_be_offered(window):
    app = window.app
    app.push(AppearancePage(app, app.catalog, more_backs=lambda: {"drawing:laurel": "A prize"}))
    for choice in ("card_back", "A prize"):
        Keyboard(window).choose(choice)
    assert app.settings.card_back == "drawing:laurel"


def test_the_title_neither_imports_nor_reads_card_sets(installed, home):
    (home / "settings.json").write_text('{"format": 1, "cards": {"french": "sample"}}', "utf-8")
    script = (
        "import sys; opened = []\n"
        "sys.addaudithook(lambda event, details: event in ('open', 'os.listdir', 'os.scandir')"
        " and opened.append(str(details[0])))\n"
        "from tests.support.driver import Window; Window().close()\n"
        "print([path for path in opened if 'cardsets' in path])"
    )
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout == "[]\n"


def test_hundreds_of_backs_are_a_grid_that_filters_as_one_types(window):
    app, keyboard = window.app, Keyboard(window)
    backs = {f"set:pack/back{number}": f"Pack {number}" for number in range(461)}
    app.push(AppearancePage(app, app.catalog, more_backs=lambda: backs))
    keyboard.choose("card_back")
    keyboard.type("pack 45")
    assert [each.label for each in window.scene.widgets[:3]] == ["Pack 45", "Pack 145", "Pack 245"]
    keyboard.type("9")
    keyboard.press(Action.CONFIRM)
    assert app.settings.card_back == "set:pack/back459"
