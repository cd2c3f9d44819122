"""The mappings that tell SDL which of a pad's raw inputs is which button."""

import os
import re
import sys
from pathlib import Path

from game.content.errors import DataError
from game.content.language import tr
from game.content.limits import MAX_DOCUMENT_BYTES
from game.content.reading import read_text
from game.player.profile import Profile
from game.ui import sdl

MAPPING_FILE = "gamecontrollerdb.txt"
_PLATFORM = {"win32": "windows", "darwin": "mac os x"}.get(sys.platform, "linux")
_MAPPING = re.compile(r"(?:[0-9a-fA-F]{32}|xinput|hidapi|default),[^,]*,.*:.*")


def load_mappings(profile: Profile) -> list[str]:
    """Adds the player's to those that SDL has, and returns a sentence for each file that cannot be used."""
    # SDL reads its variable's file too, but passes in silence over whatever is wrong with it.
    named = os.environ.get("SDL_GAMECONTROLLERCONFIG_FILE", "")
    own = profile.home / MAPPING_FILE
    problems = []
    for path in [own] * os.path.exists(own) + [Path(named)] * bool(named):  # noqa: PTH110 (Path's can raise)
        try:
            _add_file(path)
        except DataError as error:
            problems.append(str(error))
    for line in (profile.document("pads").read(dict) or {}).values():
        if isinstance(line, str) and _MAPPING.fullmatch(line):
            sdl.add_pad_mapping(line)
    return problems


def keep_mapping(profile: Profile, guid: str, name: str, inputs: dict[str, str]) -> None:
    """Puts it to use now, and at every later start."""
    line = ",".join([guid, re.sub(r"[,:\s]+", " ", name), *(f"{part}:{raw}" for part, raw in inputs.items())])
    sdl.add_pad_mapping(line)
    profile.document("pads").update({guid: line})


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
