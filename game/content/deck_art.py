"""A theme's recipe for one deck: `art.toml`, which composes each face from layers.

Lengths are in hundredths of the card's width, from its top left corner.
"""

import re
import tomllib
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

from game.content.deck import Deck
from game.engine.cards import SUIT_LETTERS, Card

Values = dict[str, str]


@dataclass(frozen=True)
class Layer:
    """Sets one of `art`, `pips`, `text` and `index`. Any string may hold a `{value}`."""

    art: str = ""
    """An SVG file, fitted into the box."""
    pips: str = ""
    """An SVG file, drawn at each spot that `layout` gives the card's rank."""
    text: str = ""
    """Centred in the box, and shrunk if it does not fit."""
    index: str = ""
    """The suit's small mark (an SVG file), set in the box beside the rank."""

    box: tuple[float, ...] = ()
    """x, y, width, height; the whole card if left out."""
    suits: str = ""
    """The suit letters that the layer is for, such as "ac"; all if left out."""
    ranks: str = ""
    """Such as "1 3 11-13"; all if left out."""
    role: Literal["ground", "ornament", "figure"] = "figure"
    """For themes that restyle this art: they replace the ground and may drop ornament."""
    turn: float = 0
    """Degrees clockwise."""
    mirror: bool = False
    layout: str = ""
    colour: str = "{ink}"
    font: str = "RobotoSlab-Bold"
    size: float = 0
    """Of text; the box's height if left out."""
    vertical: bool = False
    script: str = ""
    """ISO 15924, for text that needs shaping: "Deva", "Arab"."""
    align: Literal["left", "centre"] = "centre"
    label: bool = True
    """Whether an index adds the rank's label, where there is room, after its number and mark."""
    values: Values = field(default_factory=dict)
    """Values for this layer alone."""

    def covers(self, card: Card) -> bool:
        if self.suits and SUIT_LETTERS[card.suit] not in self.suits:
            return False
        spans = [span.split("-") for span in self.ranks.split()]
        return not spans or any(int(span[0]) <= card.rank <= int(span[-1]) for span in spans)


@dataclass(frozen=True)
class DeckArt:
    folder: Path
    strip: float
    """How much of a covered card must show for its index to be read."""
    corner: float
    face: tuple[Layer, ...]
    back: tuple[Layer, ...]
    layouts: dict[str, dict[str, list[list[float]]]]
    """Name, then rank, then spots: centre x, centre y, size, and perhaps a turn."""
    values: Values
    suits: dict[str, Values]
    ranks: dict[str, Values]
    cards: dict[str, Values]

    def values_for(self, deck: Deck, card: Card) -> Values:
        letter, rank = SUIT_LETTERS[card.suit], deck.rank_of(card)
        return {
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


def fill_in(template: str, values: Values) -> str:
    return re.sub(r"\{([\w-]+)\}", lambda match: values[match[1]], template)


def load_deck_art(folder: Path) -> DeckArt:
    data = tomllib.loads((folder / "art.toml").read_text("utf-8"))
    return DeckArt(
        folder=folder,
        strip=data["strip"],
        corner=data.get("corner", 6),
        face=tuple(map(_layer, data["face"])),
        back=tuple(map(_layer, data["back"])),
        **{key: data.get(key, {}) for key in ("layouts", "values", "suits", "ranks", "cards")},
    )


def _layer(table: dict[str, Any]) -> Layer:
    return Layer(**{**table, "box": tuple(table.get("box", ()))})
