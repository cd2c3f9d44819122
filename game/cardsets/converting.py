"""Turns a set that has been found into the folder of bitmaps that the shelf keeps. Runs in the worker."""

import hashlib
import io
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple

import pygame

from game.cardsets.bitmaps import SOLID, corner_of, is_solid, quarter_turns, read_bitmap
from game.cardsets.credits import author_in, licence_in
from game.cardsets.formats import VECTORS
from game.cardsets.found import THUMBNAIL, Found, Staged
from game.cardsets.limits import MAX_BACKS, MAX_CARD_SIDE, MAX_PHOTO_SIDE
from game.cardsets.patterns import FEWEST_FACES
from game.cardsets.sheets import Drawing
from game.cardsets.shelf import LICENCE_FILE, CardSet, cannot_write
from game.cardsets.worker import Report
from game.content.decks.deck import Deck
from game.content.files.errors import DataError
from game.content.files.fields import slug, tidy
from game.content.files.limits import MAX_NAME_LENGTH
from game.content.language import comma_list, running_text, tr, tr_count

LARGEST_KEPT, REDUCED_WIDTH = 800, 400
"""A wider bitmap is reduced, so that the table never waits for one."""
PHOTO_SIDE = 2560
USUAL_CORNER = 6
_THUMBNAIL_SIDE = 720
_SHAPE_TOLERANCE = 0.2
_LISTED_CARDS = 6
_LONGEST_CREDIT = 300


class _Side(NamedTuple):
    picture: pygame.Surface
    data: bytes = b""
    """The file, if it can be kept as it is."""
    suffix: str = ".png"


def convert(found: Found, deck: Deck, folder: Path, report: Report) -> Staged:
    source = found.sheet or found.folder
    sides = dict(_sheet_sides(found, found.sheet) if found.sheet else _file_sides(found))
    remarks, digest = list(found.remarks), hashlib.blake2b(digest_size=12)
    shapes: dict[str, tuple[float, float | None]] = {}
    try:
        folder.mkdir(parents=True)
        for done, (name, read) in enumerate(sides.items()):
            report(done / len(sides))
            try:
                side = read()
            except DataError as error:
                remarks.append(str(error))
                continue
            data = side.data or _encoded(side.picture, ".png")
            (folder / f"{name}{side.suffix}").write_bytes(data)
            digest.update(name.encode() + data)
            if not name.startswith("back"):
                shapes[name] = (side.picture.width / side.picture.height, corner_of(side.picture))
        for name in _misshapen(shapes) if found.is_loose else ():
            del shapes[name]
            next(folder.glob(f"{name}.*")).unlink()
            [path] = (path for card, path in found.faces.items() if str(card) == name)
            remarks.append(str(DataError(path, "", tr("is not the shape of the other cards"))))
        if len(shapes) < FEWEST_FACES:
            raise DataError(source, "", running_text([_too_few(len(shapes), deck), *remarks[:1]]))
        if missing := [deck.card_name(card) for card in deck.cards if str(card) not in shapes]:
            remarks.insert(0, _missing(missing))
        cards = _described(found, deck, folder, list(shapes.values()), digest.hexdigest())
        cards.save()
        if found.papers:
            (folder / LICENCE_FILE).write_text("\n\n".join(found.papers), "utf-8")
    except OSError as error:
        raise cannot_write(folder.parent, error) from None
    return Staged(cards, remarks)


def convert_photo(source: Path, folder: Path, report: Report) -> Path:
    """A picture for the table or the back: upright, and no larger than a screen needs."""
    if source.suffix.lower() in VECTORS:
        picture = Drawing(source, source.parent).whole(PHOTO_SIDE // 2)
    else:
        picture, data = read_bitmap(source, MAX_PHOTO_SIDE)
        if max(picture.size) > PHOTO_SIDE:
            scale = PHOTO_SIDE / max(picture.size)
            picture = pygame.transform.smoothscale(picture, [max(1, round(n * scale)) for n in picture.size])
        picture = pygame.transform.rotate(picture, 90 * quarter_turns(data))
    flat = pygame.Surface(picture.size, depth=24)
    flat.fill("white")
    flat.blit(picture)
    path = folder / f"{slug(source.stem)[:40] or 'picture'}.jpg"
    try:
        path.write_bytes(_encoded(flat, ".jpg"))
        small = flat.get_rect().fit((0, 0, _THUMBNAIL_SIDE, _THUMBNAIL_SIDE))
        thumbnail = pygame.transform.smoothscale(flat, (max(1, small.width), max(1, small.height)))
        (folder / THUMBNAIL).write_bytes(_encoded(thumbnail, ".bmp"))
    except OSError as error:
        raise cannot_write(folder, error) from None
    return path


def _file_sides(found: Found) -> Iterator[tuple[str, Callable[[], _Side]]]:
    backs = {f"back{number}": path for number, path in enumerate(found.backs[:MAX_BACKS], 1)}
    for name, path in ({str(card): found.faces[card] for card in sorted(found.faces)} | backs).items():
        yield name, partial(_read_side, path, found.folder)


def _read_side(path: Path, folder: Path) -> _Side:
    is_vector = path.suffix.lower() in VECTORS
    picture, data = (Drawing(path, folder).whole(), b"") if is_vector else read_bitmap(path, MAX_CARD_SIDE)
    card = picture.get_bounding_rect(SOLID)
    has_margin = (
        picture.width * 0.6 < card.width < picture.width * 0.97 and card.height > picture.height * 0.6
    )
    if has_margin and is_solid(picture.subsurface(card)):
        picture, data = picture.subsurface(card), b""
    if picture.width > LARGEST_KEPT:
        size = (REDUCED_WIDTH, max(1, round(picture.height * REDUCED_WIDTH / picture.width)))
        picture, data = pygame.transform.smoothscale(picture, size), b""
    return _Side(picture, data, path.suffix.lower()) if data else _Side(picture)


def _sheet_sides(found: Found, sheet: Path) -> Iterator[tuple[str, Callable[[], _Side]]]:
    drawing = Drawing(sheet, found.folder)
    if not (faces := drawing.faces()):
        cause = tr("is not a sheet of cards: it has no element with an id such as 'club_1' or '1_club'")
        raise DataError(sheet, "", cause)
    found.author = found.author or drawing.author
    found.papers = [*filter(None, [drawing.papers]), *found.papers]

    def draw(element: str) -> _Side:
        if (picture := drawing.element(element)) is None:
            raise DataError(sheet, element, tr("draws nothing"))
        return _Side(picture)

    backs = {f"back{number}": name for number, name in enumerate(drawing.backs(), 1)}
    for name, element in ({str(card): name for card, name in faces.items()} | backs).items():
        yield name, partial(draw, element)


def _described(
    found: Found, deck: Deck, folder: Path, shapes: list[tuple[float, float | None]], digest: str
) -> CardSet:
    aspect = _middle([aspect for aspect, _ in shapes])
    if not 0.25 <= aspect <= 4:
        raise DataError(found.sheet or found.folder, "", tr("has pictures too long and thin to be cards"))
    corners = [corner for _, corner in shapes if corner is not None]
    usual = 50 if deck.shape == "round" and abs(aspect - 1) < 0.05 else USUAL_CORNER
    return CardSet(
        folder,
        tidy(found.name)[:MAX_NAME_LENGTH].strip() or tr("Untitled"),
        deck.id,
        round(aspect, 4),
        round(_middle(corners), 1) if len(corners) > len(shapes) / 2 else usual,
        round(min(70, found.strip), 1),
        tidy(found.author or author_in(found.papers))[:_LONGEST_CREDIT],
        licence_in(found.papers),
        digest,
    )


def _misshapen(shapes: dict[str, tuple[float, float | None]]) -> list[str]:
    """An icon may have a name that fits the pack's pattern."""
    usual = _middle([aspect for aspect, _ in shapes.values()] or [1])
    return [name for name, (aspect, _) in shapes.items() if abs(aspect / usual - 1) > _SHAPE_TOLERANCE]


def _middle(values: list[float]) -> float:
    return sorted(values)[len(values) // 2]


def _encoded(picture: pygame.Surface, suffix: str) -> bytes:
    """`pygame.image.save` does not notice a full disk, so the caller writes the bytes."""
    file = io.BytesIO()
    pygame.image.save(picture, file, f"picture{suffix}")
    return file.getvalue()


def _too_few(count: int, deck: Deck) -> str:
    return tr("has usable pictures for only {count} of {cards} cards.", count=count, cards=len(deck.cards))


def _missing(cards: list[str]) -> str:
    listed, more = comma_list(cards[:_LISTED_CARDS]), len(cards) - _LISTED_CARDS
    if more <= 0:
        return tr("Missing, and drawn by the theme instead: {cards}.", cards=listed)
    return tr_count(
        "Missing, and drawn by the theme instead: {cards} and {count} more.",
        "Missing, and drawn by the theme instead: {cards} and {count} more.",
        more,
        cards=listed,
    )
