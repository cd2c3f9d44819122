"""Draws the cards of an SVG: the whole of one, or the named elements of a KDE or AisleRiot sheet."""

import re
from collections.abc import Iterator
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, tostring

import pygame

from game.cardsets.bitmaps import SOLID, decoded
from game.cardsets.limits import MAX_PICTURE_BYTES, MAX_SHEET_ELEMENTS
from game.cardsets.vector import Box, draw_svg, framed
from game.content.files.errors import DataError
from game.content.files.fields import tidy
from game.content.files.svg_reading import make_self_contained, read_svg_bytes, svg_tree
from game.content.language import tr
from game.content.themes.theme_images import numbers
from game.engine.cards import Card

_SUITS = ("club", "diamond", "heart", "spade")
_RANKS = (*map(str, range(1, 11)), "jack", "queen", "king")
_REFERENCE = re.compile(r"""url\(\s*["']?#([^"')\s]+)""")
_PIXELS = {"mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96, "pt": 96 / 72, "pc": 16}
_PLACING = ("viewBox", "width", "height", "x", "y", "preserveAspectRatio")
_HEAD_BYTES = 16384
_SURVEY_SIDE = 400
_SURVEY_REACHES = (1.1, 4, 16)
"""How much of the plane is searched for a card, in pages: some sheets lay cards outside their own."""


class Drawing:
    """One SVG file. resvg draws only whole documents, so an element gets one with just what it needs."""

    width = 300
    """Of a card, in pixels. The table's are narrower in most games, even on a 4K screen."""

    def __init__(self, path: Path, folder: Path) -> None:
        self._path = path
        data = read_svg_bytes(path, MAX_PICTURE_BYTES)
        self._root = root = svg_tree(data, path, MAX_SHEET_ELEMENTS)
        self.author = _noted(root, "creator")
        self.papers = f"{_noted(root, 'license') or _noted(root, 'rights')}\n{_notice(data)}".strip()
        make_self_contained(root, path, folder, MAX_PICTURE_BYTES)
        self._frame = _frame(root, path)
        root.tag, root.attrib = "g", {key: value for key, value in root.items() if key not in _PLACING}
        self._parents = {child: parent for parent in root.iter() for child in parent}
        self._named = {each.get("id", ""): each for each in reversed(list(root.iter()))}
        self._styles = list(root.iter("style"))

    def faces(self) -> dict[Card, str]:
        """The id of each card's element."""
        return {
            Card(suit, rank): name
            for suit, suit_name in enumerate(_SUITS)
            for rank, rank_name in enumerate(_RANKS, 1)
            for name in (f"{rank_name}_{suit_name}", f"{suit_name}_{rank_name}")
            if name in self._named
        }

    def backs(self) -> list[str]:
        return sorted(name for name in self._named if re.fullmatch(r"back(_alternative)?", name))

    def whole(self, width: int = 0) -> pygame.Surface:
        width = width or self.width
        across, down = self._frame[2:]
        scale = min(width / across, 2 * width / down)
        return self._draw(tostring(self._root, "unicode"), self._frame, scale)

    def element(self, name: str) -> pygame.Surface | None:
        """Cut to its solid part. None if it draws nothing."""
        markup = self._alone(self._named[name])
        if (box := self._survey(markup)) is None:
            return None
        scale = min(self.width / box[2], 2 * self.width / box[3])
        picture = self._draw(markup, box, scale)
        solid = picture.get_bounding_rect(SOLID)
        return picture.subsurface(solid) if solid else None

    def _survey(self, markup: str) -> Box | None:
        """Roughly where the markup draws, from a small picture of the page and its surroundings."""
        left, top, width, height = self._frame
        for reach in _SURVEY_REACHES:
            area = (
                left - width * (reach - 1) / 2,
                top - height * (reach - 1) / 2,
                width * reach,
                height * reach,
            )
            scale = _SURVEY_SIDE * reach**0.25 / max(area[2:])
            picture = self._draw(markup, area, scale)
            drawn = picture.get_bounding_rect(SOLID // 2).inflate(2, 2)
            if drawn.width > 2 and picture.get_rect().contains(drawn):
                x, y, across, down = (length / scale for length in drawn)
                return area[0] + x, area[1] + y, across, down
        return None

    def _draw(self, markup: str, box: Box, scale: float) -> pygame.Surface:
        size = (max(1, round(box[2] * scale)), max(1, round(box[3] * scale)))
        transform = f"scale({scale}) translate({-box[0]} {-box[1]})"
        return decoded(draw_svg(framed(markup, self._frame, transform, size), self._path))

    def _alone(self, element: Element) -> str:
        """Inside empty copies of its ancestors, for their transforms and styles."""
        needed, top = list(self._needed_by(element)), element
        while element in self._parents:
            element = self._parents[element]
            shell = Element("g", {key: value for key, value in element.items() if key != "display"})
            shell.set("style", re.sub(r"display\s*:\s*none", "", shell.get("style", "")))
            shell.append(top)
            top = shell
        document = Element("g")
        SubElement(document, "defs").extend(needed)
        document.append(top)
        return tostring(document, "unicode")

    def _needed_by(self, element: Element) -> Iterator[Element]:
        yield from self._styles
        ancestors = [element]
        while ancestors[-1] in self._parents:
            ancestors.append(self._parents[ancestors[-1]])
        waiting = [*element.iter(), *self._styles, *ancestors]
        have = set(waiting)
        while waiting:
            each = waiting.pop()
            values = [value for key, value in each.items() if key not in ("d", "href")]
            names = _REFERENCE.findall(" ".join([*values, each.text or ""]))
            if (link := each.get("href", "")).startswith("#"):
                names.append(link[1:])
            for name in names:
                if (target := self._named.get(name)) is not None and target not in have:
                    yield target
                    waiting += [part for part in target.iter() if part not in have]
                    have.update(target.iter())


def _frame(root: Element, path: Path) -> Box:
    box = numbers(root.get("viewBox", ""))
    if len(box) != 4:
        sides = [root.get(side, "").strip() for side in ("width", "height")]
        box = [0, 0, *(sum(numbers(side)[:1]) * _PIXELS.get(side[-2:], 1) for side in sides)]
    if not all(abs(length) < 1e9 for length in box) or min(box[2:]) < 0.01:
        raise DataError(path, "", tr("has no viewBox, and no width and height"))
    return box[0], box[1], box[2], box[3]


def _notice(data: bytes) -> str:
    """The comments at the head of the file, if they hold a copyright notice."""
    comments = b"\n".join(re.findall(rb"<!--(.*?)-->", data[:_HEAD_BYTES], re.DOTALL))
    return comments.decode(errors="replace") if re.search(rb"(?i)copyright|licen[cs]e", comments) else ""


def _noted(root: Element, term: str) -> str:
    """What the file's metadata says under a Dublin Core or Creative Commons term."""
    for element in root.iterfind(f".//{{*}}metadata//{{*}}{term}"):
        if text := tidy(" ".join([*element.itertext(), *element.attrib.values()])):
            return text
    return ""
