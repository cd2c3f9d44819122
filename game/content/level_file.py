"""Turns a Tiled map into a level: its properties into rules, its objects into a layout."""

from collections.abc import Callable
from pathlib import Path

from game.content.decks.deck import Deck
from game.content.families import FAMILIES
from game.content.files import limits
from game.content.files.box import Box
from game.content.files.errors import DataError
from game.content.files.fields import slug
from game.content.files.tiled import Pile, TiledMap, read_map
from game.content.language import msg, tr, tr_count, tr_name
from game.content.levels.level import Layout, Level
from game.engine.errors import UserError

_COMMON_PROPERTIES = ("title", "family", "deck", "skill")
PROPERTIES = (*_COMMON_PROPERTIES, *(name for family in FAMILIES.values() for name in family.properties))


def load_level(path: Path, find_deck: Callable[[str], Deck]) -> Level:
    tiled = read_map(path, PROPERTIES)
    fields = tiled.properties
    family = FAMILIES[fields.choice("family", FAMILIES)]
    for other in FAMILIES.values():
        if other is not family and (stray := [name for name in other.properties if name in fields]):
            raise fields.error(
                stray[0],
                tr(
                    "belongs to the {other} family, and this map's is {family}",
                    other=other.id,
                    family=family.id,
                ),
            )
    deck_name = fields.text("deck")
    try:
        deck = find_deck(deck_name)
    except UserError as error:
        raise fields.error("deck", str(error)) from None

    layout = _layout(tiled, family.has_waste)
    rules = family.read_rules(fields, deck, len(layout.columns))
    if rules.card_count > limits.MAX_CARDS:
        raise fields.error(
            "deck",
            tr_count(
                "makes {count} card; the limit is {limit:,}",
                "makes {count} cards; the limit is {limit:,}",
                rules.card_count,
                limit=limits.MAX_CARDS,
            ),
        )
    if len(layout.foundations) != rules.foundation_count:
        cause = tr_count(
            "the map has {found}, and {count} is needed: one for each suit of each {deck} pack",
            "the map has {found}, and {count} are needed: one for each suit of each {deck} pack",
            rules.foundation_count,
            found=len(layout.foundations),
            deck=tr_name(deck.name),
        )
        raise DataError(path, _objects_label("foundation"), cause)
    name, skill = fields.text("title", path.stem), fields.text("skill", Level.skill)
    return Level(slug(path.stem), name or msg("Untitled"), deck, rules, layout, path, skill)


def _layout(tiled: TiledMap, has_waste: bool) -> Layout:
    """A pile dragged past the map's edge makes the table larger."""
    path, piles = tiled.properties.path, tiled.piles
    columns, foundations = _in_order(piles, "column"), _in_order(piles, "foundation")
    if not 1 <= len(columns) <= limits.MAX_COLUMNS:
        cause = tr(
            "the map has {found}, and from 1 to {limit} are allowed",
            found=len(columns),
            limit=limits.MAX_COLUMNS,
        )
        raise DataError(path, _objects_label("column"), cause)
    stock, waste = _exactly(piles, "stock", 1, path), _exactly(piles, "waste", int(has_waste), path)
    corners: dict[tuple[float, float], Pile] = {}
    for pile in piles:
        if (other := corners.setdefault((pile.box.x, pile.box.y), pile)) is not pile:
            raise pile.properties.error(
                "", tr("lies exactly on {other}; move one of them", other=other.properties.where)
            )

    left, top = min(0, *(pile.box.x for pile in piles)), min(0, *(pile.box.y for pile in piles))

    def boxes(some: list[Pile]) -> tuple[Box, ...]:
        return tuple(pile.box._replace(x=pile.box.x - left, y=pile.box.y - top) for pile in some)

    return Layout(
        width=max(tiled.width, *(pile.box.x + pile.box.width for pile in piles)) - left,
        height=max(tiled.height, *(pile.box.y + pile.box.height for pile in piles)) - top,
        columns=boxes(columns),
        foundations=boxes(foundations),
        stock=boxes(stock)[0],
        waste=boxes(waste)[0] if waste else None,
    )


def _in_order(piles: list[Pile], role: str) -> list[Pile]:
    """By index. Gaps are allowed, so that deleting a column needs no renumbering."""
    indexed = [
        (pile.properties.whole("index", 1, limits.MAX_OBJECTS), pile) for pile in piles if pile.role == role
    ]
    by_index: dict[int, Pile] = {}
    for index, pile in indexed:
        if (first := by_index.setdefault(index, pile)) is not pile:
            free = max(number for number, _ in indexed) + 1
            cause = tr(
                "{other} is already {role} {index}; if this is a copy, set its index to {free}",
                other=first.properties.where,
                role=role,
                index=index,
                free=free,
            )
            raise pile.properties.error("index", cause)
    return [by_index[index] for index in sorted(by_index)]


def _exactly(piles: list[Pile], role: str, count: int, path: Path) -> list[Pile]:
    found = [pile for pile in piles if pile.role == role]
    if len(found) != count:
        raise DataError(
            path,
            _objects_label(role),
            tr("the map has {found}, and this family needs {count}", found=len(found), count=count),
        )
    return found


def _objects_label(role: str) -> str:
    return tr("{role} objects", role=role)
