"""A set that has been recognised, but not yet drawn or kept."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from game.cardsets.shelf import CardSet
from game.content.files.errors import DataError
from game.content.files.reading import read_bytes
from game.engine.cards import Card

THUMBNAIL = "thumbnail.bmp"
"""Lies beside a photograph that waits to be kept."""

_PAPERS = re.compile(
    r"(licen[cs]e|copying|copyright|readme|authors?|credits?)([-_ ].*)?(\.(txt|md|lesser|lib))?"
)
_LONGEST_NOTICE = 4000


@dataclass
class Found:
    """Either `faces` and `backs` name its pictures, or `sheet` holds them all."""

    folder: Path
    """No picture may lie outside it."""
    name: str
    deck: str
    faces: dict[Card, Path] = field(default_factory=dict)
    backs: list[Path] = field(default_factory=list)
    sheet: Path | None = None
    strip: float = 0
    author: str = ""
    papers: list[str] = field(default_factory=list)
    """Its licences and credits, in full."""
    is_loose: bool = False
    """Whether only their names say that its pictures are cards."""
    remarks: list[str] = field(default_factory=list)


@dataclass
class Staged:
    """A finished set that is not on the shelf yet, and what the player should know about it."""

    cards: CardSet
    remarks: list[str]


def read_loosely(path: Path) -> str:
    """Old sets are often in Latin-1, and a wrong accent in a name must not cost the set."""
    return read_bytes(path).decode("utf-8-sig", "replace")


def read_papers(files: Iterable[Path]) -> list[str]:
    texts = []
    for path in sorted(files, key=lambda each: each.name.lower().startswith("readme")):
        if _PAPERS.fullmatch(path.name.lower()):
            try:
                texts.append(read_loosely(path).strip())
            except DataError:
                continue
    # A short notice is the set's own, and is what the player is shown first.
    return sorted(filter(None, texts), key=lambda text: len(text) > _LONGEST_NOTICE)
