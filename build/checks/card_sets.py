"""Imports card art that is made on the spot, in one flat colour, and looks for that colour on a table."""

import gzip
import io
import zipfile
from collections import Counter

import pygame

from build.checks.expecting import expect, passed
from build.checks.program import Program

_COLOUR = 0x1BC7D3
_DRIFT = 12
"""Scaling a picture moves each channel a little."""
_RANKS = (*map(str, range(1, 11)), "jack", "queen", "king")
_NAMES = [f"{suit}_{rank}" for suit in ("club", "diamond", "heart", "spade") for rank in _RANKS]


def check_picture_import(program: Program) -> None:
    face, file = pygame.Surface((100, 140)), io.BytesIO()
    face.fill(f"#{_COLOUR:06x}")
    pygame.image.save(face, file, "face.png")
    with zipfile.ZipFile(program.home / "pictures.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        for name in _NAMES:
            archive.writestr(f"{name}.png", file.getvalue())
    _check_import(program, "pictures.zip")


def check_svg_import(program: Program) -> None:
    """An AisleRiot sheet, which needs resvg."""
    cards = "".join(
        f'<g id="{name}"><use href="#card" x="{place % 13 * 10}" y="{place // 13 * 14}"/></g>'
        for place, name in enumerate(_NAMES)
    )
    shape = f'<defs><rect id="card" width="10" height="14" fill="#{_COLOUR:06x}"/></defs>'
    sheet = f'<svg xmlns="http://www.w3.org/2000/svg" width="130" height="70">{shape}{cards}</svg>'
    (program.home / "sheet.svgz").write_bytes(gzip.compress(sheet.encode()))
    _check_import(program, "sheet.svgz")


def _check_import(program: Program, name: str) -> None:
    (program.home / name).chmod(0o644)
    [imported] = program.json_lines("import", name)
    expect(imported["faces"] == len(_NAMES), f"every face of {name}")
    table = program.picture("screenshot", "napoleons-forty", "1", "--cards", imported["id"])
    [(commonest, _)] = Counter(table).most_common(1)
    channels = zip(commonest.to_bytes(4)[1:], _COLOUR.to_bytes(3), strict=True)
    expect(all(abs(seen - given) < _DRIFT for seen, given in channels), f"the cards of {name} on the table")
    passed(f"imports {name} and deals its cards")
