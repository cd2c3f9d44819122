"""Reads an SVG from anywhere into a tree that stands alone: no namespaces, and no link to another file."""

import base64
import gzip
import io
import re
import zlib
from pathlib import Path
from urllib.parse import unquote
from xml.etree.ElementTree import Element

from game.content.files.errors import DataError, quoted
from game.content.files.reading import contained, read_bytes
from game.content.files.xml_reading import xml_from_bytes
from game.content.language import tr

_SVG = "{http://www.w3.org/2000/svg}"
_RENAMED = {
    "{http://www.w3.org/1999/xlink}href": "href",
    "{http://www.w3.org/XML/1998/namespace}space": "xml:space",
}
_UNSEEN = ("title", "desc", "metadata", "script", "foreignObject")
_NAMESPACE_ENTITY = re.compile(rb'<!ENTITY\s+(ns_\w{1,40})\s+"(http://[\w./-]{1,80})"\s*>')
_MOST_ENTITIES = 20
_EMBEDDED = re.compile(r"\s*data:[^,#]*,")
_OWN_ELEMENT = re.compile(r"#[^/\\]*")
_MEDIA = {".png": "png", ".jpg": "jpeg", ".jpeg": "jpeg", ".gif": "gif", ".webp": "webp"}


def read_svg_bytes(path: Path, most_bytes: int) -> bytes:
    """The file may be gzipped."""
    data = read_bytes(path, most_bytes)
    if data[:2] == b"\x1f\x8b":
        try:
            data = gzip.GzipFile(fileobj=io.BytesIO(data)).read(most_bytes + 1)
        except (OSError, EOFError, zlib.error):
            raise DataError(path, "", tr("is damaged or cut short")) from None
        if len(data) > most_bytes:
            raise _too_large(path, most_bytes)
    return data


def svg_tree(data: bytes, path: Path, most_elements: int) -> Element:
    # Illustrator abbreviates its namespaces as entities. Any others are refused.
    for found in list(_NAMESPACE_ENTITY.finditer(data[:4096]))[:_MOST_ENTITIES]:
        data = data.replace(found[0], b"").replace(b'"&%s;"' % found[1], b'"%s"' % found[2])
    root = xml_from_bytes(data, path)
    if root.tag.removeprefix(_SVG) != "svg":
        raise DataError(path, "", tr("is not an SVG picture"))
    if sum(1 for _ in root.iter()) > most_elements:
        raise DataError(path, "", tr("has more than the limit of {limit:,} elements", limit=most_elements))
    return root


def make_self_contained(root: Element, path: Path, folder: Path, most_bytes: int) -> None:
    """Drops editors' notes, and embeds linked pictures, which must lie inside `folder`."""
    room = most_bytes
    for element in root.iter():
        element.tag = element.tag.removeprefix(_SVG)
        element[:] = [child for child in element if _is_drawn(child.tag.removeprefix(_SVG))]
        named = {_RENAMED.get(key, key): value for key, value in element.items()}
        element.attrib = {key: value for key, value in named.items() if key[0] != "{"}
        link = element.get("href")
        if link is None or element.tag not in ("image", "feImage") or _EMBEDDED.match(link):
            continue
        if element.tag == "image" or not _OWN_ELEMENT.fullmatch(link):
            element.set("href", embedded := _embedded(link, path, folder, most_bytes))
            if (room := room - len(embedded)) < 0:
                raise _too_large(path, most_bytes)


def _is_drawn(tag: str) -> bool:
    return tag[0] != "{" and tag not in _UNSEEN


def _embedded(link: str, path: Path, folder: Path, most_bytes: int) -> str:
    within = path.parent.resolve().relative_to(folder.resolve()).parts
    name = unquote(link).strip()
    linked = contained(folder, name if name[:1] in "/\\" else "/".join((*within, name)), path, "<image>")
    if linked.suffix.lower() not in _MEDIA:
        cause = tr("{name} should be a PNG, JPEG, GIF or WebP picture", name=quoted(link))
        raise DataError(path, "<image>", cause)
    try:
        data = read_bytes(linked, most_bytes)
    except DataError as error:
        raise DataError(path, f"<image> {quoted(link)}", error.cause) from None
    return f"data:image/{_MEDIA[linked.suffix.lower()]};base64,{base64.b64encode(data).decode()}"


def _too_large(path: Path, limit: int) -> DataError:
    return DataError(path, "", tr("is larger than the limit of {limit:,} KB", limit=limit // 1024))
