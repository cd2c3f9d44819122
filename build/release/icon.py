"""The game's icon, in the forms that desktops want."""

import io
import struct

import pygame

from build.release.contents import ROOT

SOURCE = ROOT / "sprites" / "icon.svg"
ICO_SIDES = (16, 24, 32, 48, 64, 256)
ICNS_SIDES = {
    "ic11": 32,
    "ic12": 64,
    "ic07": 128,
    "ic08": 256,
    "ic13": 256,
    "ic09": 512,
    "ic14": 512,
    "ic10": 1024,
}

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


def icns() -> bytes:
    """A macOS icon: a PNG for each kind, each after its kind and its length."""

    def block(kind: str, content: bytes) -> bytes:
        return kind.encode() + (len(content) + 8).to_bytes(4) + content

    return block("icns", b"".join(block(kind, png(side)) for kind, side in ICNS_SIDES.items()))
