"""Opens a Tiled map through pytmx.

pytmx ignores templates, offsets and Tiled 1.9's `class`, opens any file that a map names, and fails without
saying where. So it is given a checked, flat copy of the map that holds only the properties and the piles.
"""

import os
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement

from game.content.files.box import Box
from game.content.files.errors import DataError, quoted
from game.content.files.fields import Fields, slug, tidy
from game.content.files.limits import MAX_COORDINATE, MAX_OBJECTS
from game.content.files.reading import contained
from game.content.files.xml_reading import read_xml
from game.content.language import tr

ROLES = ("column", "foundation", "stock", "waste")


class Pile(NamedTuple):
    """A rectangle of the map that has one of the `ROLES`."""

    role: str
    box: Box
    properties: Fields
    """Its `where` names the object for messages."""


class TiledMap(NamedTuple):
    """What a level needs of a map. Sizes are in pixels."""

    width: float
    height: float
    properties: Fields
    piles: list[Pile]


def read_map(path: Path, property_names: Collection[str]) -> TiledMap:
    flat = _flatten(read_xml(path), path, property_names)
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    import pytmx

    tiled = pytmx.TiledMap()
    tiled.parse_xml(flat)
    piles = [
        Pile(
            each.type, Box(each.x, each.y, each.width, each.height), Fields(path, each.properties, each.name)
        )
        for each in tiled.objects
    ]
    width, height = tiled.width * tiled.tilewidth, tiled.height * tiled.tileheight
    return TiledMap(width, height, Fields(path, tiled.properties), piles)


def _flatten(root: Element, path: Path, property_names: Collection[str]) -> Element:
    if root.tag != "map":
        raise DataError(
            path, "", tr("is not a Tiled map: it starts with {tag}, not 'map'", tag=quoted(root.tag))
        )
    if not _is_level(root):
        cause = tr(
            "is a Tiled map, but not a solitaire level: it has no 'family' property and no piles; "
            "start from a copy of a built-in level"
        )
        raise DataError(path, "", cause)
    attributes = Fields(path, root.attrib, "map")
    attributes.choice("orientation", ["orthogonal"], "orthogonal")
    sizes = {
        key: attributes.whole(key, 1, MAX_COORDINATE)
        for key in ("width", "height", "tilewidth", "tileheight")
    }
    if max(sizes["width"] * sizes["tilewidth"], sizes["height"] * sizes["tileheight"]) > MAX_COORDINATE:
        raise attributes.error(
            "", tr("is larger than the limit of {limit:,} pixels a side", limit=MAX_COORDINATE)
        )
    if sum(1 for _ in root.iter("object")) > MAX_OBJECTS:
        raise attributes.error("", tr("has more than the limit of {limit:,} objects", limit=MAX_OBJECTS))
    flat = Element("map", {key: str(size) for key, size in sizes.items()})
    _copy_properties(Fields(path, _properties(root)), property_names, flat)
    layer, templates = SubElement(flat, "objectgroup"), _Templates(path)
    for node, x, y in _objects(root, path, 0, 0):
        _copy_pile([*templates.behind(node), node], path, x, y, layer)
    return flat


def _is_level(root: Element) -> bool:
    """Whether the map is meant as one. Other games have columns too, so those do not count."""
    names = {slug(name) for name, _ in _properties(root)}
    roles = (slug(node.get("type") or node.get("class", "")) for node in root.iter("object"))
    return "family" in names or any(role in ("foundation", "stock") for role in roles)


def _objects(parent: Element, path: Path, x: float, y: float) -> Iterator[tuple[Element, float, float]]:
    """Each object, with the sum of the offsets of the layers and groups that it lies in."""
    for child in parent:
        if child.tag == "object":
            yield child, x, y
        elif child.tag in ("group", "objectgroup"):
            layer = Fields(path, child.attrib, tr("layer {name}", name=quoted(child.get("name", ""))))
            yield from _objects(child, path, x + _position(layer, "offsetx"), y + _position(layer, "offsety"))


class _Templates:
    """The template files of one map, each read once."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._read: dict[Path, Element | None] = {}

    def behind(self, node: Element) -> list[Element]:
        """The template's object that this one takes its defaults from, if it has one."""
        if (name := node.get("template")) is None:
            return []
        field = f"{_label(node)}, template"
        file = contained(self._path.parent, name, self._path, field)
        if file not in self._read:
            try:
                self._read[file] = read_xml(file).find("object")
            except DataError as error:
                raise DataError(
                    self._path,
                    field,
                    tr(
                        "{name}: {cause}; put it beside the map, or choose Detach in Tiled",
                        name=quoted(name),
                        cause=error.cause,
                    ),
                ) from None
        if (template := self._read[file]) is None:
            raise DataError(
                self._path,
                field,
                tr(
                    "{name} holds no object; put it beside the map, or choose Detach in Tiled",
                    name=quoted(name),
                ),
            )
        return [template]


def _copy_pile(nodes: list[Element], path: Path, x: float, y: float, layer: Element) -> None:
    """Later nodes override earlier ones. An object without a type is a note or a decoration."""
    where = _label(nodes[-1])
    written: dict[str, str] = {}
    for node in nodes:
        written |= node.attrib | {"type": node.get("type") or node.get("class") or written.get("type", "")}
    attributes = Fields(path, written, where)
    properties = Fields(path, {key: value for node in nodes for key, value in _properties(node)}, where)
    if "type" not in attributes and "index" not in properties:
        return
    role = attributes.choice("type", ROLES)
    # A rectangle is the one shape that has no element of its own.
    shaped = "gid" in attributes or any(child.tag != "properties" for node in nodes for child in node)
    if shaped or _position(attributes, "rotation") % 360:
        raise attributes.error("", tr("a {role} must be a rectangle, not rotated", role=role))
    box = Box(
        x + _position(attributes, "x"),
        y + _position(attributes, "y"),
        attributes.number("width", 1, MAX_COORDINATE),
        attributes.number("height", 1, MAX_COORDINATE),
    )
    numbers = {key: repr(value) for key, value in box._asdict().items()}
    _copy_properties(properties, ["index"], SubElement(layer, "object", numbers, name=where, type=role))


def _copy_properties(properties: Fields, names: Collection[str], parent: Element) -> None:
    """Values are copied as text, so that a number typed as a string means the same as an int."""
    properties.allow(names, "property")
    holder = SubElement(parent, "properties")
    for name in names:
        if name in properties:
            if not isinstance(properties.value(name), str):
                raise properties.error(name, tr("is a list or a class; make it a string or an int in Tiled"))
            SubElement(holder, "property", name=name, value=str(properties.value(name)))


def _properties(node: Element) -> list[tuple[str, str | Element]]:
    return [(each.get("name", ""), _value(each)) for each in node.iterfind("properties/property")]


def _value(element: Element) -> str | Element:
    """A property's text. A list or a class has none, and stays an element."""
    if len(element) or element.get("type") in ("list", "class"):
        return element
    return element.get("value") or element.text or ""


def _position(fields: Fields, key: str) -> float:
    return fields.number(key, -MAX_COORDINATE, MAX_COORDINATE, 0)


def _label(node: Element) -> str:
    number = tidy(node.get("id", "?")[:12])
    if name := node.get("name"):
        return tr("object {number} ({name})", number=number, name=quoted(name))
    return tr("object {number}", number=number)
