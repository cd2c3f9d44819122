"""The fonts that stand in for a character that a theme's font lacks: the game's own, then the system's."""

import unicodedata
from collections.abc import Iterator
from functools import cache
from pathlib import Path

import pygame

from game.content.paths import data_root

_SCRIPT_TAGS = {
    "DEVANAGARI": "Deva",
    "ARABIC": "Arab",
    "HEBREW": "Hebr",
    "BENGALI": "Beng",
    "GUJARATI": "Gujr",
    "GURMUKHI": "Guru",
    "KANNADA": "Knda",
    "MALAYALAM": "Mlym",
    "TAMIL": "Taml",
    "TELUGU": "Telu",
    "THAI": "Thai",
}
"""The scripts that are drawn wrongly unless the font is told which it is setting."""
RIGHT_TO_LEFT = ("Arab", "Hebr")
# Those of Linux, Windows and macOS that cover many scripts between them.
_SYSTEM_FAMILIES = (
    *("Noto Sans CJK JP", "DejaVu Sans", "Noto Sans", "FreeSans"),
    *("Segoe UI", "Yu Gothic", "Microsoft YaHei", "Malgun Gothic", "Nirmala UI", "Leelawadee UI"),
    *("Hiragino Sans", "Arial Unicode MS", "Arial"),
)


@cache
def spare_font() -> Path:
    """The first fallback, which has Greek and Cyrillic as well as Latin."""
    return data_root() / "sprites" / "fonts" / "FiraSansCondensed-Bold.ttf"


def shipped_fallbacks(bold: bool) -> list[Path]:
    weight = "Bold" if bold else "Regular"
    names = (f"NotoSansDevanagari-{weight}.ttf", f"NotoSansCJK-{weight}.otf")
    return [spare_font(), *map(spare_font().with_name, names)]


def system_fallbacks(character: str) -> Iterator[Path]:
    """Listing the system's fonts takes a moment, so ask only when the shipped ones fail."""
    for family in (f"Noto Sans {_script_name(character)}", *_SYSTEM_FAMILIES):
        if found := pygame.font.match_font(family):
            yield Path(found)


def script_of(character: str) -> str:
    return _SCRIPT_TAGS.get(_script_name(character), "")


def _script_name(character: str) -> str:
    return unicodedata.name(character, "").partition(" ")[0]
