"""The files that a player might have: maps of their own, and things to drop on the window."""

import shutil
from pathlib import Path

from game.content.paths import data_root
from tests.cardsets import samples
from tests.support.floor_samples import floor_text

OWN_GAME = "own"


def add_own_maps(home):
    """Only a game with rules of the player's own has no deals ready, and so must search for one."""
    text = (data_root() / "levels" / "five-trumps.tmx").read_text("utf-8")
    changed = text.replace("<properties>", '<properties><property name="build_on" value="ends"/>', 1)
    samples.write(home, {f"levels/{OWN_GAME}.tmx": changed, "floors/crypt.tmx": floor_text()})


def things_to_drop(folder):
    samples.write(folder, {"photo.png": samples.png("teal"), "notes.txt": "No cards here"})
    return [
        folder / "photo.png",
        folder / "notes.txt",
        samples.write(folder / "pysol", samples.pysol()),
        samples.archive(folder / "loose.zip", samples.loose()),
        shutil.copytree(Path(__file__).parents[1] / "data" / "folder-2.0", folder / "another machine"),
    ]
