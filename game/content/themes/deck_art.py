"""A theme's recipe for one deck: `art.toml`, which composes each face from layers.

Lengths are in hundredths of the card's width, from its top left corner.
"""

import re
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Literal, get_args

from game.content.decks.deck import Deck
from game.content.files.errors import quoted, unknown
from game.content.files.fields import Fields
from game.content.files.limits import MAX_RANKS
from game.content.files.reading import read_toml
from game.content.language import tr
from game.content.themes.theme import Origin
from game.content.themes.theme_file import MAX_PATH_LENGTH, MAX_STRIP, MAX_VALUE_LENGTH, MIN_STRIP, values_of
from game.engine.cards import SUIT_LETTERS, Card

MAX_LAYERS = 400
MAX_LENGTH = 400
LARGE_WIDTH = 100
"""In pixels: a card at least this wide is large."""

Values = dict[str, str]
Kind = Literal["art", "pips", "text", "index"]
Role = Literal["ground", "ornament", "figure", "plate"]
Align = Literal["left", "centre", "spread"]
CardSize = Literal["small", "large"]
Spots = list[tuple[float, ...]]
"""Each is a centre x, a centre y, a size and perhaps a turn."""

_NAME = re.compile(r"\{([\w-]+)\}")
_OPTIONS = (
    *("box", "suits", "ranks", "role", "turn", "mirror", "layout", "colour", "font"),
    *("size", "vertical", "script", "align", "label", "values", "only"),
)


@dataclass(frozen=True)
class Layer:
    """docs/themes.md describes the fields. `content`, `layout` and `colour` may hold a `{value}`."""

    origin: Origin
    kind: Kind
    content: str
    """The words of a text; for the other kinds, a picture's file."""
    box: tuple[float, ...] = ()
    suits: str = ""
    ranks: frozenset[int] = frozenset()
    role: Role = "figure"
    turn: float = 0
    mirror: bool = False
    layout: str = ""
    colour: str = "{ink}"
    font: str = "RobotoSlab-Bold"
    size: float = 0
    vertical: bool = False
    script: str = ""
    align: Align = "centre"
    label: bool = True
    values: Values = field(default_factory=dict)
    only: CardSize | None = None

    def covers(self, card: Card) -> bool:
        in_ranks = not self.ranks or card.rank in self.ranks
        return in_ranks and (not self.suits or SUIT_LETTERS[card.suit] in self.suits)

    def fill_in(self, template: str, values: Values) -> str:
        try:
            filled = _NAME.sub(lambda found: values[found[1]], template) if "{" in template else template
        except KeyError as missing:
            raise self.origin.error(unknown("value", missing.args[0], values)) from None
        if len(filled) > MAX_VALUE_LENGTH:
            raise self.origin.error(
                tr(
                    "{value} comes to over {limit:,} characters",
                    value=quoted(template),
                    limit=MAX_VALUE_LENGTH,
                )
            )
        return filled

    def with_own(self, values: Values) -> Values:
        own = {name: self.fill_in(text, values) for name, text in self.values.items()}
        return values | own if own else values


@dataclass(frozen=True)
class DeckArt:
    strip: float
    """How much of a covered card must show for its index to be read."""
    corner: float
    face: tuple[Layer, ...]
    back: tuple[Layer, ...]
    layouts: dict[str, dict[str, Spots]]
    """By name, then by rank."""
    values: Values
    suits: dict[str, Values]
    ranks: dict[str, Values]
    cards: dict[str, Values]

    def at_size(self, size: CardSize) -> "DeckArt":
        """The recipe for cards of one size, whose layers are then drawn at any width."""

        def kept(layers: tuple[Layer, ...]) -> tuple[Layer, ...]:
            return tuple(
                replace(each, only=None) if each.only else each
                for each in layers
                if each.only in (None, size)
            )

        return replace(self, face=kept(self.face), back=kept(self.back))

    def layers_for(self, card: Card | None) -> list[Layer]:
        """None stands for the back."""
        if card is None:
            return list(self.back)
        return [layer for layer in self._by_rank.get(card.rank, self.face) if layer.covers(card)]

    @cached_property
    def _by_rank(self) -> dict[int, list[Layer]]:
        ranks = {rank for layer in self.face for rank in layer.ranks}
        return {rank: [each for each in self.face if not each.ranks or rank in each.ranks] for rank in ranks}

    def values_for(self, deck: Deck, card: Card | None) -> Values:
        shape = {"height": f"{100 / deck.aspect:.2f}", "corner": str(self.corner), "strip": str(self.strip)}
        if card is None:
            return shape | self.values
        letter, rank = SUIT_LETTERS[card.suit], deck.rank_of(card)
        return {
            **shape,
            "suit": letter,
            "suit_name": deck.suits[card.suit].name,
            "rank": str(card.rank),
            "rank_name": rank.name,
            "label": rank.label,
            **self.values,
            **self.suits.get(letter, {}),
            **self.ranks.get(str(card.rank), {}),
            **self.cards.get(str(card), {}),
        }

    def is_emblem(self, layer: Layer) -> bool:
        """Whether the layer's picture is chosen by suit alone."""
        names = set(_NAME.findall(layer.content))
        return bool(names) and all(names <= values.keys() for values in self.suits.values())

    def spots(self, layer: Layer, values: Values) -> Spots:
        name, rank = layer.fill_in(layer.layout, values), values.get("rank", "")
        if name not in self.layouts:
            raise layer.origin.error(unknown("layout", name, self.layouts))
        if rank not in self.layouts[name]:
            raise layer.origin.error(
                tr("the layout {name} has no spots for rank {rank}", name=quoted(name), rank=quoted(rank))
            )
        return self.layouts[name][rank]


def load_deck_art(theme_folder: Path, deck_id: str) -> DeckArt:
    origin = Origin(theme_folder, theme_folder / deck_id / "art.toml", "")
    fields = Fields(origin.source, read_toml(origin.locate("art.toml")))
    fields.allow(("strip", "corner", "face", "back", "layouts", "values", "suits", "ranks", "cards"))

    def layers(side: str) -> tuple[Layer, ...]:
        entries = enumerate(fields.items(side, MAX_LAYERS), 1)
        return tuple(_layer(entry, replace(origin, field=f"{side} {number}")) for number, entry in entries)

    def tables(key: str) -> dict[str, Values]:
        entries = _entries(fields.value(key, {}), replace(origin, field=key))
        return {name.lower(): values_of(table, at) for name, table, at in entries}

    layouts = _entries(fields.value("layouts", {}), replace(origin, field="layouts"))
    return DeckArt(
        strip=fields.number("strip", MIN_STRIP, MAX_STRIP),
        corner=fields.number("corner", 0, 50, 6),
        face=layers("face"),
        back=layers("back"),
        layouts={
            name: {rank: _spots(spots, where) for rank, spots, where in _entries(table, at)}
            for name, table, at in layouts
        },
        values=values_of(fields.value("values", {}), replace(origin, field="values")),
        suits=tables("suits"),
        ranks=tables("ranks"),
        cards=tables("cards"),
    )


def _entries(table: object, origin: Origin) -> list[tuple[str, object, Origin]]:
    if not isinstance(table, dict):
        raise origin.error(tr("should be a table, not {value}", value=quoted(table)))
    return [
        (key.strip(), value, Origin(origin.theme_folder, origin.source, f"{origin.field}, {quoted(key)}"))
        for key, value in table.items()
    ]


def _layer(entry: object, origin: Origin) -> Layer:
    fields = Fields(origin.source, [(key, value) for key, value, _ in _entries(entry, origin)], origin.field)
    fields.allow((*get_args(Kind), *_OPTIONS))
    kinds = [kind for kind in get_args(Kind) if kind in fields]
    if len(kinds) != 1:
        raise origin.error(tr("should have exactly one of art, pips, text and index"))
    box = (
        _numbers(fields.value("box"), replace(origin, field=f"{origin.field}, box"))
        if "box" in fields
        else ()
    )
    if "box" in fields and (len(box) != 4 or min(box[2:]) <= 0):
        raise fields.error("box", tr("should be [x, y, width, height], with a width and height above 0"))
    if kinds == ["index"] and not (box and box[3] <= MAX_STRIP):
        raise fields.error("box", tr("an index needs a box, at most {limit} high", limit=MAX_STRIP))
    if not re.fullmatch("([A-Za-z]{4})?", script := fields.text("script", "")):
        raise fields.error(
            "script", tr('should be four letters, such as "Deva", not {value}', value=quoted(script))
        )
    return Layer(
        origin=origin,
        kind=kinds[0],
        content=fields.text(kinds[0], longest=MAX_PATH_LENGTH),
        box=box,
        suits=fields.text("suits", "").lower(),
        ranks=_ranks(fields),
        role=fields.choice("role", get_args(Role), Layer.role) if "role" in fields else Layer.role,
        turn=fields.number("turn", -360, 360, 0),
        mirror="mirror" in fields and fields.flag("mirror"),
        layout=fields.text("layout", ""),
        colour=fields.text("colour", Layer.colour),
        font=fields.text("font", Layer.font, MAX_PATH_LENGTH),
        size=fields.number("size", 0, MAX_LENGTH, 0),
        vertical="vertical" in fields and fields.flag("vertical"),
        script=script.title(),
        align=fields.choice("align", get_args(Align)) if "align" in fields else Layer.align,
        label="label" not in fields or fields.flag("label"),
        values=values_of(fields.value("values", {}), replace(origin, field=f"{origin.field}, values")),
        only=fields.choice("only", get_args(CardSize)) if "only" in fields else None,
    )


def _ranks(fields: Fields) -> frozenset[int]:
    ranks: set[int] = set()
    for span in fields.text("ranks", "", MAX_PATH_LENGTH).replace(",", " ").split():
        found = re.fullmatch("([0-9]{1,2})(?:-([0-9]{1,2}))?", span)
        if not found or int(found[1]) > int(found[2] or found[1]):
            raise fields.error(
                "ranks", tr('should be ranks such as "1 3 11-13", not {value}', value=quoted(span))
            )
        ranks.update(range(int(found[1]), int(found[2] or found[1]) + 1))
    return frozenset(ranks)


def _spots(entry: object, origin: Origin) -> Spots:
    if not isinstance(entry, list) or len(entry) > MAX_RANKS:
        raise origin.error(tr("should be a list of at most {limit} spots", limit=MAX_RANKS))
    spots = [_numbers(each, origin) for each in entry]
    if any(len(spot) not in (3, 4) or spot[2] <= 0 for spot in spots):
        raise origin.error(tr("each spot should be [x, y, size] or [x, y, size, turn], with a size above 0"))
    return spots


def _numbers(entry: object, origin: Origin) -> tuple[float, ...]:
    try:
        if isinstance(entry, list) and all(abs(float(each)) <= MAX_LENGTH for each in entry):
            return tuple(map(float, entry))
    except (TypeError, ValueError, OverflowError):
        pass
    raise origin.error(
        tr(
            "should be a list of numbers from -{limit} to {limit}, not {value}",
            limit=MAX_LENGTH,
            value=quoted(entry),
        )
    )
