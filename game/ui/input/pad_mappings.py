"""The mappings that tell SDL which of a pad's raw inputs is which button."""

import os
import re
import sys
from pathlib import Path

from game.content.files.errors import DataError
from game.content.files.limits import MAX_DOCUMENT_BYTES
from game.content.files.reading import read_text
from game.content.language import tr
from game.player.profile import Profile
from game.ui.desktop import sdl

MAPPING_FILE = "gamecontrollerdb.txt"
_PLATFORM = {"win32": "windows", "darwin": "mac os x"}.get(sys.platform, "linux")
_MAPPING = re.compile(r"(?:[0-9a-fA-F]{32}|xinput|hidapi|default),[^,]*,.*:.*")


class PadMappings:
    """The player's own: those in files, and those made by setting a pad up."""

    def __init__(self, profile: Profile) -> None:
        self._file = profile.home / MAPPING_FILE
        self._learnt = profile.document("pads")

    def load(self) -> list[str]:
        """Adds them to those that SDL has. Returns a sentence for each file that cannot be used."""
        paths = [self._file] if os.path.lexists(self._file) else []
        # SDL has read this one already, but passes in silence over whatever is wrong with it.
        if named := os.environ.get("SDL_GAMECONTROLLERCONFIG_FILE"):
            paths.append(Path(named))
        problems = []
        for path in paths:
            try:
                _add_file(path)
            except DataError as error:
                problems.append(str(error))
        for line in (self._learnt.read(dict) or {}).values():
            if isinstance(line, str) and _MAPPING.fullmatch(line):
                sdl.add_pad_mapping(line)
        return problems

    def keep(self, guid: str, name: str, inputs: dict[str, str]) -> None:
        """Puts it to use now, and at every later start."""
        parts = (f"{part}:{raw}" for part, raw in inputs.items())
        line = ",".join([guid, re.sub(r"[,:\s]+", " ", name), *parts])
        sdl.add_pad_mapping(line)
        self._learnt.update({guid: line})


def _add_file(path: Path) -> None:
    """Every good line for this system is added before the first bad one is reported."""
    bad = []
    for number, written in enumerate(read_text(path, MAX_DOCUMENT_BYTES).split("\n"), 1):
        line = written.strip()
        platform = line.lower().partition("platform:")[2].partition(",")[0].strip()
        wanted = line and not line.startswith("#") and platform in ("", _PLATFORM)
        if wanted and not (_MAPPING.fullmatch(line) and sdl.add_pad_mapping(line)):
            bad.append(number)
    if bad:
        raise DataError(path, tr("line {number}", number=bad[0]), tr("is not a controller mapping"))
