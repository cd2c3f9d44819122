"""A failed import says why and leaves nothing behind, and no import reaches outside its set."""

import gzip
import os
import struct
import subprocess
import sys
from pathlib import Path

import pytest

from game.cardsets.vector import draw_svg
from game.cardsets.worker import Worker, WorkerLostError
from game.cli.main import main
from game.engine.cards import Card
from tests.cardsets import samples
from tests.cardsets.samples import archive, imported, write
from tests.support.driver import Window
from tests.ui.art.drawing import SVG

TOO_LARGE = "is 9,000 by 9,000 pixels; the limit is 4,096"
HUGE = samples.png("red")[:16] + struct.pack(">II", 9000, 9000) + samples.png("red")[24:]


def refusal(path, home, capsys):
    before = sorted(home.parent.rglob("*"))
    assert main(["import", str(path)]) == 2
    assert sorted(home.parent.rglob("*")) == before
    output = capsys.readouterr()
    assert output.out == ""
    assert ".importing" not in output.err
    return output.err


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("notes.txt", "hello", "is not a folder, a picture, or a zip or tar archive"),
        ("a.zip", "PK and no more", "is damaged or cut short"),
        ("a.tar.gz", gzip.compress(b"x" * 5000)[:-20], "is damaged or cut short"),
        ("a.svgz", samples.aisleriot()[:-20], "is damaged or cut short"),
        ("a.svgz", gzip.compress(b" " * 33 * 2**20, 1), "is larger than the limit"),
        ("a.svg", SVG.format(""), "is not a sheet of cards"),
        ("a.svg", '<!DOCTYPE svg [<!ENTITY a SYSTEM "notes.txt">]><svg>&a;</svg>', "entities"),
        ("a.svgz", samples.aisleriot('<image href="../beside.png"/>'), "is outside the folder"),
        ("index.desktop", "SVG=../beside.svgz", "is outside the folder"),
        ("config.txt", "PySolFC solitaire cardset\n1;A\nwide\n1 1", "line 3: should begin with two numbers"),
        ("IMG_01.png", samples.png("red"), "too few pictures are named after cards (found 'IMG_01.png')"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "",
)
def test_a_bad_file(tmp_path, home, capsys, in_process, name, content, cause):
    write(tmp_path, {"beside.png": samples.png("red"), "beside.svgz": samples.aisleriot()})
    assert cause in refusal(write(tmp_path / "set", {name: content}) / name, home, capsys)


@pytest.mark.parametrize("ending", ["zip", "tar"])
@pytest.mark.parametrize("name", ["../../../out.png", "..\\out.png", "C:/out.png", "{}/out.png"])
def test_an_archive_cannot_write_outside(tmp_path, home, capsys, in_process, ending, name):
    packed = archive(tmp_path / f"a.{ending}", samples.loose() | {name.format(tmp_path): "x"})
    assert "which leads outside it" in refusal(packed, home, capsys)


@pytest.mark.parametrize("ending", ["zip", "tar"])
@pytest.mark.parametrize(
    ("limit", "cause"),
    [
        ("archives.MAX_FILES", "1 files"),
        ("archives.MAX_UNPACKED_BYTES", "unpacks to"),
        ("search.MAX_SETS", "1 sets"),
    ],
)
def test_an_archive_past_a_limit(tmp_path, home, capsys, in_process, monkeypatch, ending, limit, cause):
    monkeypatch.setattr(f"game.cardsets.{limit}", 1)
    files = samples.inside("a", samples.pysol()) | samples.inside("b", samples.pysol())
    assert cause in refusal(archive(tmp_path / f"a.{ending}", files), home, capsys)


@pytest.mark.parametrize(
    ("head", "cause"),
    [
        (HUGE, TOO_LARGE),
        (b"GIF89a" + struct.pack("<HH", 9000, 9000), TOO_LARGE),
        (b"\xff\xd8\xff\xe0\0\2\xff\xc2\0\x11\x08" + struct.pack(">HHB", 9000, 9000, 3), TOO_LARGE),
        (b"RIFF....WEBPVP8X........" + (8999).to_bytes(3, "little") * 2, TOO_LARGE),
        (b"\xff\xd8\xff\xc0\0\x14\x08" + struct.pack(">HHB", 50, 70, 4), "is in CMYK"),
    ],
    ids=["png", "gif", "jpeg", "webp", "cmyk"],
)
def test_pictures_are_refused_before_they_are_decoded(tmp_path, home, capsys, in_process, head, cause):
    assert cause in refusal(write(tmp_path / "set", dict.fromkeys(samples.loose(), head)), home, capsys)


def test_a_link_out_of_the_folder_is_not_followed(tmp_path, in_process):
    folder = write(tmp_path / "set", samples.loose())
    (folder / "1_of_clubs.png").rename(tmp_path / "beside.png")
    try:
        (folder / "1_of_clubs.png").symlink_to(tmp_path / "beside.png")
    except OSError:
        pytest.skip("this system does not let us make links")
    (cards,), _ = imported(folder)
    assert samples.wrong_faces(cards) == [str(Card(0, 1))]


def test_a_full_disk(tmp_path, home, capsys, in_process, monkeypatch):
    folder = write(tmp_path / "set", samples.loose())

    def full(*_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(Path, "write_text", full)
    assert main(["import", str(folder)]) == 2
    assert "cannot be written (No space left on device)" in capsys.readouterr().err
    assert not home.exists()


def test_the_worker_is_stopped_when_it_runs_over_and_starts_again(tmp_path):
    worker = Worker()
    try:
        with pytest.raises(WorkerLostError, match="takes longer than the limit"):
            worker.call(draw_svg, SVG.format(""), tmp_path, seconds=0)
        assert worker.call(draw_svg, SVG.format(""), tmp_path, seconds=60).startswith(b"\x89PNG")
    finally:
        worker.close()


def test_what_lies_too_deep_is_named_as_such(tmp_path, home, capsys, in_process):
    files = samples.loose()
    for name in ("c.zip", "b.zip", "a.zip"):
        files = {name: archive(tmp_path / name, files).read_bytes()}
    assert "c.zip: lies more than 2 archives deep" in refusal(tmp_path / "a.zip", home, capsys)
    packed = archive(tmp_path / "deep.zip", {"a/" * 1100 + "AS.png": "x"})
    assert "has folders nested more than 40 deep" in refusal(packed, home, capsys)
    assert "more than 40 deep" in refusal(write(tmp_path / "d", {"a/" * 45 + "AS.png": "x"}), home, capsys)
    assert "Mahjongg tiles" in refusal(write(tmp_path / "tiles", samples.pysol(kind=4)), home, capsys)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no signals to send")
@pytest.mark.parametrize("ending", ["SIGTERM", "SIGKILL"])
def test_an_import_that_a_signal_ends_leaves_nothing_by_the_next_start(tmp_path, home, ending):
    folder = write(tmp_path / "set", samples.pysol())
    script = (
        "import os, signal, sys; from game.cardsets.shelf import Shelf; from game.cli.main import main\n"
        f"Shelf.keep = lambda *_: (os.kill(os.getpid(), signal.{ending}), signal.pause()); main(sys.argv[1:])"
    )
    write(home, {"settings.json": "{}", f".importing-{os.getpid()}-running/a1.png": "x"})
    subprocess.run(
        [sys.executable, "-c", script, "import", folder], cwd=Path(__file__).parents[2], timeout=90
    )
    assert len(list(home.glob(".importing-*"))) == (2 if ending == "SIGKILL" else 1)
    window = Window()
    window.until(lambda: len(list(home.glob(".importing-*"))) == 1)
    window.close()
    assert (home / f".importing-{os.getpid()}-running").exists()
