"""The game's icon, in the forms that desktops want."""

import io
import struct

import pygame

from build.release.contents import ROOT

SOURCE = ROOT / "sprites" / "icon.svg"
ICO_SIDES = (16, 24, 32, 48, 64, 256)

_ICO_HEADER = struct.Struct("<3H")
_ICO_ENTRY = struct.Struct("<4B2H2I")


def png(side: int) -> bytes:
    file = io.BytesIO()
    pygame.image.save(pygame.image.load_sized_svg(SOURCE, (side, side)), file, "icon.png")
    return file.getvalue()


def ico() -> bytes:
    """A Windows icon: a directory, then one PNG for each size."""
    pictures = [png(side) for side in ICO_SIDES]
    directory = _ICO_HEADER.pack(0, 1, len(pictures))
    offset = _ICO_HEADER.size + _ICO_ENTRY.size * len(pictures)
    for side, picture in zip(ICO_SIDES, pictures, strict=True):
        directory += _ICO_ENTRY.pack(side % 256, side % 256, 0, 0, 1, 32, len(picture), offset)
        offset += len(picture)
    return directory + b"".join(pictures)
