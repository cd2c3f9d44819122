"""Card art in each outside form, made on the spot. A face's colour tells which card it is."""

import gzip
import io
import struct
import tarfile
import zipfile

import pygame

from game.cardsets.importing import Import
from game.cardsets.shelf import Shelf
from game.content.catalog import Catalog
from game.content.themes.theme import Look
from game.ui.art.raster import as_png
from tests.ui.art.drawing import built_in_art, deck_of, middle

SUITS = ("club", "diamond", "heart", "spade")
RANKS = (*map(str, range(1, 11)), "jack", "queen", "king")
BACK = (250, 120, 10)
FRENCH = deck_of("french").cards


def colour_of(card):
    return (10 + 24 * card.suit, 15 * card.rank, 200)


def png(colour, size=(50, 70)):
    surface = pygame.Surface(size, pygame.SRCALPHA)
    surface.fill(colour)
    return as_png(surface)


def gif(colour, size=(20, 28)):
    """With see-through corners. Clearing the table before each pixel keeps every code one byte long."""
    width, height = size
    corners = {0, width - 1, width * (height - 1), width * height - 1}
    codes = bytes(code for place in range(width * height) for code in (128, place in corners)) + b"\x81"
    blocks = b"".join(
        bytes([len(part)]) + part for at in range(0, len(codes), 255) if (part := codes[at : at + 255])
    )
    head = b"GIF89a" + struct.pack("<HHBBB", width, height, 0x86, 0, 0) + bytes(colour).ljust(384, b"\0")
    return head + b"!\xf9\4\1\0\0\1\0," + struct.pack("<4HBB", 0, 0, width, height, 0, 7) + blocks + b"\0;"


def write(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder


def pysol(deck="french", kind=1, letters="cdhs", name="Sample", size=(20, 28), offset=8):
    header = f"PySolFC solitaire cardset;5;.gif;{kind};52;18,30;2000" if kind else "PySol solitaire cardset"
    lines = [header, f"901-sample;{name}", "{} {} 8".format(*size), f"4 {offset} 7 7"]
    config = "\r\n".join([*lines, "back02.gif", "back01.gif;back02.gif"])
    faces = {f"{c.rank:02}{letters[c.suit]}.gif": gif(colour_of(c), size) for c in deck_of(deck).cards}
    spares = {f"{each}.gif": gif((1, 2, 3), size) for each in ("01z", "bottom01", "l01", "shade", "back01")}
    papers = "Copyright (C) 1999 Ann Example <ann@example.org>\nFree under the GNU General Public License."
    return {"config.txt": config, "COPYRIGHT": papers, "back02.gif": gif(BACK, size), **faces, **spares}


def loose(name_of=lambda card: f"{RANKS[card.rank - 1]}_of_{SUITS[card.suit]}s", size=(50, 70)):
    faces = {f"{name_of(card)}.png": png(colour_of(card), size) for card in FRENCH}
    return faces | {"back.png": png(BACK, size), "joker.png": png("black", size)}


def sheet(id_of, place_of, ornament=""):
    """Gzipped. Each card takes its outline and its colour from elsewhere in the file, as real ones do."""

    def element(name, colour, x, y):
        paint = f'<linearGradient id="p{name}"><stop stop-color="rgb{colour}"/></linearGradient>'
        use = f'<use xlink:href="#card" x="{x * 12}" y="{y * 16}" fill="url(#p{name})"/>'
        extra = f'<g transform="translate({x * 12} {y * 16})">{ornament}</g>'
        return f'<defs>{paint}</defs><g id="{name}">{use}{extra}</g>'

    cards = "".join(element(id_of(card), colour_of(card), *place_of(card)) for card in FRENCH)
    return gzip.compress(
        (
            '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" '
            'width="156mm" height="80mm" viewBox="0 0 156 80">'
            '<defs><rect id="card" width="10" height="15" rx="1"/></defs>'
            f'<g transform="translate(1 .5)">{cards}{element("back", BACK, 2, 4)}</g></svg>'
        ).encode()
    )


def aisleriot(ornament=""):
    return sheet(lambda c: f"{SUITS[c.suit]}_{RANKS[c.rank - 1]}", lambda c: (c.rank - 1, c.suit), ornament)


def kde():
    """Its cards are out of order, and the last of each suit lies off the page."""
    art = sheet(lambda c: f"{RANKS[c.rank - 1]}_{SUITS[c.suit]}", lambda c: (c.rank * 5 % 14, 3 - c.suit))
    index = "[KDE Backdeck]\nName=Harbour\nName[de]=Hafen\nAuthor=Bo Example\nSVG=art.svgz\nComment=LGPL"
    return {"index.desktop": index, "art.svgz": art, "11.png": png("red")}


def archive(path, files):
    contents = {name: each if isinstance(each, bytes) else each.encode() for name, each in files.items()}
    if path.suffix.lower() == ".zip":
        with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as packed:
            for name, content in contents.items():
                packed.writestr(name, content)
        return path
    with tarfile.open(path, f"w:{path.suffix[1:].removeprefix('tar')}") as packed:
        for name, content in contents.items():
            member = tarfile.TarInfo(name)
            member.size = len(content)
            packed.addfile(member, io.BytesIO(content))
    return path


def inside(folder, files):
    return {f"{folder}/{name}": content for name, content in files.items()}


def imported(*paths):
    """The sets that were kept, and all that was said."""
    shelf = Shelf()
    work = Import(paths, shelf, Catalog().decks())
    try:
        work.run()
        kept = [shelf.keep(each.cards) for each in work.staged]
    finally:
        work.close()
    return kept, [*(remark for each in work.staged for remark in each.remarks), *work.problems]


def faces_of(cards, width=60, **look):
    art = built_in_art("heritage").wearing(Look(cards={cards.deck: cards.id}, **look))
    return art.faces(deck_of(cards.deck), width)


def is_near(surface, colour):
    return all(abs(seen - meant) <= 5 for seen, meant in zip(middle(surface), (*colour, 255), strict=True))


def wrong_faces(cards):
    faces = faces_of(cards)
    return [str(card) for card in faces.deck.cards if not is_near(faces.face(card), colour_of(card))]
