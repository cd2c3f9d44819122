import ast
import configparser
import io
import os
import re
import shlex
import shutil
import struct
import subprocess
import sys
import tarfile
import tomllib
from pathlib import Path

import pygame
import pytest
from packaging.requirements import Requirement
from PIL import Image

from build.release import contents, icon, macos, nsis
from build.release.archive import write_archive
from build.release.contents import ROOT
from build.release.licences import NOTICES, write_licences

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="part of the Linux release")


def make_build(folder, *files):
    build = folder / "labyrinth"
    (build / "_internal").mkdir(parents=True)
    for name in files:
        (build / "_internal" / name).touch()
    return build


def imported_names(source):
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)
        elif isinstance(node, ast.Attribute) and getattr(node.value, "id", None) == "pygame":
            yield f"pygame.{node.attr}"


def test_the_game_uses_no_module_that_the_executable_leaves_out():
    left_out = tuple(f"{module}.".lower() for module in contents.UNUSED_MODULES)
    used = [
        (path.name, name)
        for path in (ROOT / "game").rglob("*.py")
        for name in imported_names(path.read_bytes())
        if f"{name}.".lower().startswith(left_out)
    ]
    assert used == []


def test_commands_imported_by_name_are_bundled():
    commands = {f"game.cli.{path.stem}" for path in (ROOT / "game" / "cli").glob("[a-z]*.py")}
    assert commands and commands <= set(contents.game_modules())


def test_system_libraries_stay_out_and_their_namesakes_stay_in():
    names = ["libstdc++.so.6", "libz.so.1", "ucrtbase.dll", "libzstd.so.1", "zlib.dll"]
    kept = contents.needed((name, name, "BINARY") for name in names)
    assert [entry[0] for entry in kept] == ["libzstd.so.1", "zlib.dll"]


def test_a_replaced_source_file_wins_over_its_shipped_bytecode(tmp_path):
    source = tmp_path / "part.py"
    source.write_text("print('old')")
    [(place, cache, _)] = contents.bytecode([("part.py", str(source), "DATA")], tmp_path)
    assert (tmp_path / place).samefile(cache)
    shipped = source.stat()
    source.write_text("print('new')")
    os.utime(source, ns=(shipped.st_atime_ns, shipped.st_mtime_ns))
    assert subprocess.check_output([sys.executable, "-c", "import part"], cwd=tmp_path).strip() == b"new"


def test_the_windows_icon_holds_a_picture_of_each_size():
    data = icon.ico()
    assert struct.unpack_from("<3H", data) == (0, 1, len(icon.ICO_SIDES))
    for index, side in enumerate(icon.ICO_SIDES):
        width, *_, length, offset = struct.unpack_from("<4B2H2I", data, 6 + 16 * index)
        picture = pygame.image.load(io.BytesIO(data[offset : offset + length]))
        assert picture.size == (side, side) == (width or 256,) * 2
        assert (picture.get_at((0, 0)).a, picture.get_at((side // 2, side // 2)).a) == (0, 255)


def test_licences_follow_what_is_bundled(tmp_path):
    build = make_build(tmp_path, "libmpg123-8b3c.so.0.49", "SDL2_ttf.dll", "libpython3.11.so.1.0")
    write_licences(build, build)
    names = {path.stem for path in (build / "licences").iterdir()}
    assert {"Python", "pygame-ce", "pytmx", "platformdirs", "LGPL-2.1", "SDL_ttf", "HarfBuzz"} <= names
    assert "FLAC" not in names
    index = (build / "licences" / "README.txt").read_text(encoding="utf-8")
    assert "mpg123 (libmpg123-8b3c.so.0.49)" in index
    for font in (ROOT / "sprites" / "fonts").glob("*.[ot]tf"):
        assert f"font-{font.name.split('-')[0]}" in names


def test_a_library_with_no_known_licence_stops_the_release(tmp_path):
    with pytest.raises(SystemExit, match=r"libmystery\.so\.1"):
        write_licences(make_build(tmp_path, "libmystery.so.1", "SDL2.dll"), tmp_path)


@linux_only
def test_the_archive_is_one_folder_that_any_account_can_run(tmp_path):
    build = make_build(tmp_path, "data")
    (build / "_internal" / "data").chmod(0o600)
    (build / "labyrinth").touch(mode=0o700)
    archive = write_archive(build, "1.2.3")
    assert archive.name.startswith("labyrinth-solitaire-1.2.3-linux-")
    with tarfile.open(archive) as tar:
        assert {member.name: member.mode for member in tar} == {
            "labyrinth": 0o755,
            "labyrinth/labyrinth": 0o755,
            "labyrinth/_internal": 0o755,
            "labyrinth/_internal/data": 0o644,
        }


@linux_only
@pytest.mark.parametrize("folder", ["games", "My games (Zoë's)", 'a "b" \\c'])
def test_the_menu_entry_points_at_the_unpacked_game(tmp_path, folder):
    build = shutil.copytree(ROOT / "build" / "release" / "linux", tmp_path / folder)
    script, path = build / "add-to-menu.sh", tmp_path / "applications" / "labyrinth.desktop"
    environment = os.environ | {"XDG_DATA_HOME": str(tmp_path)}
    subprocess.run(["sh", script], env=environment, check=True)
    entry = configparser.ConfigParser(interpolation=None)
    entry.read(path, encoding="utf-8")
    values = {key: value.replace("\\\\", "\\") for key, value in entry["Desktop Entry"].items()}
    assert shlex.split(values["exec"]) == [str(build / "labyrinth")]
    assert values["icon"] == str(build / "labyrinth.png")
    subprocess.run(["sh", script, "--remove"], env=environment, check=True)
    assert not path.exists()


@pytest.mark.parametrize(("module", "notice"), [("accesskit", "accesskit-libraries"), ("resvg_py", "resvg")])
def test_every_rust_library_inside_a_wheel_has_its_notice(module, notice):
    folder = Path(pytest.importorskip(module).__file__).parent
    code = b"".join(path.read_bytes() for path in folder.iterdir() if path.suffix in (".so", ".pyd"))
    # A library's path is kept for its error messages.
    inside = set(re.findall(rb"registry.src.[\w.-]+.([\w-]+?)-\d+\.\d+\.\d+", code))
    assert len(inside) > 5
    assert inside <= set(re.findall(rb"[\w-]+", (NOTICES / f"{notice}.txt").read_bytes()))
    under_std = set(re.findall(rb"rust.deps.([\w-]+?)-\d+\.\d+\.\d+", code))
    assert under_std <= set(re.findall(rb"[\w-]+", (NOTICES / "Rust.txt").read_bytes()))


def test_the_macos_icon_is_one_that_others_can_read():
    picture = Image.open(io.BytesIO(icon.icns()))
    assert {(side * scale) for side, _, scale in picture.info["sizes"]} == set(icon.ICNS_SIDES.values())
    assert picture.convert("RGBA").getpixel((512, 512))[3] == 255


def test_the_macos_app_is_signed_after_its_licences_are_added(tmp_path, monkeypatch):
    resources, ran = tmp_path / macos.APP / "Contents" / "Resources", []
    resources.mkdir(parents=True)
    for name in (
        "libz.1.3.1.zlib-ng.dylib",
        "libSDL2-2.0.0.dylib",
        "libopus.0.dylib",
        "libsharpyuv.0.1.2.dylib",
    ):
        (resources / name).touch()
    monkeypatch.setattr(
        macos.subprocess,
        "run",
        lambda command, check: ran.append((command[:-1], (resources / "licences").exists())),
    )
    macos.finish_app(tmp_path / macos.APP)
    assert ran[0] == (["codesign", "--force", "--deep", "--sign", "-"], True)


def test_the_installers_script_joins_no_paths_of_its_own():
    """NSIS on Windows splits an included path only at a backslash."""
    paths = re.findall(r'^\s*(?:!include|File /r|!define MUI_\w*ICON) "(.*)"', nsis.SCRIPT.read_text(), re.M)
    assert len(paths) == 4 and all(re.fullmatch(r"\$\{[A-Z]+\}", path) for path in paths)


@pytest.mark.parametrize(
    ("machine", "python", "wanted"),
    [
        ("AMD64", "CPython", True),
        ("arm64", "CPython", True),
        ("ARM64", "CPython", False),
        ("x86_64", "PyPy", False),
    ],
)
def test_accesskit_is_asked_for_only_where_it_has_a_wheel(machine, python, wanted):
    lines = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]
    [accesskit] = (Requirement(line) for line in lines if line.startswith("accesskit"))
    assert (
        accesskit.marker.evaluate({"platform_machine": machine, "platform_python_implementation": python})
        is wanted
    )
