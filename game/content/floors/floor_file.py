"""Reads a floor from a Tiled map, and works out its doors from the corridors that are drawn.

As with levels, pytmx is given a checked copy of the map, so that it opens no other file and cannot fail.
"""

import os
import re
from dataclasses import replace
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement

from game.content.files.errors import DataError, quoted
from game.content.files.fields import Fields, slug
from game.content.files.limits import MAX_COORDINATE
from game.content.files.xml_reading import read_xml
from game.content.floors.plan import DEPTHS, KINDS, ROLES, TILES, Area, Cell, FloorMap, FloorRoom
from game.content.language import tr

MAX_SIDE, MAX_LAYERS, MAX_ROOMS, MAX_DOORS = 96, 8, 40, 3
_TILE_BITS = 0x0FFFFFFF
"""The bits above these say how a tile is flipped."""


def is_floor(path: Path) -> bool:
    """Whether a map is meant as a floor rather than as a level."""
    root = read_xml(path)
    roles = (slug(node.get("type") or node.get("class", "")) for node in root.iter("object"))
    properties = _properties(root, path)
    return "family" not in properties and ("depth" in properties or "guardian" in roles)


def load_floor(path: Path) -> FloorMap:
    root = read_xml(path)
    if root.tag != "map":
        cause = tr("is not a Tiled map: it starts with {tag}, not 'map'", tag=quoted(root.tag))
        raise DataError(path, "", cause)
    properties = _properties(root, path)
    properties.allow(("name", "depth"), "property")
    depth = properties.whole("depth", DEPTHS[0], DEPTHS[-1])
    size, tiles, rooms = _read(_checked_copy(root, path))
    floor = FloorMap(slug(path.stem), properties.text("name", path.stem), depth, size, tiles, rooms)
    _check_rooms(floor, path)
    return replace(floor, rooms=_with_doors(floor, path))


def _read(copy: Element) -> tuple[Cell, dict[Cell, tuple[str, ...]], dict[int, FloorRoom]]:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    import pytmx

    tiled = pytmx.TiledMap()
    tiled.parse_xml(copy)
    tiles: dict[Cell, tuple[str, ...]] = {}
    for layer in tiled.layers:
        for x, y, gid in layer.iter_data() if isinstance(layer, pytmx.TiledTileLayer) else ():
            if gid:
                tiles[x, y] = (*tiles.get((x, y), ()), TILES[tiled.tiledgidmap[gid] - 1])
    rooms = {}
    for each in tiled.objects:
        left, right = (round(x / tiled.tilewidth) for x in (each.x, each.x + each.width))
        top, bottom = (round(y / tiled.tileheight) for y in (each.y, each.y + each.height))
        area = Area(left, top, right - left, bottom - top)
        rooms[each.id] = FloorRoom(each.id, each.type, area, kind=each.properties.get("kind"))
    return (tiled.width, tiled.height), tiles, rooms


def _checked_copy(root: Element, path: Path) -> Element:
    attributes = Fields(path, root.attrib, "map")
    attributes.choice("orientation", ["orthogonal"], "orthogonal")
    if attributes.flag("infinite", False):
        raise attributes.error("", tr("is infinite; untick Infinite in Map Properties"))
    sizes = {key: attributes.whole(key, 1, MAX_SIDE) for key in ("width", "height")}
    sizes |= {key: attributes.whole(key, 1, MAX_COORDINATE) for key in ("tilewidth", "tileheight")}
    tilesets, layers, objects = root.findall("tileset"), list(root.iter("layer")), list(root.iter("object"))
    if len(tilesets) != 1:
        raise attributes.error("", tr("must use one tileset, maze.tsx; start from a copy of a floor"))
    if len(layers) > MAX_LAYERS:
        raise attributes.error("", tr("has more than the limit of {limit} tile layers", limit=MAX_LAYERS))
    for node in root.iter():
        if node.tag in ("layer", "group", "objectgroup") and {"offsetx", "offsety"} & set(node.attrib):
            raise DataError(path, _layer_label(node), tr("has an offset; set it to 0"))
    copy = Element("map", {key: str(size) for key, size in sizes.items()})
    first = Fields(path, tilesets[0].attrib, "tileset").whole("firstgid", 1, _TILE_BITS)
    for layer in layers:
        numbers = _tile_numbers(layer, path, first, sizes["width"], sizes["height"])
        holder = SubElement(copy, "layer", width=str(sizes["width"]), height=str(sizes["height"]))
        SubElement(holder, "data", encoding="csv").text = ",".join(map(str, numbers))
    group = SubElement(copy, "objectgroup")
    for node in objects:
        _copy_room(node, path, group)
    if len(group) > MAX_ROOMS:
        raise attributes.error("", tr("has more than the limit of {limit} rooms", limit=MAX_ROOMS))
    return copy


def _tile_numbers(layer: Element, path: Path, first: int, width: int, height: int) -> list[int]:
    """Counted from 1 in the order of `TILES`; 0 is an empty cell."""
    where, data = _layer_label(layer), layer.find("data")
    if data is None or data.get("encoding") != "csv":
        raise DataError(path, where, tr("is not stored as CSV; set Tile Layer Format in Map Properties"))
    words = [word.strip() for word in (data.text or "").split(",")]
    if len(words) != width * height:
        cause = tr("should hold {size} tiles, not {found}", size=width * height, found=len(words))
        raise DataError(path, where, cause)
    known = {0: 0} | {first + index: index + 1 for index in range(len(TILES))}
    numbers = {}
    for word in dict.fromkeys(words):
        number = known.get(int(word) & _TILE_BITS) if re.fullmatch("[0-9]{1,10}", word) else None
        if number is None:
            y, x = divmod(words.index(word), width)
            cause = tr("the tile {tile} at {x}, {y} is not in the tileset", tile=quoted(word), x=x, y=y)
            raise DataError(path, where, cause)
        numbers[word] = number
    return [numbers[word] for word in words]


def _copy_room(node: Element, path: Path, group: Element) -> None:
    """An object without a class is a note."""
    number = Fields(path, node.attrib, "object").whole("id", 1, MAX_COORDINATE)
    where, role = _room_label(number), node.get("type") or node.get("class", "")
    attributes = Fields(path, node.attrib | {"class": role}, where)
    if "template" in attributes:
        raise attributes.error("", tr("comes from a template; choose Detach in Tiled"))
    if "class" not in attributes:
        return
    role = attributes.choice("class", ROLES)
    shaped = "gid" in attributes or any(child.tag != "properties" for child in node)
    if shaped or attributes.number("rotation", -MAX_COORDINATE, MAX_COORDINATE, 0) % 360:
        raise attributes.error("", tr("a room must be a rectangle, not rotated"))
    if any(other.get("id") == str(number) for other in group):
        raise attributes.error("id", tr("is given twice"))
    box = {
        key: repr(attributes.number(key, -MAX_COORDINATE, MAX_COORDINATE))
        for key in ("x", "y", "width", "height")
    }
    room = SubElement(group, "object", box, id=str(number), type=role)
    properties = _properties(node, path, where)
    properties.allow(["kind"] if role == "room" else [], "property")
    if "kind" in properties:
        kind = properties.choice("kind", KINDS)
        SubElement(SubElement(room, "properties"), "property", name="kind", value=kind)


def _check_rooms(floor: FloorMap, path: Path) -> None:
    for role in ("entrance", "guardian"):
        if (found := sum(room.role == role for room in floor.rooms.values())) != 1:
            cause = tr("needs one rectangle of the class '{role}', and has {found}", role=role, found=found)
            raise DataError(path, "", cause)
    owners: dict[Cell, int] = {}
    for room in floor.rooms.values():
        where, (x, y, width, height) = _room_label(room.id), room.area
        if min(width, height) < 3:
            raise DataError(path, where, tr("is too small; a room is at least 3 tiles each way"))
        if min(x, y) < 0 or x + width > floor.size[0] or y + height > floor.size[1]:
            raise DataError(path, where, tr("lies outside the map"))
        if not floor.is_open(room.area.middle):
            x, y = room.area.middle
            raise DataError(path, where, tr("needs open floor in its middle, at {x}, {y}", x=x, y=y))
        for cell in room.area.cells():
            if owners.setdefault(cell, room.id) != room.id:
                raise DataError(path, where, tr("overlaps object {number}", number=owners[cell]))


def _with_doors(floor: FloorMap, path: Path) -> dict[int, FloorRoom]:
    """A door leads to a room that is one step further from the entrance. They are returned step by step."""
    rooms: dict[int, FloorRoom] = {}
    step = [room.id for room in floor.rooms.values() if room.role == "entrance"]
    while step:
        behind, ahead = {*rooms, *step}, set[int]()
        for number in step:
            doors = _downwards(floor, set(floor.ways_from(number)) - behind)
            rooms[number] = replace(floor.rooms[number], doors=tuple(doors))
            ahead.update(doors)
        step = _downwards(floor, ahead)
    if lost := floor.rooms.keys() - rooms.keys():
        cause = tr("cannot be reached; draw a corridor of floor tiles to it")
        raise DataError(path, _room_label(min(lost)), cause)
    for number, room in rooms.items():
        where = _room_label(number)
        if room.role == "guardian" and room.doors:
            raise DataError(path, where, tr("is the guardian, so no room may lie beyond it"))
        if room.role != "guardian" and not room.doors:
            cause = tr("leads nowhere; every way to the guardian must pass the same number of rooms")
            raise DataError(path, where, cause)
        if len(room.doors) > MAX_DOORS:
            raise DataError(path, where, tr("leads to more than the limit of {limit} rooms", limit=MAX_DOORS))
    return rooms


def _downwards(floor: FloorMap, numbers: set[int]) -> list[int]:
    return sorted(numbers, key=lambda number: floor.rooms[number].area.middle[::-1])


def _properties(node: Element, path: Path, where: str = "") -> Fields:
    found = node.iterfind("properties/property")
    return Fields(
        path, [(each.get("name", ""), each.get("value") or each.text or "") for each in found], where
    )


def _layer_label(node: Element) -> str:
    return tr("layer {name}", name=quoted(node.get("name", "")))


def _room_label(number: int) -> str:
    return tr("object {number}", number=number)
