"""Recognises the sets in one folder: PySolFC's, KDE's, AisleRiot's and loose pictures."""

import hashlib
import re
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from game.cardsets.bitmaps import declared_width
from game.cardsets.found import Found, read_loosely
from game.cardsets.limits import MAX_CARD_SIDE, MAX_PICTURE_BYTES
from game.cardsets.names import Picture, read_names
from game.cardsets.numbering import UnclearError
from game.cardsets.shelf import BITMAPS
from game.cardsets.words import is_back, words_of
from game.content.decks.deck import Deck
from game.content.files.errors import DataError, quoted
from game.content.files.reading import contained, line_label, read_bytes
from game.content.language import msg, tr

VECTORS = (".svg", ".svgz")
PICTURES = (*BITMAPS, *VECTORS)
"""Of two files with one name, the kind that comes first is used."""

_PYSOL_TYPES = {
    "1": ("french", "cdhs"),
    "3": ("tarock", "cdhs"),
    "5": ("hex", "cdhs"),
    "6": ("mughal", "abcdefgh"),
    "7": ("navagraha", "abcdefghi"),
    "8": ("dashavatara", "abcdefghij"),
}
_UNFIT_TYPES = {
    "2": msg("is a set of Hanafuda cards, which none of the games uses"),
    "4": msg("is a set of Mahjongg tiles, which none of the games uses"),
    "9": msg("is a set of picture tiles, which none of the games uses"),
}


def title_of(file_name: str) -> str:
    """A name for a set that has none: "anglo_poker" is Anglo poker."""
    words = re.sub(r"[_\s-]+", " ", file_name).strip()
    return words[:1].upper() + words[1:]


class PysolHeader(NamedTuple):
    """What a PySolFC set's config.txt says."""

    name: str
    deck: str
    letters: str
    extension: str
    strip: float
    backs: list[str]


def pysol_header(config: Path) -> PysolHeader | None:
    """None if the file is some other program's."""
    lines = [line.strip() for line in read_loosely(config).strip().splitlines()] + [""] * 6
    if not lines[0].lower().startswith("pysol"):
        return None
    fields = [part.strip() for part in lines[0].lower().split(";")]
    extension, kind = fields[2:4] if len(fields) > 3 else (".gif", "1")
    if kind in _UNFIT_TYPES:
        raise DataError(config.parent, "", tr(_UNFIT_TYPES[kind]))
    if kind not in _PYSOL_TYPES:
        cause = tr("is a PySolFC set of type {kind}, which fits none of the decks", kind=quoted(kind))
        raise DataError(config.parent, "", cause)
    size, offsets = (list(map(int, re.findall(r"\b[0-9]{1,5}\b", line))) for line in lines[2:4])
    if len(size) < 2 or not size[0] or len(offsets) < 2:
        raise DataError(config, line_label(3 if len(offsets) > 1 else 4), tr("should begin with two numbers"))
    return PysolHeader(
        lines[1].split(";", 1)[-1].strip() or title_of(config.parent.name),
        *_PYSOL_TYPES[kind],
        extension,
        100 * offsets[1] / size[0],
        list(dict.fromkeys(name.strip().lower() for name in f"{lines[4]};{lines[5]}".split(";"))),
    )


def pysol_set(config: Path, files: Sequence[Path], decks: Mapping[str, Deck]) -> Found | None:
    if (header := pysol_header(config)) is None:
        return None
    by_name = {path.name.lower(): path for path in files}
    cards = decks[header.deck].cards
    named = {card: f"{card.rank:02}{header.letters[card.suit]}{header.extension}" for card in cards}
    return Found(
        config.parent,
        header.name,
        header.deck,
        {card: by_name[name] for card, name in named.items() if name in by_name},
        [by_name[name] for name in header.backs if name in by_name],
        strip=header.strip,
    )


def kde_set(index: Path) -> Found | None:
    """None if the file names no sheet."""
    pairs = (line.partition("=") for line in read_loosely(index).splitlines())
    entries = {key.strip().lower(): value.strip() for key, _, value in pairs}
    if not entries.get("svg"):
        return None
    return Found(
        index.parent,
        entries.get("name") or title_of(index.parent.name),
        "french",
        sheet=contained(index.parent, entries["svg"], index, "SVG"),
        author=entries.get("author", ""),
        papers=[entries[key].replace("\\n", "\n") for key in ("license", "comment") if entries.get(key)],
    )


def sheet_set(path: Path) -> Found:
    return Found(path.parent, title_of(path.stem), "french", sheet=path)


def loose_sets(folder: Path, title: str, files: Sequence[Path], decks: Mapping[str, Deck]) -> list[Found]:
    """The files may lie in folders of their own, such as "hearts/", which count as part of their names."""
    pictures = [path for path in files if path.suffix.lower() in PICTURES]
    pictures.sort(key=lambda path: PICTURES.index(path.suffix.lower()), reverse=True)
    named = {path.relative_to(folder).with_suffix("").as_posix(): path for path in pictures}
    try:
        packs = read_names(sorted(named), decks, cache(lambda name: _measured(named[name])))
    except UnclearError as error:
        raise DataError(folder, "", str(error)) from None
    sizes: dict[tuple[str, ...], list[Path]] = {}
    for name in sorted(filter(is_back, named), key=lambda name: (len(name), name)):
        sizes.setdefault(words_of(name), []).append(named[name])
    backs = [
        max(each, key=lambda path: _measured(path).width) if each[1:] else each[0] for each in sizes.values()
    ]
    return [
        Found(
            folder,
            f"{title} {pack.variant}".strip(),
            pack.deck,
            {card: named[name] for card, name in pack.faces.items()},
            backs,
            is_loose=True,
            remarks=pack.remarks,
        )
        for pack in packs
    ]


def _measured(path: Path) -> Picture:
    """A picture that cannot be used has no width, so that another size of it is taken."""
    try:
        data = read_bytes(path, MAX_PICTURE_BYTES)
    except DataError:
        return Picture(0, path)
    width = declared_width(data, path)
    return Picture(width if width <= MAX_CARD_SIDE else 0, hashlib.blake2b(data).digest())
