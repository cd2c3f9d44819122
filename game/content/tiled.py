"""Opens a Tiled map through pytmx.

pytmx ignores templates, offsets and Tiled 1.9's `class`, opens any file that a map names, and fails without
saying where. So it is given a checked, flat copy of the map that holds only the properties and the piles.
"""

import os
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement

from game.content.errors import DataError, quoted
from game.content.fields import Fields, tidy
from game.content.level import Box
from game.content.limits import MAX_COORDINATE, MAX_OBJECTS
from game.content.reading import contained
from game.content.xml_reading import read_xml

ROLES = ("column", "foundation", "stock", "waste")
_OTHER_SHAPES = ("ellipse", "point", "polygon", "polyline", "text")


class Pile(NamedTuple):
    role: str
    box: Box
    properties: Fields
    """Its `where` names the object for messages."""


class TiledMap(NamedTuple):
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
        raise DataError(path, "", f"is not a Tiled map: it starts with {quoted(root.tag)}, not 'map'")
    attributes = Fields(path, root.attrib, "map")
    attributes.choice("orientation", ["orthogonal"], "orthogonal")
    sizes = {
        key: attributes.whole(key, 1, MAX_COORDINATE)
        for key in ("width", "height", "tilewidth", "tileheight")
    }
    if max(sizes["width"] * sizes["tilewidth"], sizes["height"] * sizes["tileheight"]) > MAX_COORDINATE:
        raise attributes.error("", f"is larger than the limit of {MAX_COORDINATE:,} pixels a side")
    if sum(1 for _ in root.iter("object")) > MAX_OBJECTS:
        raise attributes.error("", f"has more than the limit of {MAX_OBJECTS:,} objects")
    flat = Element("map", {key: str(size) for key, size in sizes.items()})
    _copy_properties(Fields(path, _properties(root)), property_names, flat)
    layer, templates = SubElement(flat, "objectgroup"), _Templates(path)
    for node, x, y in _objects(root, path, 0, 0):
        _copy_pile([*templates.behind(node), node], path, x, y, layer)
    return flat


def _objects(parent: Element, path: Path, x: float, y: float) -> Iterator[tuple[Element, float, float]]:
    """Each object, with the sum of the offsets of the layers and groups that it lies in."""
    for child in parent:
        if child.tag == "object":
            yield child, x, y
        elif child.tag in ("group", "objectgroup"):
            layer = Fields(path, child.attrib, f"layer {quoted(child.get('name', ''))}")
            yield from _objects(child, path, x + _position(layer, "offsetx"), y + _position(layer, "offsety"))


class _Templates:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._read: dict[Path, Element | None] = {}

    def behind(self, node: Element) -> list[Element]:
        """The template's object that this one takes its defaults from, if it has one."""
        if (name := node.get("template")) is None:
            return []
        field = f"{_label(node)}, template"
        file = contained(self._path.parent, name, self._path, field)
        advice = "put it beside the map, or choose Detach in Tiled"
        if file not in self._read:
            try:
                self._read[file] = read_xml(file).find("object")
            except DataError as error:
                raise DataError(self._path, field, f"{quoted(name)}: {error.cause}; {advice}") from None
        if (template := self._read[file]) is None:
            raise DataError(self._path, field, f"{quoted(name)} holds no object; {advice}")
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
    shaped = "gid" in attributes or any(child.tag in _OTHER_SHAPES for node in nodes for child in node)
    if shaped or _position(attributes, "rotation") % 360:
        raise attributes.error("", f"a {role} must be a rectangle, not rotated")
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
            SubElement(holder, "property", name=name, value=str(properties.value(name)))


def _properties(node: Element) -> list[tuple[str, str]]:
    found = node.iterfind("properties/property")
    return [(each.get("name", ""), each.get("value") or each.text or "") for each in found]


def _position(fields: Fields, key: str) -> float:
    return fields.number(key, -MAX_COORDINATE, MAX_COORDINATE, 0)


def _label(node: Element) -> str:
    name = f" ({quoted(node.get('name'))})" if node.get("name") else ""
    return f"object {tidy(node.get('id', '?')[:12])}{name}"
