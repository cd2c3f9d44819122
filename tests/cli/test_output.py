"""What reaches a terminal or a font, and what happens when it cannot be written."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from game.cli.main import main
from game.content.catalog import Catalog
from game.content.themes.library import Themes
from game.player.profile import Profile
from tests.content.samples import DECK, MAP, edited, write

ROOT = Path(__file__).parents[2]
pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full and any bytes in a name")
NOT_TEXT = os.fsdecode(b"caf\xe9") if sys.platform == "linux" else ""


def run(*words, before="", **streams):
    script = f"{before}\nfrom game.cli.main import main\nraise SystemExit(main())"
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | streams
    return subprocess.run([sys.executable, "-B", "-c", script, *words], cwd=ROOT, text=True, **streams)


@pytest.mark.parametrize("words", ["list", "--version", "replay labyrinth 1 --json"])
def test_a_full_disk_gets_one_message(words):
    with Path("/dev/full").open("wb") as full:
        done = run(*words.split(), stdout=full)
    message = "labyrinth: standard output: cannot be written (No space left on device)\n"
    assert (done.returncode, done.stderr) == (2, message)


def test_a_mistake_exits_2_even_if_it_cannot_be_told():
    with Path("/dev/full").open("wb") as full:
        assert run("lsit", stderr=full).returncode == 2


def test_a_reader_that_has_gone_is_no_mistake():
    reading, writing = os.pipe()
    os.close(reading)
    done = run("replay", "labyrinth", "1", stdout=writing)
    os.close(writing)
    assert (done.returncode, done.stderr) == (0, "")


def test_a_picture_that_is_cut_short_is_reported_and_removed(tmp_path):
    limit = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (5000, 5000))"
    done = run("sheet", "five-trumps", "--theme", "clear", "-o", str(tmp_path / "a.png"), before=limit)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1) and "cannot be written" in done.stderr
    assert not (tmp_path / "a.png").exists()


def test_an_override_in_a_name_is_shown_as_text(home, capsys):
    write(home / "levels" / "mine.tmx", edited(MAP, "Château", "a\u202eb"))
    for words in (["list"], ["replay", "mine", "1"], ["check", str(home / "levels" / "mine.tmx")]):
        assert main(words) == 0
        assert "a\\u202eb 迷路" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("name", "shown"),
    [("a\x1b[2J", "a\\x1b[2J"), ("a\nb", "a\\nb"), ("a\x9b", "a\\x9b"), (NOT_TEXT, "caf\\xe9")],
    ids=ascii,
)
@pytest.mark.parametrize("content", [DECK, "broken"], ids=["good", "bad"])
def test_a_path_is_shown_as_text(tmp_path, capsys, name, shown, content):
    main(["check", str(write(tmp_path / f"{name}.toml", content))])
    (line,) = "".join(capsys.readouterr()).splitlines()
    assert f"{shown}.toml: " in line


def test_an_argument_is_shown_as_text(capsys):
    for words in (["replay", "labyrinth", "\x1bc"], ["replay", "labyrinth", "1", "\x1bc"], ["list", "\x1bc"]):
        assert main(words) == 2
        assert "\\x1bc" in capsys.readouterr().err


def test_a_file_name_that_is_not_text_never_reaches_a_font(tmp_path):
    home = tmp_path / NOT_TEXT
    write(home / "levels" / f"{NOT_TEXT}.tmx", "broken")
    write(home / "levels" / f"{NOT_TEXT}{NOT_TEXT[-1]}.tmx", edited(MAP, "Château 迷路", ""))
    write(home / "decks" / f"{NOT_TEXT}.toml", "broken")
    write(home / "sprites" / NOT_TEXT / "theme.toml", "name = []\n[fonts]\nbody = '../a.ttf'")
    write(home / "saves" / f"{NOT_TEXT}.json", "broken")
    catalog, themes, profile = Catalog(home), Themes(home), Profile(home)
    profile.saves.summaries()
    profile.close()
    notices = catalog.problems + themes.problems + profile.take_notices()
    assert len(notices) == 6 and all("caf\\xe9" in notice for notice in notices)
    names = [
        text for each in (catalog.level("caf-custom"), themes.theme("caf")) for text in (each.id, each.name)
    ]
    assert all(text.isprintable() for text in notices + names)
