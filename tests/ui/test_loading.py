"""What is imported before the first picture, and what after it."""

import json
import subprocess
import sys
from pathlib import Path

from game.ui import loading
from game.ui.input.intents import Action
from game.ui.screens.title.title import ANSWERING_SECONDS
from tests.support.driver import Keyboard, Window

START = """
import json, sys
from game.cli.main import main
from game.ui import loading
from game.ui.desktop.display import Display
from game.ui.loop import Loop

def run(loop):
    while not all(door.doorway and door.doorway.complete for door in loop.app.scene._doors):
        loop.step(0.02)
        frames.append(list(sys.modules))
    print(json.dumps([pictures[0], *frames]))
    loop.close()

pictures, frames = [], []
loading.SECONDS_A_FRAME = 0
Display.show, Loop.run = lambda *_: pictures.append(list(sys.modules)), run
main([])
"""

WHOLE_FOLDERS = ("content.themes", "ui.draw", "ui.input", "ui.sound")
MODULES = {
    "": "cli content engine player ui",
    "cli": "main output window",
    "engine": "cards errors shuffle",
    "content": "catalog files grammar language languages paths region",
    "content.files": "errors fields leftovers limits reading xml_reading",
    "player": "crash profile settings storage",
    "player.storage": "document encoding files folder lines merging writer",
    "ui": "app art desktop kit loading loop routes screens services units wiring",
    "ui.art": "art_files backdrop cache fallback_fonts fonts lettering quiet_stderr raster theme_art tones",
    "ui.desktop": "clipboard display failure memory pacing placement sdl steam",
    "ui.kit": "focus glyphs menu_base menu_motion navigation scene shell toasts transition widgets",
    "ui.screens": "title",
    "ui.screens.title": "door title",
}
"""All that the first picture may wait for. Each one more costs about 0.2 ms of every start."""


def modules_by_frame():
    """Of a real start, from the first picture until the title is complete."""
    root = Path(__file__).parents[2]
    done = subprocess.run([sys.executable, "-c", START], cwd=root, capture_output=True, text=True, check=True)
    return list(map(set, json.loads(done.stdout.splitlines()[-1])))


def test_the_first_picture_waits_only_for_the_parts_that_draw_it_and_take_input(home):
    first = modules_by_frame()[0]
    ours = {name.removeprefix("game.") for name in first if name.startswith("game.")}
    needed = {f"{folder}.{name}".lstrip(".") for folder, names in MODULES.items() for name in names.split()}
    assert {name for name in ours if not name.startswith(WHOLE_FOLDERS)} == needed
    assert not first & {"argparse", "hashlib", "logging", "multiprocessing", "pytmx", "accesskit"}


def test_the_rest_of_the_title_is_imported_over_many_frames_and_without_the_solver(home):
    frames = modules_by_frame()
    loaded = [len(each.intersection(loading.FOR_THE_TITLE)) for each in frames]
    assert sorted(set(loaded)) == list(range(len(loading.FOR_THE_TITLE) + 1))
    assert [name for name in frames[-1] if name.startswith(("game.solver", "game.ui.table"))] == []


def test_every_module_to_be_loaded_at_rest_exists():
    loading.load(loading.FOR_THE_SCREENS)
    assert loading.is_loaded(loading.FOR_THE_SCREENS)


def test_a_press_on_the_title_is_answered_before_another_picture_is_made(home):
    window = Window()
    try:
        doors = window.scene._doors

        def made():
            return sum(door.doorway.made for door in doors if door.doorway)

        window.step()
        before = made()
        Keyboard(window).press(Action.DOWN)
        assert window.scene.focused in doors and made() == before
        window.step(ANSWERING_SECONDS)
        assert made() == before + 1
    finally:
        window.close()
