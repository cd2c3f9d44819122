"""Gathers the licence of everything in a build. A library with no known licence stops the release."""

import platform
import re
import shutil
import sys
import sysconfig
import tomllib
from collections.abc import Iterator
from importlib.metadata import distributions
from pathlib import Path
from typing import NamedTuple

from build.release.contents import ROOT

NOTICES = Path(__file__).parent / "notices"

_SHARED_LIBRARY = re.compile(r".*\.(so(\.[0-9.]+)?|dll|dylib)", re.IGNORECASE)
_PYTHONS_OWN = re.compile(r"(lib)?python3.*|.*\.(cpython-.*|abi3)\.so", re.IGNORECASE)

_PREFACE = """\
Labyrinth Solitaire is under the MIT licence: see LICENSE.txt in the folder above.
It comes with the works listed below, each with its source and its licence in this folder.

The parts under the LGPL are separate files in _internal (on macOS, in Frameworks and Resources), and you
may replace them with your own versions: the folders pygame and pytmx, and the shared libraries.

This software is based in part on the work of the Independent JPEG Group.
Portions of this software are copyright The FreeType Project (https://freetype.org). All rights reserved.
"""


class Work(NamedTuple):
    name: str
    source: str
    texts: dict[str, Path]
    """Each licence by the name it has in the release."""


def write_licences(build: Path, top: Path) -> None:
    """Into `top`: the build's own folder, or an app's resources."""
    folder = top / "licences"
    works = [_python(), *_packages(), *_libraries(build), *_fonts()]
    folder.mkdir()
    index = _PREFACE
    for work in works:
        index += f"\n{work.name}\n  {work.source}\n"
        for name, text in work.texts.items():
            shutil.copyfile(text, folder / f"{name}.txt")
            index += f"  {name}.txt\n"
    (folder / "README.txt").write_text(index, encoding="utf-8")
    shutil.copyfile(ROOT / "LICENSE", top / "LICENSE.txt")


def _notices(*names: str) -> dict[str, Path]:
    return {name: NOTICES / f"{name}.txt" for name in names}


def _python() -> Work:
    folders = (Path(sys.base_prefix), Path(sysconfig.get_path("stdlib")))
    texts = [text for folder in folders for text in folder.glob("LICENSE*.txt")]
    if not texts:
        raise SystemExit(f"Python's licence is not in {folders[0]} or {folders[1]}")
    return Work(f"Python {platform.python_version()}", "https://www.python.org", {"Python": texts[0]})


def _packages() -> Iterator[Work]:
    """Those that are installed, and so are bundled."""
    for name, repository, own_texts, more in (
        ("pygame-ce", "pygame-community/pygame-ce", {"": "LGPL.txt"}, ()),
        # The LGPL 3 is a list of additions to the GPL 3.
        ("pytmx", "bitcraft/pytmx", {"": "LICENSE*"}, ("GPL-3",)),
        ("platformdirs", "tox-dev/platformdirs", {"": "LICENSE*"}, ()),
        ("resvg-py", "baseplate-admin/resvg-py", {"": "LICENSE*"}, ("resvg", "Rust")),
        (
            "accesskit",
            "AccessKit/accesskit-python",
            {"": "LICENSE-MIT", "-Apache": "LICENSE-APACHE"},
            ("accesskit-Chromium", "accesskit-libraries", "Rust"),
        ),
        ("pyinstaller", "pyinstaller/pyinstaller", {"": "COPYING.txt"}, ()),
    ):
        if package := next(iter(distributions(name=name)), None):
            texts = {
                name + ending: next(
                    Path(file.locate()) for file in package.files or () if file.match(pattern)
                )
                for ending, pattern in own_texts.items()
            }
            yield Work(
                f"{name} {package.version}", f"https://github.com/{repository}", texts | _notices(*more)
            )


def _libraries(build: Path) -> Iterator[Work]:
    names = {path.name for path in build.rglob("*")}
    bundled = {name for name in names if _SHARED_LIBRARY.fullmatch(name) and not _PYTHONS_OWN.fullmatch(name)}
    unknown = set(bundled)
    for name, about in tomllib.loads((NOTICES / "libraries.toml").read_text(encoding="utf-8")).items():
        files = {file for file in bundled if re.match(f"(lib)?({about['files']})", file, re.IGNORECASE)}
        unknown -= files
        if files or about.get("in_python"):
            title = f"{name} ({', '.join(sorted(files))})" if files else name
            yield Work(title, about["source"], _notices(*about.get("texts", [name])))
    if unknown:
        raise SystemExit(f"No licence is listed in libraries.toml for {', '.join(sorted(unknown))}")


def _fonts() -> Iterator[Work]:
    folder = ROOT / "sprites" / "fonts"
    for family in sorted({font.name.split("-")[0] for font in folder.glob("*.[ot]tf")}):
        texts = {f"font-{family}": folder / f"{family}-LICENSE.txt"}
        yield Work(f"{family} (a subset of the font)", "_internal/game/sprites/fonts", texts)
