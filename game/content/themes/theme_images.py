"""Reads a theme's pictures, fonts and sounds, and refuses what the game would drop or choke on."""

import re
import struct
import zlib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from xml.etree.ElementTree import Element, tostring

from game.content.files.errors import DataError, quoted, unknown
from game.content.files.reading import read_bytes
from game.content.files.xml_reading import read_xml
from game.content.language import tr
from game.content.paths import data_root
from game.content.themes.theme import Origin

MAX_PNG_BYTES = 16 * 1024 * 1024
MAX_FONT_BYTES = 32 * 1024 * 1024
MAX_SOUND_BYTES = 8 * 1024 * 1024
MAX_SVG_BYTES = 8 * 1024 * 1024
MAX_PNG_SIDE = 4096
MAX_SVG_ELEMENTS = 10_000
MAX_SVG_DASHES = 200_000
MAX_SVG_NUMBER = 1_000_000

SHAPES = frozenset(("path", "rect", "circle", "ellipse", "line", "polyline", "polygon"))
GEOMETRY = ("d", "points", "x", "y", "width", "height", "cx", "cy", "r", "rx", "ry", "x1", "y1", "x2", "y2")
_DRAWN = SHAPES | {"g", "defs", "linearGradient", "radialGradient", "stop"}
_UNSEEN = ("title", "desc", "metadata")
_DROPPED_ATTRIBUTES = ("clip-path", "mask", "filter")
_SVG = "{http://www.w3.org/2000/svg}"
_LINK = "{http://www.w3.org/1999/xlink}href"
_ROOT_ONLY = ("viewBox", "width", "height", "x", "y", "version", "preserveAspectRatio")
_NUMBER = re.compile(r"[-+]?(?:\d++\.?\d*+|\.\d++)(?:[eE][-+]?\d++)?")
_VARIABLE = re.compile(r"var\(--([\w-]+)\)")
_SUM = re.compile(r"calc\((-?\d+\.?\d*) ([-+*]) (-?\d+\.?\d*)\)")
_HUGE = re.compile(r"(?<![\d.#a-fA-F])\d{7}|(?<=[\d.])[eE]\+?0*(?:[6-9]|[1-9]\d)")
_FACE_FILE = re.compile(r"([a-z][1-9][0-9]?|back)\.(png|svg)")
_DIGITS = bytes.maketrans(b"123456789E", b"000000000e")
_STYLE_RULE = re.compile(r"(?:^|;)\s*+([a-z][a-z-]*+)\s*+:\s*+([^;]*[^;\s])")


@dataclass(frozen=True, eq=False)
class Png:
    path: Path
    data: bytes
    size: tuple[int, int]


@dataclass(frozen=True, eq=False)
class Svg:
    path: Path
    view_box: str
    markup: str
    """A group of elements without namespaces."""
    is_plain: bool = True
    """The game's own art keeps to what pygame draws well. A player's may use all of SVG."""

    @cached_property
    def variables(self) -> tuple[str, ...]:
        return tuple(sorted(set(_VARIABLE.findall(self.view_box + self.markup))))

    def frame(self, values: Mapping[str, str]) -> tuple[float, float, float, float]:
        """The view box: left, top, width and height."""
        try:
            left, top, width, height = map(float, self._fill(self.view_box, values).replace(",", " ").split())
            if (
                all(abs(n) <= MAX_SVG_NUMBER for n in (left, top, width, height))
                and min(width, height) >= 0.01
            ):
                return left, top, width, height
        except ValueError:
            pass
        raise DataError(
            self.path, "viewBox", tr("should be four numbers, not {value}", value=quoted(self.view_box))
        )

    def filled_in(self, values: Mapping[str, str]) -> str:
        """The markup, with every `var(--name)` and `calc(a - b)` worked out."""
        return self._fill(self.markup, values)

    def _fill(self, text: str, values: Mapping[str, str]) -> str:
        if "var(" in text:
            for name in self.variables:
                if name not in values:
                    raise DataError(self.path, f"var(--{name})", unknown("value", name, values))
                if _is_huge(values[name]) and "#" not in values[name]:
                    raise DataError(self.path, f"var(--{name})", _too_large())
                text = text.replace(f"var(--{name})", _without_markup(values[name]))
        return _SUM.sub(_work_out, text) if "calc(" in text else text


Image = Svg | Png


def read_image(name: str, origin: Origin) -> Image:
    """A fault is reported against the field that names the file."""
    path = origin.locate(name)
    try:
        if path.suffix.lower() == ".png":
            return _read_png(path)
        if path.suffix.lower() == ".svg":
            is_ours = path.is_relative_to(_own_sprites())
            return _read_plain_svg(path) if is_ours else _read_any_svg(path, origin.theme_folder)
    except DataError as error:
        if not origin.field:
            raise
        raise origin.error(": ".join(filter(None, (quoted(name), error.field, error.cause)))) from None
    raise origin.error(tr("{name} should be an SVG or PNG file", name=quoted(name)))


def whole_faces(folder: Path) -> dict[str, Path]:
    """The pictures in a deck's folder that are named after a card ("a1") or "back"."""
    try:
        paths = sorted(folder.iterdir())
    except OSError:
        return {}
    return {path.stem.lower(): path for path in paths if _FACE_FILE.fullmatch(path.name.lower())}


def read_font(path: Path) -> bytes:
    data = read_bytes(path, MAX_FONT_BYTES)
    if data[:4] not in (b"\0\1\0\0", b"OTTO", b"true"):
        raise DataError(path, "", tr("is not a TrueType or OpenType font"))
    return data


def check_sound(path: Path) -> None:
    data = read_bytes(path, MAX_SOUND_BYTES)
    if data[:4] + data[8:12] != b"RIFFWAVE" or b"fmt " not in data or b"data" not in data:
        raise DataError(path, "", tr("is not a WAV sound"))


def _read_png(path: Path) -> Png:
    data = read_bytes(path, MAX_PNG_BYTES)
    if data[:16] != b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" or len(data) < 33:
        raise DataError(path, "", tr("is not a PNG picture"))
    width, height = struct.unpack(">II", data[16:24])
    if not 0 < min(width, height) <= max(width, height) <= MAX_PNG_SIDE:
        raise DataError(
            path,
            "",
            tr(
                "is {width:,} by {height:,} pixels; the limit is {limit:,} a side",
                width=width,
                height=height,
                limit=MAX_PNG_SIDE,
            ),
        )
    start = 8
    while start + 12 <= len(data):
        end = start + 8 + int.from_bytes(data[start : start + 4])
        if zlib.crc32(data[start + 4 : end]).to_bytes(4) != data[end : end + 4]:
            break
        if data[start + 4 : start + 8] == b"IEND":
            return Png(path, data, (width, height))
        start = end + 4
    raise DataError(path, "", tr("is damaged or cut short"))


@cache
def _own_sprites() -> Path:
    return (data_root() / "sprites").resolve()


def _read_any_svg(path: Path, folder: Path) -> Svg:
    from game.content.files.svg_reading import make_self_contained, read_svg_bytes, svg_tree

    root = svg_tree(read_svg_bytes(path, MAX_SVG_BYTES), path, MAX_SVG_ELEMENTS)
    make_self_contained(root, path, folder, MAX_SVG_BYTES)
    view_box = _as_group(root)
    for element in root.iter():
        for key in GEOMETRY:
            if _is_huge(element.get(key, "")):
                raise DataError(path, f"<{element.tag}> {key}", _too_large())
    if _most_dashes(root, 0) > MAX_SVG_DASHES:
        raise DataError(path, "stroke-dasharray", tr("is too fine to draw; use longer dashes, or none"))
    return Svg(path, view_box, tostring(root, "unicode"), is_plain=False)


def _read_plain_svg(path: Path) -> Svg:
    root = read_xml(path)
    view_box = _as_group(root)
    return Svg(path, view_box, _markup(root, path))


def _as_group(root: Element) -> str:
    """Turns the root into a group, and returns the view box that it had."""
    sides = (root.get(side, "").rstrip("pxtmcin ") for side in ("width", "height"))
    view_box = root.get("viewBox") or "0 0 {} {}".format(*sides)
    root.tag, root.attrib = "g", {key: value for key, value in root.items() if key not in _ROOT_ONLY}
    return view_box


def _most_dashes(element: Element, period: float) -> float:
    """Too many hang the renderer. A shape is taken to be as long as all its numbers together."""
    if (pattern := element.get("stroke-dasharray")) is not None:
        period = 1e-9 if "var(" in pattern else sum(map(abs, numbers(pattern)))
    own = 0.0
    if period and element.tag.removeprefix(_SVG) in SHAPES:
        own = sum(abs(n) for key in GEOMETRY for n in numbers(element.get(key, ""))) / period
    return own + sum(_most_dashes(child, period) for child in element)


def numbers(text: str) -> list[float]:
    return list(map(float, _NUMBER.findall(text)))


def _markup(element: Element, path: Path) -> str:
    tag = element.tag.removeprefix(_SVG)
    # Editors keep their own notes in other namespaces.
    if tag[0] == "{" or tag in _UNSEEN:
        return ""
    if tag not in _DRAWN:
        raise DataError(path, f"<{tag}>", tr("cannot be drawn; turn it into plain paths, or save a PNG"))
    attributes = element.attrib
    if "style" in attributes:
        attributes |= _STYLE_RULE.findall(attributes.pop("style"))
    if _LINK in attributes:
        attributes["xlink:href"] = attributes.pop(_LINK)
    # One look at all the values together clears nearly every element.
    together = " ".join(attributes.values())
    is_plain = _without_markup(together) == together
    written = []
    for key, value in attributes.items():
        if key in _DROPPED_ATTRIBUTES and value != "none":
            raise DataError(path, f"<{tag}> {key}", tr("cannot be drawn; use plain paths, or save a PNG"))
        if key[0] != "{":
            written.append(f' {key}="{value if is_plain else _without_markup(value)}"')
    return f"<{tag}{''.join(written)}>{''.join(_markup(child, path) for child in element)}</{tag}>"


def _too_large() -> str:
    return tr("has a number over the limit of {limit:,}", limit=MAX_SVG_NUMBER)


def _without_markup(text: str) -> str:
    """Many times faster than a pattern, on a long path."""
    return text.replace("<", "").replace(">", "").replace("&", "").replace('"', "").replace("'", "")


def _is_huge(text: str) -> bool:
    """Every digit is made a 0 first, since a plain search is many times faster than a pattern."""
    digits = text.encode().translate(_DIGITS)
    return (b"0000000" in digits or b"0e" in digits or b".e" in digits) and bool(_HUGE.search(text))


def _work_out(found: re.Match[str]) -> str:
    left, right = float(found[1]), float(found[3])
    return f"{left * right if found[2] == '*' else left + right if found[2] == '+' else left - right:.3f}"
