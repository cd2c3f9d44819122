"""Reads bitmaps within limits, and measures a card's picture."""

import io
import struct
from pathlib import Path

import pygame

from game.cardsets.limits import MAX_PICTURE_BYTES
from game.content.files.errors import DataError
from game.content.files.reading import read_bytes
from game.content.language import tr

SOLID = 200
"""The least alpha that counts as part of a card, and not of its shadow."""
_JPEG_FRAMES = frozenset(range(0xC0, 0xD0)) - {0xC4, 0xC8, 0xCC}
_CMYK_CHANNELS = 4
_CORNER_SHARE = 1 - 0.5**0.5
"""How far along the diagonal a rounded corner begins, as a share of its radius."""


def read_bitmap(path: Path, most_side: int) -> tuple[pygame.Surface, bytes]:
    """The picture with an alpha channel, and the file's bytes. Its size is checked before it is decoded."""
    data = read_bytes(path, MAX_PICTURE_BYTES)
    try:
        size = _declared_size(data, path)
    except (struct.error, IndexError):
        raise DataError(path, "", tr("is damaged or cut short")) from None
    if size is None:
        raise DataError(path, "", tr("is not a PNG, GIF, JPEG, WebP or BMP picture"))
    if not 0 < min(size) <= max(size) <= most_side:
        raise DataError(
            path,
            "",
            tr(
                "is {width:,} by {height:,} pixels; the limit is {limit:,} a side",
                width=size[0],
                height=size[1],
                limit=most_side,
            ),
        )
    try:
        return decoded(data), data
    except pygame.error:
        raise DataError(path, "", tr("is damaged or cut short")) from None


def declared_width(data: bytes, path: Path) -> int:
    """0 for a file that is no bitmap, or a damaged one."""
    try:
        return (_declared_size(data, path) or (0,))[0]
    except (struct.error, IndexError, DataError):
        return 0


def decoded(data: bytes) -> pygame.Surface:
    loaded = pygame.image.load(io.BytesIO(data))
    if loaded.get_bitsize() == 32 and loaded.get_masks()[3]:
        return loaded
    picture = pygame.Surface(loaded.size, pygame.SRCALPHA)
    picture.blit(loaded)
    return picture


def is_solid(picture: pygame.Surface, is_round: bool = False) -> bool:
    """Whether the picture has a card's ground of its own, whatever the shape of its corners."""
    inset = picture.width * (0.32 if is_round else 0.16)
    middle = picture.get_rect().inflate(-inset, -min(inset, picture.height / 2))
    opaque = pygame.mask.from_surface(picture.subsurface(middle), SOLID).count()
    return opaque >= 0.995 * middle.width * middle.height


def corner_of(picture: pygame.Surface) -> float | None:
    """The corners' radius in hundredths of the width. None if the picture does not draw its edge."""
    width, rim = picture.width, range(min(picture.height, max(2, picture.width // 50)))
    if all(picture.get_at((width // 2, y)).a < SOLID / 2 for y in rim):
        return None
    steps = next((n for n in range(min(picture.size)) if picture.get_at((n, n)).a >= SOLID / 2), 0)
    radius = 100 * steps / _CORNER_SHARE / width
    return 50 if radius > 40 else min(14, radius)


def quarter_turns(data: bytes) -> int:
    """How a camera says that its photograph must be turned, anticlockwise."""
    head = data[:4096] if data[:2] == b"\xff\xd8" else b""
    for orientation, turns in ((3, 2), (6, 3), (8, 1)):
        if any(struct.pack(f"{order}HHIH", 0x112, 3, 1, orientation) in head for order in "<>"):
            return turns
    return 0


def _declared_size(data: bytes, path: Path) -> tuple[int, ...] | None:
    if data[:8] == b"\x89PNG\r\n\x1a\n":
        return struct.unpack_from(">II", data, 16)
    if data[:4] == b"GIF8":
        return struct.unpack_from("<HH", data, 6)
    if data[:2] == b"BM":
        return tuple(map(abs, struct.unpack_from("<ii", data, 18)))
    if data[:4] + data[8:12] == b"RIFFWEBP":
        if data[12:16] == b"VP8X":
            return tuple(int.from_bytes(data[at : at + 3], "little") + 1 for at in (24, 27))
        if data[12:16] == b"VP8L":
            (bits,) = struct.unpack_from("<I", data, 21)
            return (bits & 0x3FFF) + 1, (bits >> 14 & 0x3FFF) + 1
        return tuple(side & 0x3FFF for side in struct.unpack_from("<HH", data, 26))
    if data[:2] == b"\xff\xd8":
        at = 2
        while data[at + 1] not in _JPEG_FRAMES:
            at += 1 if data[at + 1] == 0xFF else 2 + int.from_bytes(data[at + 2 : at + 4])
        # pygame would swap its red and blue.
        if data[at + 9] == _CMYK_CHANNELS:
            raise DataError(path, "", tr("is in CMYK, for printing; save it in RGB"))
        return struct.unpack_from(">HH", data, at + 5)[::-1]
    return None
