"""A set that has been recognised, but not yet drawn or kept."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from game.cardsets.shelf import CardSet
from game.content.files.errors import DataError
from game.content.files.fields import tidy
from game.content.files.reading import read_bytes
from game.engine.cards import Card

THUMBNAIL = "thumbnail.bmp"
"""Lies beside a photograph that waits to be kept."""

_PAPERS = re.compile(r"(licen[cs]e|copying|copyright|readme|authors?|credits?)([-_ ].*)?(\.(txt|md))?")
_LICENCES = {
    "LGPL": r"lesser (gnu )?general public|library general public|\blgpl",
    "GPL": r"general public licen|\bgpl",
    "CC0": r"\bcc0\b|publicdomain/zero|creative commons zero",
    "CC BY-NC-SA": r"\bby-nc-sa\b|noncommercial-sharealike",
    "CC BY-NC-ND": r"\bby-nc-nd\b|noncommercial-noderiv",
    "CC BY-NC": r"\bby-nc\b|attribution-noncommercial",
    "CC BY-ND": r"\bby-nd\b|attribution-noderiv",
    "CC BY-SA": r"\bby-sa\b|attribution-share ?alike",
    "CC BY": r"\bcc[- ]by\b|licenses/by/|creative commons attribution",
    "MIT": r"\bmit licen|permission is hereby granted, free",
    "Public domain": r"public ?domain",
}
_CREDIT = re.compile(
    r"^\W*(?:copyright\s*(?:\(c\)|©|(?=\d))|©|authors?\s*:|artist\s*:|created by)(.+)", re.I | re.M
)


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
    papers: str = ""
    """Its licence and credits, in full."""
    remarks: list[str] = field(default_factory=list)


@dataclass
class Staged:
    """A finished set that is not on the shelf yet, and what the player should know about it."""

    cards: CardSet
    remarks: list[str]


def read_loosely(path: Path) -> str:
    """Old sets are often in Latin-1, and a wrong accent in a name must not cost the set."""
    return read_bytes(path).decode("utf-8-sig", "replace")


def read_papers(files: Iterable[Path]) -> str:
    texts = []
    for path in sorted(files, key=lambda each: each.name.lower().startswith("readme")):
        if _PAPERS.fullmatch(path.name.lower()):
            try:
                texts.append(read_loosely(path).strip())
            except DataError:
                continue
    return "\n\n".join(texts)


def licence_in(papers: str) -> str:
    """The short name of the licence that is mentioned first, or nothing."""
    text = " ".join(papers.lower().split())
    mentions = [
        (found.start(), order, name)
        for order, (name, pattern) in enumerate(_LICENCES.items())
        if (found := re.search(pattern, text))
    ]
    return min(mentions)[2] if mentions else ""


def author_in(papers: str) -> str:
    """The names on copyright lines, without their years and addresses."""
    lines = (re.sub(r"<[^>]*>|\b(?:19|20)\d\d\b[-–, ]*", "", line) for line in _CREDIT.findall(papers))
    names = [tidy(line).removeprefix("by ").strip(" ,.") for line in lines]
    # The GPL's own text is full of such lines.
    return ", ".join(dict.fromkeys(name for name in names if name and "Free Software Foundation" not in name))
